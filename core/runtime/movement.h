#pragma once

#include "state.h"

namespace tilestride {

/// Moves the hero for one tick. It sets off nothing, and leaves his stance on the cell that he was in.
void moveHero(const World& world, GameState& state, Input input, std::span<const Deck> decks, bool allOpen);

/// The hero's centre at each tick of a full running jump on level ground, relative to where he takes off. He takes
/// each air jump, and then the dash, at the top of the last rise.
[[nodiscard]] std::vector<Point> jumpArc(const Speeds& speeds);

/// Likewise for a jump off a wall on his right, after which he steers back to it.
[[nodiscard]] std::vector<Point> wallJumpArc(const Speeds& speeds);

} // namespace tilestride
