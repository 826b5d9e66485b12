#pragma once

#include "core/runtime/state.h"

namespace tilestride {

/// Half the side of the hero's box. He is smaller than a cell, so that he fits a gap of one.
inline constexpr int heroHalfSide = unitsPerCell * 3 / 8;

/// What stops the hero's box. Cells are counted in his level, and may lie past its edge.
struct Obstacles {
    const World& world;
    const Ledger& ledger;
    int level = none;
    bool throughLadders = false; ///< He is climbing, so ladder tops do not bear him.
    bool pushes = false;         ///< A block that can be pushed is not in the way.

    [[nodiscard]] Passage passageAt(Point cell) const;
    [[nodiscard]] Obstacle at(Point cell, Direction direction) const;
    [[nodiscard]] bool blocks(Point cell, Direction direction) const;
};

/// How far the hero's box gets of a `motion` along one axis. Every cell on the way is tested, so no speed tunnels;
/// cells that the box already overlaps are not, so he can leave a wall that he was put in.
[[nodiscard]] Point sweep(const Obstacles& obstacles, Point position, Point motion);

} // namespace tilestride
