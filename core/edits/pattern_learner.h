#pragma once

#include "core/model/rule_set.h"

namespace tilestride {

/// Cells that someone has decorated, with what lies around each.
struct Example {
    struct Sample {
        std::vector<TileId> around; ///< By Example::indexOf().
        int decoration = -1;        ///< Which of them it got. -1 is none.
    };

    static constexpr int reach = 2;
    static constexpr int side = 2 * reach + 1;
    [[nodiscard]] static int indexOf(int layer, QPoint at)
    {
        return (layer * side + at.y() + reach) * side + at.x() + reach;
    }

    QStringList layers; ///< Those that are looked at. The first is the source.
    std::vector<RuleChoice> decorations;
    std::vector<Sample> samples;
};

/// Rules that say where each decoration goes, and that ask for as little as they can. Where the surroundings do not
/// tell, the decoration is scattered as often as it was in the example. Those rules come last.
[[nodiscard]] std::vector<PatternRule> learnRules(const Example& example);

} // namespace tilestride
