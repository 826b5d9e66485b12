#pragma once

#include "core/formats/ldtk/tileset_book.h"
#include "core/formats/ldtk/value_table.h"

namespace tilestride::ldtk {

/// What a layer's rules are written against.
struct RuleFrame {
    const Slot& slot;
    const ValueTable& values;
    const TilesetBook& tilesets;
    const Tileset* tileset = nullptr;
};

/// Whether LDtk has a way to say each rule of a set just as it is.
[[nodiscard]] bool canSayAll(const Job& job, const RuleFrame& frame, const RuleSet& set);
/// "autoRuleGroups". A rule that LDtk cannot say is named as a loss, and stays as the file has it.
[[nodiscard]] Json::List ruleGroupsOf(Job& job, const RuleFrame& frame, const RuleSet& set);
[[nodiscard]] int uidOfGroup(Job& job, const Slot& slot, const RuleSet& set, const RuleGroup& group);

} // namespace tilestride::ldtk
