#pragma once

#include "core/runtime/state.h"

namespace tilestride {

/// Moves the hero for one tick. It sets off nothing, and leaves his stance on the cell that he was in.
void moveHero(const World& world, GameState& state, Input input);

/// The hero's centre at each tick of a full running jump on level ground, relative to where he takes off.
[[nodiscard]] std::vector<Point> jumpArc(const Speeds& speeds);

} // namespace tilestride
