#pragma once

#include "core/proofs/phase_graph.h"
#include "core/proofs/walking.h"

namespace tilestride {

struct RouteFound {
    Fate fate = Fate::Unknown;
    std::optional<Walk> walk; ///< It has been played, and ends as asked. A way that exists may still lack one.
};

/// Some way to a cell, or else to finishing, for a hero who has not finished at once. It is not played.
[[nodiscard]] std::optional<Itinerary> searchItinerary(const SearchGround& ground, Spot start,
                                                       std::optional<Spot> target);

/// A way to a cell, or else to finishing. If that cell is a door, he passes it.
[[nodiscard]] RouteFound searchRoute(const SearchGround& ground, Spot start, std::optional<Spot> target);

} // namespace tilestride
