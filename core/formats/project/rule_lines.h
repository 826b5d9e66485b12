#pragma once

#include "core/formats/json/record_readers.h"
#include "core/formats/json/record_writers.h"
#include "core/model/project.h"

namespace tilestride {

/// The lines of a project file that hold a rule set: its own, then its groups', then its rules'.
void appendRuleSet(QString& text, const RuleSet& set, const References& references);
/// A group or a rule goes to the last set. Returns false for a line that is none of the three.
[[nodiscard]] bool readRuleLine(QStringView keyword, Fields& fields, Project& project, const FindSprite& findSprite);

/// The members of a level file's line for a rule layer.
void writeRuleLayerLine(Record& record, const RuleLayer& layer);
/// Where a merge has brought the deletion of its set, the project gets an empty one.
[[nodiscard]] RuleLayer readRuleLayerLine(Fields& fields, Project& project);

} // namespace tilestride
