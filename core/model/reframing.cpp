#include "core/model/reframing.h"

#include "core/base/limits.h"
#include "core/model/layer_cells.h"
#include "core/model/transition_slots.h"

namespace tilestride {
namespace {

bool picksByCell(const Project& project, const Level& level)
{
    const auto isRandom = [](const Tile& tile) {
        return tile.looks &&
               std::ranges::any_of(*tile.looks, [](const Look& look) { return look.chance || look.picks.size() > 1; });
    };
    return !ruleLayers(level.layers).empty() || std::ranges::any_of(legendsOf(level), [&](LegendId id) {
        const Legend& legend = project.legends[id];
        return (level.settings.randomMode == RandomMode::Hash && legend.tiles.findIf(isRandom)) ||
               legend.transitions.findIf(hasVariants);
    });
}

/// A copy lets go of the cells that have left the level, or have wrapped around to its other side.
void moveCopies(Level& level, const Lattice& before, const std::function<Cell(Cell)>& moved)
{
    const Lattice after = level.lattice();
    if (after.tiling().shape != before.tiling().shape || after.tiling().byColumns != before.tiling().byColumns)
        level.copies = {};
    for (const CopyId id : level.copies.ids()) {
        PrefabCopy& copy = level.copies.edit(id);
        const Cell origin = std::exchange(copy.cell, moved(copy.cell));
        const auto isLost = [&](LooseCells::iterator each) {
            const Cell cell = after.moved(copy.cell, toQt(each.key()));
            return !after.bounds().contains(cell) || cell != moved(before.moved(origin, toQt(each.key())));
        };
        for (CopiedLayer& layer : copy.layers) {
            layer.placed.removeIf(isLost);
            layer.under.removeIf(isLost);
        }
    }
}

/// What is not a whole number of its cells goes into its offset.
void cutOwnCells(Layer& layer, const Level& level, QPoint pixels)
{
    TileLayer& tiles = *layer.tiles();
    const QSize cell = *tiles.cellSize;
    const QPoint first(floorDiv(pixels.x(), cell.width()), floorDiv(pixels.y(), cell.height()));
    tiles.cells = tiles.cells.copied({first, cellsToCover(level, cell)});
    layer.offset += inPixels(first, cell) - pixels;
}

} // namespace

void moveMarks(Level& level, const Lattice& before, const std::function<Cell(Cell)>& moved)
{
    if (level.settings.start)
        level.settings.start = moved(*level.settings.start);
    for (const Door& door : Table<Door>(level.doors))
        if (const QRect area = QRect(moved(door.area.topLeft()), door.area.size()) & level.bounds(); area != door.area)
            level.doors.edit(door.id).area = area;
    level.doors.removeIf([](const Door& door) { return door.area.isEmpty(); });

    const Lattice after = level.lattice();
    moveCopies(level, before, moved);
    const auto pixelsMoved = [&](Cell cell) {
        return after.boxOf(moved(cell)).topLeft() - before.boxOf(cell).topLeft();
    };
    movePoints(level.properties, moved);
    forEachLayer(level.layers, [&](Layer& layer) {
        movePoints(layer.properties, moved);
        if (layer.image())
            layer.offset += pixelsMoved({});
        for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>()) {
            if (const QPoint way = pixelsMoved(object.cell(before)); !way.isNull())
                layer.objects()->objects.edit(object.id).position += way;
            if (hasPoints(object.properties))
                movePoints(layer.objects()->objects.edit(object.id).properties, moved);
        }
    });
}

void cutToArea(Level& level, const QRect& area)
{
    const Lattice before = level.lattice();
    level.size = area.size();
    level.settings.tiling = before.partOf(area).tiling();
    level.displacement = level.displacement.value_or(Displacement());
    level.displacement->corner += area.topLeft();
    for (Layer* layer : tileLayers(level.layers)) {
        if (layer->tiles()->cellSize)
            cutOwnCells(*layer, level, before.cornerOfPart(area));
        else
            layer->tiles()->cells = layer->tiles()->cells.copied(area);
    }
    moveMarks(level, before, [&](Cell cell) { return cell - area.topLeft(); });
}

void reframe(const Project& project, Level& level, const QRect& area)
{
    const QPoint pixels = level.lattice().cornerOfPart(area);
    cutToArea(level, area);
    LevelSettings& settings = level.settings;
    if (settings.parallaxOrigin)
        settings.parallaxOrigin = limits::withinWorld(*settings.parallaxOrigin - pixels);
    if (settings.place)
        settings.place = limits::withinWorld(*settings.place + pixels);
    if (picksByCell(project, level))
        settings.randomOrigin = limits::withinWorld(settings.randomOrigin + area.topLeft());
    if (!level.origin.format.isEmpty())
        level.origin.cornerMoved += area.topLeft();
}

QRect frameAmong(const Level& before, const Level& after)
{
    const auto cornerOf = [](const Level& level) { return level.displacement ? level.displacement->corner : Cell(); };
    return {cornerOf(after) - cornerOf(before), after.size};
}

} // namespace tilestride
