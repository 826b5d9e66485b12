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
    if (const Door* same = level.doors.findIf([&](const Door& door) { return door.area == area; })) {
        const DoorId id = same->id;
        level.doors.edit(id).exit = exit;
        return id;
    }
    level.doors.removeIf([&](const Door& door) { return area.contains(door.area); });
    return level.doors.add({{}, area & level.bounds(), exit});
}

} // namespace

DoorId placeDoor(EditState& state, const QRect& area, const Exit& exit, bool andBack)
{
    if (andBack && state.project.levels.find(exit.level)) {
        const Cell arrival = exit.entry ? *exit.entry : LevelView(state.project, exit.level).playStart();
        const Exit back{state.level, state.project.levels[state.level].name, area.center()};
        addDoor(state.project.levels.edit(exit.level), rectOf(arrival), back);
    }
    return addDoor(editLevel(state), area, exit);
}

void moveDoor(EditState& state, DoorId door, QPoint offset)
{
    const QRect bounds = state.project.levels[state.level].bounds();
    const QRect from = state.project.levels[state.level].doors[door].area & bounds;
    offset = {std::clamp(offset.x(), -from.left(), bounds.right() - from.right()),
              std::clamp(offset.y(), -from.top(), bounds.bottom() - from.bottom())};
    editLevel(state).doors.edit(door).area = from.translated(offset);
    changeExits(state.project, [&](Exit& exit) {
        if (exit.level == state.level && exit.entry && from.contains(*exit.entry))
            *exit.entry += offset;
    });
}

void moveExitTile(EditState& state, Cell from, Cell to)
{
    const LevelView view(state.project, state.level);
    for (int layer = view.layerCount() - 1; layer >= 0 && view.level().bounds().contains(to); --layer) {
        if (const Tile* tile = view.tileAt(layer, from);
            tile && tile->exit && !view.layers()[layer].tiles()->cellSize) {
            Grid& cells = findLayer(editLevel(state).layers, view.layers()[layer].id)->tiles()->cells;
            cells.set(from, view.cells(layer).at(to));
            cells.set(to, view.cells(layer).at(from));
            moveArrival(state, from, to);
            return;
        }
    }
}

void removeDoor(EditState& state, DoorId door)
{
    editLevel(state).doors.remove(door);
}

void moveArrival(EditState& state, Cell from, Cell to)
{
    const QRect bounds = state.project.levels[state.level].bounds();
    changeExits(state.project, [&](Exit& exit) {
        if (exit.level == state.level && exit.entry == from)
            exit.entry = Cell(std::clamp(to.x(), 0, bounds.right()), std::clamp(to.y(), 0, bounds.bottom()));
    });
}

void moveStart(EditState& state, Cell cell)
{
    const LevelView view(state.project, state.level);
    if (!view.level().bounds().contains(cell))
        return;
    const auto marked = view.level().settings.start ? std::nullopt : view.start();
    for (int layer = 0; marked && layer < view.layerCount(); ++layer) {
        if (const Tile* tile = view.tileAt(layer, *marked);
            tile && tile->role == Role::Start && !view.layers()[layer].tiles()->cellSize) {
            const LayerId id = view.layers()[layer].id;
            eraseCells(state, {id}, rectOf(*marked));
            findLayer(editLevel(state).layers, id)->tiles()->cells.set(cell, CellContent(tile->id));
            return;
        }
    }
    editLevel(state).settings.start = cell;
}

} // namespace tilestride
