#pragma once

#include "core/proofs/obstruction.h"
#include "core/proofs/phase_graph.h"

namespace tilestride {

struct SoftLock {
    Spot spot;                  ///< The step of no return.
    const Rule* rule = nullptr; ///< What acts there, if anything does.
    Obstruction obstruction;
    Itinerary way; ///< From the start, and through that step.
};

/// All that is known about the runs that begin on one cell, with no items.
struct Proof {
    Spot start;
    Fate fate = Fate::Unknown;
    Obstruction obstruction; ///< If he loses.
    std::vector<SoftLock> softLocks;
    bool softLocksDecided = true; ///< If none was found, there is none.
    Reach reach;
    bool reachComplete = true;
};

/// `open` folds all. Without `hasGoal`, only the reach is searched.
[[nodiscard]] Proof prove(ZoneGraph& open, Spot start, bool hasGoal);

/// The hero at a start. Nothing, if he has finished at once.
[[nodiscard]] std::optional<int> startState(StateGraph& states, Spot start);

} // namespace tilestride
