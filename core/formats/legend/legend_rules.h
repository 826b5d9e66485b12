#pragma once

#include "core/formats/json/rule_records.h"
#include "core/model/project.h"

namespace tilestride {

/// An item of a legend file's "ruleLayers". `level` has the tile layers, and the project gets the rules.
[[nodiscard]] LooseRuleLayer readLegendRules(Fields fields, Project& project, const Level& level,
                                             const FindSprite& findSprite);
/// `nameTile` is given the names that the layers have in the level.
[[nodiscard]] QString legendRulesText(const LooseRuleLayer& loose, RuleSet set, const References& references,
                                      const NameTileOn& nameTile);

} // namespace tilestride
