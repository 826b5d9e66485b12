#pragma once

#include "core/resolve/level_view.h"
#include "core/runtime/state.h"

namespace tilestride {

/// Half the side of the hero's box. He is smaller than a cell, so that he fits a gap of one.
inline constexpr int heroHalfSide = unitsPerCell * 3 / 8;

/// What stops the hero.
struct Obstacles {
    const LevelView& view;
    bool sideOn = false;         ///< The level is open above and below, and platforms and ladder tops bear him.
    bool throughLadders = false; ///< He is climbing, so ladder tops do not.

    [[nodiscard]] bool blocks(Cell cell, QPoint direction) const;
};

/// How far the hero's box gets of a `motion` along one axis. Every cell on the way is tested, so no speed tunnels;
/// cells that the box already overlaps are not, so he can leave a wall that he was put in.
[[nodiscard]] QPoint sweep(const Obstacles& obstacles, QPoint position, QPoint motion);

} // namespace tilestride
