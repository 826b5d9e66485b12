#pragma once

#include "collision.h"

/// Going about on diamonds and hexagons. Each key, and each two, take the hero the way that they point on the screen.
namespace tilestride {

/// How far an offset from a cell's middle goes towards a neighbour, whose own middle is at `unitsPerCell`.
[[nodiscard]] int progressTowards(const Tiling& tiling, Point offset, Direction direction);
/// Between two positions of one level, likewise.
[[nodiscard]] int gapBetween(const Tiling& tiling, Point one, Point other);

/// Moves the hero for one tick, into a neighbouring cell at the most. He gets only where the rules let him.
void moveOnSlant(GameState& state, const Obstacles& obstacles, Point keys, Movement movement, int speed);

} // namespace tilestride
