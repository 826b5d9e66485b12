#pragma once

#include "core/checks/exploration.h"
#include "core/model/replay.h"

namespace tilestride {

/// A replay, with mobs off, that takes the hero to a cell, through doors if need be. If that cell is a door, he passes
/// it. The problem's code is `unreachable`, or `undecided` if a search ran out of budget.
[[nodiscard]] Result<Replay> findRoute(const Game& game, const Place& from, const Place& to,
                                       const SearchLimits& limits = {});

} // namespace tilestride
