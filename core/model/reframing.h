#pragma once

#include "core/model/project.h"

#include <functional>

/// Giving a level other bounds. What other levels know of its cells is not seen to here.
namespace tilestride {

/// Moves the start, doors, objects, images and copies of prefabs. `before` is the lattice that they were on. A door
/// that ends up outside is removed.
void moveMarks(Level& level, const Lattice& before, const std::function<Cell(Cell)>& moved);
/// Makes an area of today's cells the whole level, and records that.
void cutToArea(Level& level, const QRect& area);
/// The same, so that the cells that are kept stay where they are in the world, keep their random picks, and keep their
/// coordinates in a map with no edges. Its cost does not follow the cells.
void reframe(const Project& project, Level& level, const QRect& area);
/// The area of `before` that `after` has been made of.
[[nodiscard]] QRect frameAmong(const Level& before, const Level& after);

} // namespace tilestride
