#pragma once

#include "core/proofs/reach.h"

namespace tilestride {

/// What keeps the hero from finishing.
struct Obstruction {
    enum Kind {
        NoWay,       ///< Not even with every lock open.
        Lock,        ///< He never passes it.
        Block,       ///< He never gets it out of the way.
        GoalNeeds,   ///< He gets to the goal, but never with what it needs.
        FinishNeeds, ///< He gets into the level, but never with its `finish`.
        Door,        ///< It leads towards a goal, and he cannot get to it.
        Ability,     ///< There is a way for one who has these items, and he never gets them.
        BrokenDoor,  ///< He gets to it, and it leads nowhere.
    };

    Kind kind = NoWay;
    Spot spot;
    Amounts needs;
};

/// The first obstacle on the way to a goal that has the fewest. `open` folds all, and `reach` is what he can enter.
[[nodiscard]] Obstruction findObstruction(ZoneGraph& open, const Stance& from, const Ledger& ledger,
                                          const Reach& reach);

} // namespace tilestride
