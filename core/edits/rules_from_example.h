#pragma once

#include "core/document/document.h"

namespace tilestride {

struct LearntRules {
    int exact = 0;     ///< The rules that always fire where their pattern matches.
    int scattered = 0; ///< Those with a chance.
    int cells = 0;     ///< The decorated cells of the example,
    int matched = 0;   ///< and those of them that the rules draw just so.
    int skipped = 0;   ///< Cells whose tiles do something in play, which no rule can.
};

/// The example is what the current layer holds in the selection. Adds a rule layer that draws the like all over the
/// level, by what lies on the other layers. The selection goes on looking as it does: the rules keep off the example's
/// cells. With `replaces`, the cells that the rules get right are erased, and those that they would add to get a tile
/// that draws nothing. Without it, no cell changes, and the rules may add to the selection.
[[nodiscard]] Result<LearntRules> addRulesFromExample(EditState& state, bool replaces);

} // namespace tilestride
