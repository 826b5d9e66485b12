#include "core/formats/keyed/draft.h"

#include "core/base/limits.h"
#include "core/base/paths.h"

namespace tilestride {

Status Draft::useLegend(const QString& legend)
{
    auto read = readLegend(legend, art);
    TILESTRIDE_CHECK(read);
    const Blueprint before = std::exchange(plan, std::move(*read));
    hasLegend = true;
    legendLayers = static_cast<int>(plan.level.layers.size());
    append(plan.warnings, before.warnings);
    if (!legendIsBeside) {
        plan.level.origin = before.level.origin;
        plan.level.name.clear();
        plan.choice = before.choice;
        plan.levels.clear();
    }
    return {};
}

void Draft::nextLevel()
{
    Level& level = plan.level;
    earlierLevels.push_back(level);
    for (std::size_t position = m_legendsOfLayers.size(); position < level.layers.size(); ++position)
        m_legendsOfLayers.push_back(level.layers[position].tiles()->legend);
    level.id = {};
    level.size = {0, 0};
    level.origin.layout = {};
    level.layers.resize(legendLayers);
    for (Layer& layer : level.layers) {
        layer.id = LayerId::make();
        layer.foreign = {};
    }
}

Status Draft::setSize(QSize size, const QString& file)
{
    TILESTRIDE_CHECK(limits::checkLevelSize(size.width(), size.height(), file));
    Level& level = plan.level;
    if (!level.size.isEmpty() && level.size != size)
        return fail("size-mismatch",
                    fmt(Tr::tr("this layer has %1 cells, but the layers before it have %2"), size, level.size), file);
    if (level.size.isEmpty())
        for (Layer* each : tileLayers(level.layers))
            each->tiles()->cells = Grid(size);
    level.size = size;
    return {};
}

TileLayer& Draft::layer(int position)
{
    Layers& layers = plan.level.layers;
    while (std::ssize(layers) <= position) {
        QStringList taken;
        for (const Layer& each : layers)
            taken << each.name;
        const QString name = uniqueName(defaultLayerName(static_cast<int>(layers.size())), taken);
        const bool isKnown = layers.size() < m_legendsOfLayers.size();
        const LegendId legend = isKnown ? m_legendsOfLayers[layers.size()] : plan.project.legends.add({});
        layers.push_back(makeTileLayer(name, legend, plan.level.size));
    }
    return *layers[position].tiles();
}

CellSink::CellSink(Draft& draft, int layer, KeyKind kind, QString file)
    : m_draft(draft), m_layer(layer), m_kind(kind), m_file(std::move(file)), m_cells(draft.plan.level.size)
{
    const LegendId legend = draft.layer(layer).legend;
    m_legend = draft.plan.project.legends[legend];
    for (const Tile& tile : m_legend.tiles)
        if (tile.keys[kind])
            m_tiles.insert(*tile.keys[kind], tile.id);
    if (kind == KeyKind::Color && !m_tiles.contains(0))
        m_tiles.insert(0, {});
    if (kind == KeyKind::Number)
        m_tiles.insert(emptyNumber, {});
}

TileId CellSink::add(Key key, bool unknown)
{
    m_tooMany |= m_legend.tiles.size() >= limits::legendTiles;
    if (m_tooMany)
        return {};
    Tile tile = unknown ? m_legend.otherwise : Tile();
    tile.name = nameFromKey(m_kind, key);
    tile.keys = {};
    tile.keys[m_kind] = key;
    tile.unknown = unknown;
    return m_tiles[key] = m_legend.tiles.add(std::move(tile));
}

TileId CellSink::define(Key key)
{
    return m_tiles.contains(key) ? m_tiles[key] : add(key, false);
}

TileId CellSink::tileFor(Key key)
{
    const auto found = m_tiles.constFind(key);
    return found != m_tiles.cend() ? *found : add(key, m_layer < m_draft.legendLayers);
}

Status CellSink::finish()
{
    if (m_tooMany)
        return fail("limit",
                    fmt(m_kind == KeyKind::Color
                            ? Tr::tr("the image has too many colours for a key map: the limit is %1")
                            : Tr::tr("the map has too many different tiles: the limit is %1"),
                        limits::legendTiles),
                    m_file);
    if (m_legend.tiles.findIf([](const Tile& tile) { return tile.unknown; })) {
        const auto uses = m_cells.uses();
        for (const Tile& tile : m_legend.tiles)
            if (const TileUse use = uses.value(tile.id); tile.unknown && use.count > 0)
                warn(m_draft.plan.warnings,
                     {"unknown-key",
                      fmt(Tr::tr("the legend has no %1; it is kept in %2"), describeKey(m_kind, *tile.keys[m_kind]),
                          counted(use.count, Tr::tr("%1 cell"), Tr::tr("%1 cells"))),
                      m_file, 0, use.first});
    }
    m_draft.plan.project.legends.edit(m_legend.id) = m_legend;
    m_draft.layer(m_layer).cells = m_cells;
    return {};
}

} // namespace tilestride
