#include "core/resolve/plain_layers.h"

#include "core/art/sprite_pixels.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/progress.h"
#include "core/model/layer_cells.h"

namespace tilestride {

namespace {

/// Lays sprites into the fewest planes of cells that keep their order.
class PlaneStacker {
public:
    struct Plane {
        Grid cells;
        double opacity = 1;
    };

    PlaneStacker(Project& project, const Lattice& lattice, QSize size, DrawOrder order)
        : m_project(project), m_lattice(lattice), m_size(size),
          m_order(lattice.isSquare() ? order : DrawOrder::RightDown),
          m_panes(cellsOverlapping(boundsOf(Lattice(lattice.tiling(), lattice.boxSize(), size).sizeInPixels()), {1, 1},
                                   lattice.boxSize())),
          m_tops(areaOf(m_panes.size()))
    {
    }

    void add(const RuleSprite& each)
    {
        const Sprite& sprite = m_project.sprites[each.sprite];
        const QRect pixels =
            areaOfSprite(sprite, m_lattice, each.flips).translated(m_lattice.boxOf(each.cell).topLeft() + each.shift);
        const QRect covered = cellsOverlapping(pixels, {1, 1}, m_lattice.boxSize()) & m_panes;
        if (covered.isEmpty())
            return;
        const Cell home = nearestIn(boundsOf(m_size), each.home);
        const qint64 turn = turnOf(home);
        int lowest = 0;
        forEachCell(covered, [&](Cell cell) {
            if (const Top& top = m_tops[indexOf(cell, m_panes.size())]; top.plane >= 0)
                lowest = std::max(lowest, top.plane + (top.turn < turn ? 0 : 1));
        });
        constexpr int mostPlanes = 64;
        keepsOrder = keepsOrder && lowest < mostPlanes;
        int plane = std::min(lowest, mostPlanes - 1);
        while (plane < std::ssize(planes) && (planes[plane].opacity != each.opacity || planes[plane].cells.at(home)))
            ++plane;
        if (plane == std::ssize(planes))
            planes.push_back({Grid(m_size), each.opacity});
        planes[plane].cells.set(
            home,
            CellContent(tileFor(sprite, each.flips, pixels.topLeft() - m_lattice.boxOf(home).topLeft()), each.flips));
        forEachCell(covered, [&](Cell cell) {
            m_tops[indexOf(cell, m_panes.size())] = std::max(m_tops[indexOf(cell, m_panes.size())], Top{plane, turn});
        });
    }

    std::vector<Plane> planes;
    Legend legend;
    bool keepsOrder = true;

private:
    /// The last that is drawn over a pane.
    struct Top {
        int plane = -1;
        qint64 turn = 0;

        auto operator<=>(const Top&) const = default;
    };

    /// When a cell is drawn, among those of its layer.
    [[nodiscard]] qint64 turnOf(Cell cell) const
    {
        const QPoint place = m_lattice.boxOf(cell).topLeft();
        const bool upwards = m_order == DrawOrder::RightUp || m_order == DrawOrder::LeftUp;
        const bool leftwards = m_order == DrawOrder::LeftDown || m_order == DrawOrder::LeftUp;
        return (upwards ? -place.y() : place.y()) * (qint64{1} << 32) + (leftwards ? -place.x() : place.x());
    }

    /// `corner` is where the sprite begins, from its cell's box.
    TileId tileFor(Sprite sprite, unsigned flips, QPoint corner)
    {
        const bool isShifted = corner != areaOfSprite(sprite, m_lattice, flips).topLeft();
        const QString name = sprite.name;
        if (isShifted) {
            sprite.size = areaOfSprite(sprite, m_lattice).size();
            sprite.forCell.reset();
            sprite.part.clear();
            sprite.offset = {};
            sprite.offset = corner - areaOfSprite(sprite, m_lattice, flips).topLeft();
            sprite.name = fmt("%1 %2", name, sprite.offset);
        }
        TileId& tile = m_tiles[{sprite.id, sprite.name}];
        if (!tile)
            tile = legend.tiles.add({.name = sprite.name,
                                     .looks = Looks{lookOf(isShifted ? m_project.sprites.add(sprite) : sprite.id)},
                                     .foreign = isShifted ? QJsonObject{{shiftedTileKey, true}} : QJsonObject()});
        return tile;
    }

    Project& m_project;
    Lattice m_lattice;
    QSize m_size;
    DrawOrder m_order;
    QRect m_panes; ///< The level's pixels, in rectangles as large as a cell's box.
    std::vector<Top> m_tops;
    QHash<std::pair<SpriteId, QString>, TileId> m_tiles;
};

/// What is only drawn must not block, even in a solid group. So the group's other members become solid instead.
void handDownSolidity(Layers& layers, LayerId spared)
{
    forEachLayer(layers, [spared](Layer& layer) {
        if (layer.group() && layer.solid && findLayer(layer.group()->layers, spared)) {
            layer.solid = false;
            for (Layer& member : layer.group()->layers)
                member.solid = true;
        }
    });
}

/// Puts layers above one, with its style and with names that are free.
void insertLike(Level& level, LayerId model, const std::vector<std::pair<TileLayer, double>>& planes, bool replaces)
{
    handDownSolidity(level.layers, model);
    const auto [list, position] = placeOfLayer(level.layers, model);
    const Layer style = list->at(position);
    auto place = replaces ? list->erase(list->begin() + position) : list->begin() + position + 1;
    QStringList names;
    forEachLayer(level.layers, [&](const Layer& layer) { names << layer.name; });
    for (const auto& [tiles, opacity] : planes) {
        Layer layer = style;
        layer.id = replaces && &tiles == &planes.front().first ? model : LayerId::make();
        names << (layer.name = uniqueName(style.name, names));
        layer.content = tiles;
        layer.tiles()->seed = seedFromName(layer.name);
        layer.opacity *= opacity;
        layer.solid = false;
        layer.foreign = {};
        place = list->insert(place, std::move(layer)) + 1;
    }
}

void addLayerOfSpills(Project& project, LevelId level, const LookResolver& looks, int position)
{
    const Layer& layer = looks.view().layers()[position];
    const LookResolver* own = looks.withOwnCells(position);
    const Grid& cells = layer.tiles()->cells;
    TileLayer spills{.cells = Grid(cells.size()), .cellSize = layer.tiles()->cellSize};
    Legend legend;
    std::map<std::vector<SpriteId>, TileId> tiles;
    forEachCell(cells.bounds(), [&](Cell cell) {
        const CellSprites drawn =
            cells.at(cell) ? CellSprites() : (own ? *own : looks).spritesAt(own ? 0 : position, cell, noTile());
        if (drawn.sprites.empty())
            return;
        TileId& tile = tiles[{drawn.sprites.begin(), drawn.sprites.end()}];
        if (!tile) {
            Looks stack;
            std::ranges::transform(drawn.sprites, std::back_inserter(stack), lookOf);
            tile = legend.tiles.add({.name = fmt("%1 %2", layer.name, tiles.size()), .looks = stack});
        }
        spills.cells.set(cell, CellContent(tile));
    });
    if (tiles.empty())
        return;
    spills.legend = project.legends.add(legend);
    insertLike(project.levels.edit(level), layer.id, {{spills, 1}}, false);
}

} // namespace

bool applyRules(Project& project, LevelId level, LayerId layer)
{
    const LookResolver looks(LevelView(project, level));
    const Level& before = looks.view().level();
    const Lattice lattice = looks.engineOf(layer).lattice(looks.view());
    const bool hasOwnCells =
        lattice.boxSize() != before.lattice().boxSize() && checkCellSize(before, lattice.boxSize());
    PlaneStacker stacker(project, lattice, hasOwnCells ? cellsToCover(before, lattice.boxSize()) : before.size,
                         before.settings.drawOrder);
    const std::vector<RuleSprite> sprites = looks.ruleSpritesIn(layer, lattice.bounds());
    for (const RuleSprite& each : sprites) {
        reportProgress(&each - sprites.data(), std::ssize(sprites));
        stacker.add(each);
    }
    if (stacker.planes.empty())
        stacker.planes.push_back({Grid(hasOwnCells ? cellsToCover(before, lattice.boxSize()) : before.size)});
    const LegendId legend = project.legends.add(stacker.legend);
    std::vector<std::pair<TileLayer, double>> planes;
    for (const auto& [cells, opacity] : stacker.planes)
        planes.emplace_back(TileLayer{legend, 0, cells, hasOwnCells ? std::optional(lattice.boxSize()) : std::nullopt},
                            opacity);
    insertLike(project.levels.edit(level), layer, planes, true);
    return stacker.keepsOrder;
}

Status checkPlainLayers(const Level& level)
{
    int layers = 0;
    QSet<TileId> tiles;
    forEachLayer(level.layers, [&](const Layer& layer) {
        ++layers;
        for (const TileId tile : layer.tiles() ? layer.tiles()->cells.uses().keys() : QList<TileId>())
            tiles.insert(tile);
    });
    if (layers > limits::layers)
        return fail(
            "limit",
            fmt(Tr::tr("as plain cells, the rules would take more than %1 layers; let fewer of them draw on one cell"),
                limits::layers));
    if (tiles.size() > limits::legendTiles)
        return fail(
            "limit",
            fmt(Tr::tr("as plain cells, the rules would take more than %1 different tiles; give them less jitter"),
                limits::legendTiles));
    return {};
}

QStringList makeLayersPlain(Project& project, LevelId level)
{
    const auto spills = [&](LegendId legend) {
        return project.legends[legend].transitions.findIf(
            [](const Transition& each) { return each.layout == TransitionLayout::Corners; });
    };
    QStringList reordered;
    const Level before = project.levels[level];
    if (ruleLayers(before.layers).empty() && std::ranges::none_of(legendsOf(before), spills))
        return reordered;
    const LookResolver looks(LevelView(project, level));
    for (const Layer* layer : ruleLayers(before.layers))
        if (!applyRules(project, level, layer->id))
            reordered << layer->name;
    for (int position = 0; position < looks.view().layerCount(); ++position)
        if (looks.spillsOn(position))
            addLayerOfSpills(project, level, looks, position);
    return reordered;
}

} // namespace tilestride
