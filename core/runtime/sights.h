#pragma once

#include "core/runtime/state.h"

/// What a game shows of a state.
namespace tilestride {

/// A position, in the level's pixels.
[[nodiscard]] Point pixelOf(const CompiledLevel& level, Point position);
/// The viewport's top left, in the pixels of the hero's level. A camera that follows him scrolls on over its edges.
[[nodiscard]] Point cameraOf(const World& world, const GameState& state);

/// Where the middle of the hero's feet is drawn. On a slope that is lower than his box, which rests on a corner.
[[nodiscard]] Point feetOf(const World& world, const GameState& state);

/// The centre of one of the blocks of the hero's level. One that he is pushing moves ahead of him.
[[nodiscard]] Point positionOfBlock(const World& world, const GameState& state, int block);

/// What the cell that he is on or faces says, or an NPC there. Empty if nothing does.
[[nodiscard]] std::string_view wordsFor(const World& world, const GameState& state);
/// The lock that he faces and cannot pass, or the goal that he is on and cannot take. Null if there is none.
[[nodiscard]] const Rule* ruleRefusing(const World& world, const GameState& state);

/// How many things with the role `pickup` he has taken.
[[nodiscard]] int pickupsTaken(const World& world, const Ledger& ledger);

} // namespace tilestride
