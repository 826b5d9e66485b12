#pragma once

#include "core/document/document.h"

/// Each of these acts on the current level.
namespace tilestride {

/// Takes the place of any placed door that it covers, or redirects one on the same cells. With `andBack`, the arrival
/// cell gets a door that leads here.
DoorId placeDoor(EditState& state, const QRect& area, const Exit& exit, bool andBack);
/// Moves a door, within the level. Doors that arrive on it, as the way back does, go on arriving on it.
void moveDoor(EditState& state, DoorId door, QPoint offset);
/// Moves a cell whose tile has an exit, by swapping it with another cell of its layer.
void moveExitTile(EditState& state, Cell from, Cell to);
void removeDoor(EditState& state, DoorId door);
/// Moves every arrival on a cell, within the level.
void moveArrival(EditState& state, Cell from, Cell to);
/// Makes a cell the one start. Where the level marks its start with a tile, that tile moves.
void moveStart(EditState& state, Cell cell);

} // namespace tilestride
