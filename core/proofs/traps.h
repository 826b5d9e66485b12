#pragma once

#include "core/proofs/zone_graph.h"

namespace tilestride {

/// Ground in a platformer from which the hero can neither leave, finish, die, nor get back to where an entry has set
/// him down. `open` folds all, and has the entries.
[[nodiscard]] std::vector<Spot> findTraps(ZoneGraph& open, const std::vector<Spot>& entries);

} // namespace tilestride
