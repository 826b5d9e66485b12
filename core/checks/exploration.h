#pragma once

#include "core/base/limits.h"
#include "core/play/game.h"
#include <stop_token>

namespace tilestride {

struct SearchLimits {
    qint64 states = 2'000'000; ///< For one platformer search.
    std::stop_token stop;
};

/// Where the hero can get to in one level from one cell, with no mobs about.
struct Exploration {
    QSize size;
    std::vector<bool> entered; ///< Row by row. Hazards do not count.
    std::vector<Cell> exits;   ///< The cells on which he passes a door that leads somewhere.
    bool finishes = false;     ///< He can touch a goal.
    bool complete = true;      ///< The search ran out of states rather than of budget, so nothing else is reachable.
    std::vector<Cell> traps;   ///< Ground from which he can neither get back, leave, finish nor die.
    std::optional<std::vector<quint8>> inputs; ///< The way to the target, at which the search stopped.

    [[nodiscard]] bool reaches(Cell cell) const
    {
        return boundsOf(size).contains(cell) && entered[indexOf(cell, size)];
    }
};

[[nodiscard]] Exploration explore(const Game& game, const Place& from, const SearchLimits& limits,
                                  std::optional<Cell> target = std::nullopt);
/// For walk, step and fly: a flood fill, whose way to a target is then walked in the runtime.
[[nodiscard]] Exploration exploreFromAbove(const Game& game, const Place& from, const SearchLimits& limits,
                                           std::optional<Cell> target);
/// For a platformer: a search over the runtime's own states.
[[nodiscard]] Exploration exploreSideOn(const Game& game, const Place& from, const SearchLimits& limits,
                                        std::optional<Cell> target);
/// Where a cell's door puts the hero.
[[nodiscard]] Place arrivalOf(const Game& game, const Place& door);

} // namespace tilestride
