#pragma once

#include "widgets/fields/pattern_field.h"
#include "widgets/fields/record_form.h"

namespace tilestride {

/// One rule: its pattern, its art, and how often and where it draws.
class RuleEditor : public QWidget {
public:
    explicit RuleEditor(Editor& editor);

    /// The rule exists.
    void showRule(const RuleLayer& layer, RuleId rule);

private:
    void addUsualRows();
    void addPlacingRows();
    void addOutsideRow();
    void showChoices(const PatternRule& rule);
    void change(const QString& label, const std::function<void(PatternRule&)>& edit, bool merges = true);

    Editor& m_editor;
    RuleLayer m_layer;
    RuleId m_rule;
    /// The rule that the boxes of choices are for, and how many it has.
    std::tuple<RuleSetId, RuleId, std::size_t> m_boxesOf;
    PatternField* m_pattern;
    QWidget* m_choices;
    RecordForm<PatternRule>* m_usual;
    RecordForm<PatternRule>* m_more;
};

} // namespace tilestride
