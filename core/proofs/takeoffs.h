#pragma once

#include "core/proofs/flight.h"

namespace tilestride {

/// Where he may leave the ground from, for moves that count as a foothold's.
struct Takeoffs {
    Box places;           ///< Of his centre.
    bool hasEdge = false; ///< The ground ends within them.
    /// At rest, and back from it as far as is of use for a run to the left and to the right.
    std::array<Point, 3> starts;
    bool crumbles = false;
};

[[nodiscard]] Takeoffs takeoffsOf(const Flight& atRest);

/// He stays until the platform under him has crumbled. Nothing, if he does not fall then.
[[nodiscard]] std::optional<Flight> afterCrumbling(Flight flight, FlightLog& log);

} // namespace tilestride
