#pragma once

#include "core/document/document.h"
#include "core/edits/art_edits.h"
#include "core/edits/sheet_block.h"

namespace tilestride {

/// Null if it is not there.
[[nodiscard]] const PatternRule* findRule(const Project& project, RuleSetId set, RuleId rule);
[[nodiscard]] PatternRule& editRule(Project& project, RuleSetId set, RuleId rule);
/// What the rules call a layer of the level.
[[nodiscard]] QString nameInRules(const RuleLayer& layer, const QString& nameHere);

/// Adds a layer above the chosen one, with no rules yet. They will read the current tile layer.
[[nodiscard]] Result<RuleSetId> addRuleLayer(EditState& state, const QString& name);
/// It comes last, and gets a name that is free.
RuleGroupId addRuleGroup(RuleSet& set, const QString& name);
/// For a set that has none yet. They roll the same numbers each time that they are made.
[[nodiscard]] Status addFirstRules(RuleSet& set, std::vector<PatternRule> rules);
/// After another rule, or else last in its group. It gets a salt of its own.
[[nodiscard]] Result<RuleId> addRule(RuleSet& set, PatternRule rule, RuleId after = {});
/// These two also drop the sprites that nothing else shows.
void removeRule(Project& project, RuleSetId set, RuleId rule);
void removeRuleGroup(Project& project, RuleSetId set, RuleGroupId group);
/// By one place earlier (-1) or later (1). At the end of its group, a rule goes into the next.
void moveRule(RuleSet& set, RuleId rule, int places);
void moveRuleGroup(RuleSet& set, RuleGroupId group, int places);
/// In place of what the pattern asked of that cell on that layer. The same test again takes it away.
void togglePatternTest(PatternRule& rule, const PatternTest& test);

/// Makes some sprites the slot's choice: one stamp of so many columns, or with none a choice each. No sprites take the
/// choice away.
void assignChoice(Project& project, const ArtSlot& slot, const std::vector<Sprite>& sprites, int columns);
/// The rest of a stamp stays.
void replaceSpriteOfChoice(Project& project, const ArtSlot& slot, const Sprite& sprite);
/// From (0, 0), where a stamp's top left lies on the cell that fires, to (1, 1), where its bottom right does.
void setStampPivot(PatternRule& rule, QPointF pivot);
[[nodiscard]] QPointF stampPivotOf(const PatternRule& rule);

/// The levels whose layer of that name has the same tiles as what these rules read here, and which lack the rules.
[[nodiscard]] std::vector<LevelId> levelsThatCouldShare(const EditState& state, LayerId layer);
/// They also get, empty, any other layer that the rules read and that they lack.
void shareRuleLayer(EditState& state, LayerId layer);
/// Replaces a rule layer by plain cells. Gives a sentence on what that has cost, if anything.
[[nodiscard]] Result<QString> applyRulesOnce(EditState& state, LayerId layer);
/// For copied layers whose rule sets are their own. Those of them that their rules read get names that are not taken.
void keepRulesWithin(Project& project, Layers& copies, QStringList taken);
/// Keeps the current level's rules reading a layer that has been renamed.
void followRenameInRules(EditState& state, const QString& former, const QString& name);

} // namespace tilestride
