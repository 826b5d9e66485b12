#pragma once

#include "core/proofs/flight.h"
#include "core/proofs/search_limits.h"

namespace tilestride {

/// Searches tick by tick for moves from some footholds of one level that meet any of some aims. It stops at one that a
/// person can time. Otherwise it gives, for each aim that it has met, the move with the most leeway.
[[nodiscard]] Outlooks searchJumps(const SideScene& scene, const std::vector<Foothold>& from,
                                   const std::vector<Aim>& aims, const SearchLimits& limits, std::int64_t& work);

} // namespace tilestride
