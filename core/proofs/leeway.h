#pragma once

#include "core/proofs/flight.h"

namespace tilestride {

using FlightTest = std::function<bool(const Flight&, const std::optional<Foothold>& landing)>;

/// Plays some inputs, and holds the last until the flight is over. Gives the first ending that passes a test.
[[nodiscard]] std::optional<Flight> playInputs(Flight flight, std::span<const std::uint8_t> inputs,
                                               const FlightTest& test, FlightLog& log);

/// Whether two landings are on one stretch of ground or ladder, or on one platform, and a few steps apart at most.
[[nodiscard]] bool areNear(const SideScene& scene, const std::optional<Foothold>& one,
                           const std::optional<Foothold>& other);

/// Moves each press and release of the jump and the dash earlier and later, and gives the fewest ticks over which one
/// still works, up to `humanTicks`. Steering is not counted, since a player corrects that by eye.
[[nodiscard]] int leewayOf(const SideScene& scene, const Move& move, const FlightTest& works, FlightLog& log);

} // namespace tilestride
