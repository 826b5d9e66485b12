#include "core/edits/cell_edits.h"

#include "core/base/hash.h"
#include "core/edits/clip_turning.h"
#include "core/edits/layer_edits.h"
#include "core/edits/selected_things.h"
#include "core/formats/map_format.h"
#include "core/model/blank_tile.h"
#include "core/model/layer_cells.h"
#include "core/model/record_copier.h"

namespace tilestride {
namespace {

TileLayer& editCells(EditState& state, LayerId layer)
{
    return *findLayer(state.project.levels.edit(state.level).layers, layer)->tiles();
}

/// Sets cells of one layer, and their mirror images.
class MirroredCells {
public:
    /// The images of a block are flipped. Those of single tiles are only if the tile faces one way, as a slope does.
    MirroredCells(EditState& state, LayerId layer, const std::vector<Mirror>& mirrors, bool paintsBlock)
        : m_layer(editCells(state, layer)), m_tiles(state.project.legends[m_layer.legend].tiles),
          m_selection(state.selection), m_mirrors(mirrors), m_paintsBlock(paintsBlock)
    {
        const std::optional<MapFormat> format =
            mirrors.empty() ? std::nullopt : formatOfOrigin(state.project.levels[state.level]);
        m_holdsFlips = !format || !format->keys || format->hasFlips;
    }

    void set(Cell cell, CellContent content)
    {
        if (!content)
            return;
        for (const Mirror& mirror : m_mirrors)
            if (const Cell image = mirror.imageOf(cell); m_selection.isEmpty() || m_selection.contains(image))
                m_layer.cells.set(image, m_holdsFlips && (m_paintsBlock || facesOneWay(content))
                                             ? mirrored(content, mirror.flips)
                                             : content);
        m_layer.cells.set(cell, content);
    }

private:
    [[nodiscard]] bool facesOneWay(CellContent content) const
    {
        const Mechanics& mechanics = m_tiles[content.tile()].mechanics;
        return content.flips() != 0 || mechanics.hasShape() || mechanics.oneWay != Direction::None ||
               mechanics.carries != Direction::None;
    }

    TileLayer& m_layer;
    const Table<Tile>& m_tiles;
    const QRegion& m_selection;
    const std::vector<Mirror>& m_mirrors;
    bool m_paintsBlock;
    bool m_holdsFlips = true;
};

/// In what the copies remember too, so that no copy counts as changed.
void replaceInPrefabs(Project& project, LegendId legend, TileId from, TileId to)
{
    const auto replace = [&](LooseCells& cells) {
        for (CellContent& cell : cells)
            cell = cell.tile() == from ? CellContent(to, cell.flips()) : cell;
        cells.removeIf([](LooseCells::iterator cell) { return !*cell; });
    };
    for (const PrefabId id : project.prefabs.ids())
        for (PrefabLayer& layer : project.prefabs.edit(id).layers)
            if (layer.legend == legend)
                replace(layer.cells);
    for (const Level& level : Table<Level>(project.levels))
        for (const PrefabCopy& copy : level.copies)
            for (CopiedLayer& copied : project.levels.edit(level.id).copies.edit(copy.id).layers)
                if (const Layer* layer = findLayer(level.layers, copied.layer);
                    layer && layer->tiles() && layer->tiles()->legend == legend) {
                    replace(copied.placed);
                    replace(copied.under);
                }
}

/// A plane with no name goes on the current layer, and one with a name on the layer that has it, which is made if need
/// be.
LayerId layerFor(EditState& state, const StampPlane& plane)
{
    if (plane.layer.isEmpty())
        return state.layer;
    for (const Layer* layer : tileLayers(state.project.levels[state.level].layers))
        if (layer->name == plane.layer)
            return layer->id;
    EditState grown = state;
    grown.layer = state.project.levels[state.level].layers.back().id;
    if (!addLayer(grown, plane.layer))
        return state.layer;
    state.project = grown.project;
    return grown.layer;
}

} // namespace

QString whyNotPaintable(const EditState& state, LayerId layer)
{
    for (const Layer& each : effectiveTileLayers(state.project.levels[state.level].layers)) {
        if (each.id == layer && each.locked)
            return fmt(Tr::tr("The layer “%1” is locked."), each.name);
        if (each.id == layer && !each.visible)
            return fmt(Tr::tr("The layer “%1” is hidden."), each.name);
    }
    return {};
}

Lattice latticeOfLayer(const EditState& state)
{
    const Level& level = state.project.levels[state.level];
    const Layer* layer = findLayer(level.layers, state.layer);
    return layer ? level.latticeOf(*layer) : level.lattice();
}

bool isOnOwnCells(const EditState& state)
{
    return latticeOfLayer(state).boxSize() != state.project.levels[state.level].lattice().boxSize();
}

QRect inLevelCells(const EditState& state, const QRect& cells)
{
    return cellsOverlapping(cells, latticeOfLayer(state).boxSize(),
                            state.project.levels[state.level].lattice().boxSize());
}

std::vector<LayerId> layersInReach(const EditState& state, bool all, bool toChange)
{
    const Lattice lattice = latticeOfLayer(state);
    std::vector<LayerId> layers;
    for (const Layer& layer : effectiveTileLayers(state.project.levels[state.level].layers))
        if ((all || layer.id == state.layer) && layer.visible && !(toChange && layer.locked) &&
            state.project.levels[state.level].latticeOf(layer) == lattice)
            layers.push_back(layer.id);
    return layers;
}

Ink::Ink(EditState& state, const Clip& clip) : m_stamp(clip.stamp)
{
    for (const StampPlane& plane : clip.stamp.planes) {
        const LayerId layer = layerFor(state, plane);
        if (!whyNotPaintable(state, layer).isEmpty())
            continue;
        const LegendId legend = findLayer(state.project.levels[state.level].layers, layer)->tiles()->legend;
        m_planes.emplace_back(layer, cellsForLegend(state.project, legend, clip.source, plane));
    }
}

void Ink::paint(EditState& state, const QRegion& region, Cell anchor, const std::vector<Mirror>& mirrors) const
{
    const StampLayout layout(m_stamp, state.project.levels[state.level].settings.tiling);
    for (const auto& [layer, stamp] : m_planes) {
        const bool isOneCell = stamp.size() == QSize(1, 1);
        Grid& cells = editCells(state, layer).cells;
        MirroredCells target(state, layer, mirrors, !isOneCell);
        for (const QRect& area : region) {
            reportProgress(area.top(), cells.size().height());
            if (isOneCell && stamp.at({0, 0}) && mirrors.empty())
                cells.fill(area, stamp.at({0, 0}));
            else
                forEachCell(area & cells.bounds(), [&, &pattern = stamp](Cell cell) {
                    target.set(cell, pattern.at(layout.repeatedAt(cell, anchor)));
                });
        }
    }
}

void Ink::scatter(EditState& state, const QRegion& region, quint64 seed, const Scattering& how,
                  const std::vector<Mirror>& mirrors) const
{
    std::vector<Cell> choices;
    std::vector<quint64> totals; // Of the weights up to each choice.
    forEachCell(boundsOf(m_stamp.size()), [&](Cell cell) {
        TileId topmost;
        for (const StampPlane& plane : m_stamp.planes)
            topmost = plane.cells.at(cell) ? plane.cells.at(cell).tile() : topmost;
        if (const int weight = how.weights.value(topmost, 1); topmost && weight > 0) {
            choices.push_back(cell);
            totals.push_back((totals.empty() ? 0 : totals.back()) + weight);
        }
    });
    if (choices.empty())
        return;
    for (const auto& plane : m_planes) {
        const QRect bounds = editCells(state, plane.first).cells.bounds();
        MirroredCells target(state, plane.first, mirrors, false);
        for (const QRect& area : region)
            forEachCell(area & bounds, [&](Cell cell) {
                const quint64 random = hashOf(seed, cell);
                if (static_cast<int>(mixed(random) % 100) < how.density)
                    target.set(cell,
                               plane.second.at(
                                   choices[std::ranges::upper_bound(totals, random % totals.back()) - totals.begin()]));
            });
    }
}

TileId blankTileOf(const Project& project, const Level& level, LayerId layer)
{
    const std::optional<MapFormat> format = formatOfOrigin(level);
    if (!format || !format->keys || (!format->hasLayers && layer != tileLayers(level.layers).front()->id))
        return {};
    return blankTile(project.legends[findLayer(level.layers, layer)->tiles()->legend], *format->keys, format->blank);
}

void eraseArea(Grid& cells, const QRect& area, TileId blank)
{
    if (!blank)
        return cells.fill(area, {});
    // The end of a short row stays empty.
    forEachCell(area & cells.bounds(), [&](Cell cell) {
        if (cells.at(cell))
            cells.set(cell, CellContent(blank));
    });
}

void eraseCells(EditState& state, const std::vector<LayerId>& layers, const QRegion& region)
{
    for (const LayerId layer : layers) {
        const TileId blank = blankTileOf(state.project, state.project.levels[state.level], layer);
        Grid& cells = editCells(state, layer).cells;
        for (const QRect& area : region)
            eraseArea(cells, area, blank);
    }
}

void moveSelection(EditState& state, bool allLayers, QPoint way)
{
    const Lattice lattice = latticeOfLayer(state);
    const QRegion from = state.selection;
    const Level before = state.project.levels[state.level];
    const std::vector<LayerId> layers = layersInReach(state, allLayers);
    eraseCells(state, layers, from);
    for (const LayerId layer : layers) {
        const Grid& source = findLayer(before.layers, layer)->tiles()->cells;
        Grid& cells = editCells(state, layer).cells;
        for (const QRect& area : from)
            forEachCell(area, [&](Cell cell) {
                if (const CellContent content = source.at(cell))
                    cells.set(lattice.moved(cell, way), content);
            });
    }
    state.selection = lattice.moved(from, way) & lattice.bounds();
    if (allLayers)
        moveThings(state, from, way);
}

qint64 replaceTile(EditState& state, LegendId legend, TileId from, TileId to, Scope scope)
{
    qint64 count = 0;
    const auto replaced = [&](CellContent cell) {
        return cell.tile() == from && ++count ? CellContent(to, cell.flips()) : cell;
    };
    const Project before = state.project;
    for (const Level& level : before.levels) {
        if (scope != Scope::Project && level.id != state.level)
            continue;
        for (const Layer* layer : tileLayers(level.layers)) {
            if (layer->tiles()->legend != legend)
                continue;
            Grid cells = layer->tiles()->cells;
            if (scope != Scope::Selection)
                cells.transform(replaced);
            else if (level.latticeOf(*layer) == latticeOfLayer(state))
                for (const QRect& area : state.selection)
                    forEachCell(area, [&](Cell cell) { cells.set(cell, replaced(cells.at(cell))); });
            if (cells != layer->tiles()->cells)
                findLayer(state.project.levels.edit(level.id).layers, layer->id)->tiles()->cells = cells;
        }
    }
    if (scope == Scope::Project)
        replaceInPrefabs(state.project, legend, from, to);
    state.editsPrefab = state.editsPrefab && scope == Scope::Selection;
    return count;
}

qint64 replaceNamesakes(EditState& state, LegendId legend, TileId from, TileId to)
{
    const Table<Legend> legends = state.project.legends;
    qint64 count = 0;
    for (const Legend& other : legends) {
        const auto namesake = [&](TileId id) {
            const Tile* model = legends[legend].tiles.find(id);
            const Tile* found = other.tiles.findIf([&](const Tile& tile) { return model && tile.name == model->name; });
            return found ? found->id : TileId();
        };
        if (other.id != legend && namesake(from) && (!to || namesake(to)))
            count += replaceTile(state, other.id, namesake(from), namesake(to), Scope::Project);
    }
    return count;
}

void storeStamp(Project& project, int digit, const Clip& clip)
{
    Stamp stamp = clip.stamp;
    for (StampPlane& plane : stamp.planes) {
        const LegendId legend = project.legends.find(plane.legend) ? plane.legend : project.legends.add({});
        plane.cells = cellsForLegend(project, legend, clip.source, plane);
        plane.legend = legend;
    }
    project.stamps[digit] = stamp;
    dropUnusedLegends(project);
}

} // namespace tilestride
