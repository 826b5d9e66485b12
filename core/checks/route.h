#pragma once

#include "core/play/game.h"
#include "core/proofs/search_ground.h"

namespace tilestride {

/// A replay that takes the hero to a cell, or with no cell finishes the game. If that cell is a door, he passes it.
/// Mobs are off unless he has to be caught by one. The problem's code is `unreachable`, or `undecided` if a search ran
/// out of budget.
[[nodiscard]] Result<Replay> findRoute(const Game& game, const Place& from, const std::optional<Place>& to,
                                       const SearchLimits& limits = {}, SearchCache* cache = nullptr);

/// What the hero carries after a route from the start of the game.
[[nodiscard]] Result<Items> itemsOnArrival(const Game& game, const Place& place, SearchCache* cache = nullptr);

/// A way that a proof has found, which becomes a replay when it is asked for.
struct ProvedWay {
    Compiled compiled;
    std::shared_ptr<SearchCache> cache;
    Spot start;
    Itinerary itinerary;
};

[[nodiscard]] Result<Replay> replayOf(const ProvedWay& way);

} // namespace tilestride
