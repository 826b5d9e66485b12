#include "core/edits/clip.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/edits/tile_edits.h"
#include "core/model/record_copier.h"
#include <QRegularExpression>
#include <cmath>

namespace tilestride {
namespace {

/// The same tile, perhaps under other keys.
bool isAlike(const Tile& a, const Tile& b)
{
    const auto target = [](const Tile& tile) {
        return tile.exit ? std::pair(tile.exit->levelName, tile.exit->entry)
                         : std::pair<QString, std::optional<Cell>>();
    };
    // A tile that was brought along before may have got a number after its name.
    static const QRegularExpression number(R"( \d+$)");
    return (a.name == b.name || QString(a.name).remove(number) == b.name) && a.properties == b.properties &&
           a.looks == b.looks && a.passage == b.passage && a.role == b.role && a.mechanics == b.mechanics &&
           target(a) == target(b);
}

} // namespace

const Tile* Clip::onlyTile() const
{
    if (stamp.planes.size() != 1 || stamp.size() != QSize(1, 1) || !things.isEmpty())
        return nullptr;
    return source.legends[stamp.planes[0].legend].tiles.find(stamp.planes[0].cells.at({0, 0}).tile());
}

bool Clip::holdsOnlyObjects() const
{
    return !things.objects.empty() && things.doors.empty() &&
           std::ranges::all_of(stamp.planes, [](const StampPlane& plane) { return plane.cells.isEmpty(); });
}

Clip clipOfTiles(const Project& project, LegendId legend, const std::vector<TileId>& tiles, int columns)
{
    if (tiles.empty())
        return {};
    Grid cells({columns, ceilDiv(static_cast<int>(tiles.size()), columns)});
    for (int position = 0; position < std::ssize(tiles); ++position)
        cells.set({position % columns, position / columns}, CellContent(tiles[position]));
    return {project, {{{{}, legend, cells}}}};
}

Clip capture(const Project& project, LevelId level, const std::vector<LayerId>& layers, const QRegion& region)
{
    const Level& source = project.levels[level];
    const Lattice lattice =
        layers.empty() ? source.lattice() : source.latticeOf(*findLayer(source.layers, layers.front()));
    const QRect box = region.boundingRect() & lattice.bounds();
    Clip clip{project, {.tiling = lattice.partOf(box).tiling()}, box.topLeft()};
    if (box.isEmpty())
        return {};
    for (const LayerId id : layers) {
        const Layer& layer = *findLayer(project.levels[level].layers, id);
        Grid cells = layer.tiles()->cells.copied(box);
        for (const QRect& outside : QRegion(box) - region)
            cells.fill(outside.translated(-box.topLeft()), {});
        if (!cells.isEmpty())
            clip.stamp.planes.push_back({layers.size() > 1 ? layer.name : QString(), layer.tiles()->legend, cells});
    }
    return clip;
}

QHash<TileId, TileId> tilesForLegend(Project& target, LegendId legend, const Project& source, LegendId from,
                                     const QSet<TileId>& wantedTiles)
{
    std::optional<RecordCopier> copier;
    QHash<TileId, TileId> ids;
    for (const Tile& original : source.legends[from].tiles) {
        if (!wantedTiles.contains(original.id))
            continue;
        const Table<Tile>& tiles = target.legends[legend].tiles;
        const Tile* same = tiles.find(original.id);
        if (same && from == legend) {
            ids[original.id] = original.id;
            continue;
        }
        Tile wanted = (copier ? *copier : copier.emplace(target, source)).tile(original);
        same = tiles.findIf([&](const Tile& tile) { return isAlike(tile, wanted) && tile.keys == wanted.keys; });
        same = same ? same : tiles.findIf([&](const Tile& tile) { return isAlike(tile, wanted); });
        if (!same && tiles.findIf([&](const Tile& tile) { return tile.name == wanted.name; })) {
            QStringList names;
            for (const Tile& tile : tiles)
                names << tile.name;
            wanted.name = uniqueName(wanted.name, names);
        }
        ids[original.id] = same ? same->id : addTile(target, legend, wanted).value_or(TileId());
    }
    return ids;
}

Grid cellsForLegend(Project& target, LegendId legend, const Project& source, const StampPlane& plane)
{
    const auto uses = plane.cells.uses();
    const auto ids = tilesForLegend(target, legend, source, plane.legend, {uses.keyBegin(), uses.keyEnd()});
    Grid cells = plane.cells;
    cells.transform([&](CellContent cell) { return CellContent(ids.value(cell.tile()), cell.flips()); });
    return cells;
}

} // namespace tilestride
