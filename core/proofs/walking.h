#pragma once

#include "core/proofs/search_ground.h"

namespace tilestride {

struct Walk {
    std::vector<std::uint8_t> inputs;
    bool withMobs = false; ///< Only where he has to be caught by one.
    GameState end;
};

/// Finds the steps between an itinerary's legs, and plays them all in the runtime. It stops early when he finishes.
/// Nothing, if the runtime does not go that way.
[[nodiscard]] std::optional<Walk> walkItinerary(const SearchGround& ground, Spot start, const Itinerary& itinerary,
                                                std::optional<Spot> target = std::nullopt);

} // namespace tilestride
