#pragma once

#include "core/resolve/level_view.h"
#include "core/runtime/state.h"

namespace tilestride {

/// Moves the hero for one tick.
void moveHero(Hero& hero, const LevelView& view, Input input);

/// The hero's centre at each tick of a full running jump on level ground, relative to where he takes off.
[[nodiscard]] std::vector<QPoint> jumpArc(const Tuning& tuning);

} // namespace tilestride
