#pragma once

#include "core/proofs/flight.h"

namespace tilestride {

/// Plays the walks, climbs, drops and jumps that a person would try from a foothold. None of them needs fine timing.
/// The one outlook also says what else might be done from there.
[[nodiscard]] Outlooks playScripts(const SideScene& scene, Foothold from, std::int64_t& work);

/// Plays nothing, and so leaves every aim open.
[[nodiscard]] Outlooks boundAims(const SideScene& scene, Foothold from, std::int64_t& work);

/// Sorts out what many flights have added, so that each cell and aim is there once.
void tidy(Outlook& outlook);
/// The cells on which all that some flights have done depends.
[[nodiscard]] Box cellsBearingOn(const FlightLog& log, Foothold from, const Speeds& speeds);

} // namespace tilestride
