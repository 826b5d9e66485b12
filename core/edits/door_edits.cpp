#include "core/edits/door_edits.h"

#include "core/edits/cell_edits.h"
#include "core/edits/level_edits.h"
#include "core/model/exits.h"
#include "core/resolve/level_view.h"

namespace tilestride {
namespace {

DoorId addDoor(Level& level, const QRect& area, const Exit& exit)
{
    if (!level.bounds().intersects(area))
        return {};
    level.doors.removeIf([&](const Door& door) { return area.contains(door.area); });
    return level.doors.add({{}, area & level.bounds(), exit});
}

} // namespace

DoorId placeDoor(Work& work, const QRect& area, const Exit& exit, bool andBack)
{
    if (andBack && work.project.levels.find(exit.level)) {
        const Cell arrival = exit.entry ? *exit.entry : LevelView(work.project, exit.level).playStart();
        const Exit back{work.level, work.project.levels[work.level].name, area.center()};
        addDoor(work.project.levels.edit(exit.level), rectOf(arrival), back);
    }
    return addDoor(editLevel(work), area, exit);
}

void moveDoor(Work& work, DoorId door, QPoint offset)
{
    const QRect bounds = work.project.levels[work.level].bounds();
    const QRect from = work.project.levels[work.level].doors[door].area & bounds;
    offset = {std::clamp(offset.x(), -from.left(), bounds.right() - from.right()),
              std::clamp(offset.y(), -from.top(), bounds.bottom() - from.bottom())};
    editLevel(work).doors.edit(door).area = from.translated(offset);
    changeExits(work.project, [&](Exit& exit) {
        if (exit.level == work.level && exit.entry && from.contains(*exit.entry))
            *exit.entry += offset;
    });
}

void moveExitTile(Work& work, Cell from, Cell to)
{
    const LevelView view(work.project, work.level);
    for (int layer = view.layerCount() - 1; layer >= 0 && view.level().bounds().contains(to); --layer) {
        if (const Tile* tile = view.tileAt(layer, from); tile && tile->exit) {
            Grid& cells = findLayer(editLevel(work).layers, view.layers()[layer].id)->tiles()->cells;
            cells.set(from, view.cells(layer).at(to));
            cells.set(to, view.cells(layer).at(from));
            moveArrival(work, from, to);
            return;
        }
    }
}

void removeDoor(Work& work, DoorId door)
{
    editLevel(work).doors.remove(door);
}

void moveArrival(Work& work, Cell from, Cell to)
{
    const QRect bounds = work.project.levels[work.level].bounds();
    changeExits(work.project, [&](Exit& exit) {
        if (exit.level == work.level && exit.entry == from)
            exit.entry = Cell(std::clamp(to.x(), 0, bounds.right()), std::clamp(to.y(), 0, bounds.bottom()));
    });
}

void moveStart(Work& work, Cell cell)
{
    const LevelView view(work.project, work.level);
    if (!view.level().bounds().contains(cell))
        return;
    const auto marked = view.level().settings.start ? std::nullopt : view.start();
    for (int layer = 0; marked && layer < view.layerCount(); ++layer) {
        if (const Tile* tile = view.tileAt(layer, *marked); tile && tile->role == Role::Start) {
            const LayerId id = view.layers()[layer].id;
            eraseCells(work, {id}, rectOf(*marked));
            findLayer(editLevel(work).layers, id)->tiles()->cells.set(cell, Placed(tile->id));
            return;
        }
    }
    editLevel(work).settings.start = cell;
}

} // namespace tilestride
