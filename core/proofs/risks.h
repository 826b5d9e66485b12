#pragma once

#include "core/proofs/phase_graph.h"

namespace tilestride {

/// A search that takes everything harmless at once never meets the hero who walks past a key. He is no worse off as
/// long as he can go back for it, by ways that he has surely opened himself. A step after which he may not is a *risk*.
/// Gives the zones from which he may come to one, among the phases that were searched from `start`.
[[nodiscard]] std::set<int> zonesLeadingToRisks(PhaseGraph& graph, int start, const std::vector<int>& phases);

} // namespace tilestride
