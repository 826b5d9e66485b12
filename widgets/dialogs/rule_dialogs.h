#pragma once

#include "core/edits/rule_presets.h"
#include "widgets/editor/editor.h"
#include <QWidget>

namespace tilestride {

/// Each shows the level as it would be.
void askRulePreset(QWidget* parent, Editor& editor, RulePreset preset);
void askRulesFromExample(QWidget* parent, Editor& editor);

} // namespace tilestride
