#pragma once

#include "core/proofs/search_ground.h"

namespace tilestride {

/// A step, with what it does.
struct Stride {
    Leg leg;
    int mode = 0;
    bool caught = false; ///< By a mob that never moves.
};

/// An itinerary's legs, and the steps between them. `target` is that of the search which gave it.
[[nodiscard]] std::optional<std::vector<Stride>> stridesOf(const SearchGround& ground, Spot start,
                                                           const Itinerary& itinerary, std::optional<Spot> target);

} // namespace tilestride
