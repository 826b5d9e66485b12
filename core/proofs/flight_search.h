#pragma once

#include "core/proofs/flight.h"

namespace tilestride {

/// Tries every input at every tick.
struct FlightSearch {
    /// Whether to go on from a flight that is not over.
    std::function<bool(const Flight&)> admits;
    /// Flights with the least of this, added to how often their input has changed, go on first.
    std::function<int(const Flight&)> estimate;
    /// Asked between flights.
    std::function<bool()> isDone;

    /// Of flights that agree to a quarter of a cell across and an eighth up, and roughly in their speed across, it goes
    /// on with the first, and with each that is further left or right than all before. In open air that is a cell
    /// across and a quarter up. Returns false if there were more than `mostStates`.
    bool run(const std::vector<Flight>& starts, std::int64_t mostStates, FlightLog& log) const;
};

} // namespace tilestride
