#pragma once

#include "core/proofs/flight.h"

namespace tilestride {

/// The inputs with which a real run does what some moves do, one after the other. All but the last end where he cannot
/// stay. He is never just where a move was worked out from, so its own inputs are only the first thing that is tried.
[[nodiscard]] std::optional<std::vector<std::uint8_t>> inputsForMoves(const SideScene& scene, const GameState& state,
                                                                      std::span<const MovePtr> moves);

[[nodiscard]] bool canWaitAt(const SideScene& scene, Foothold foothold);

} // namespace tilestride
