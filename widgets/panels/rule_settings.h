#pragma once

#include "widgets/editor/editor.h"
#include "widgets/fields/record_form.h"
#include <QPushButton>

namespace tilestride {

/// What the Rules panel shows for a group, or for a whole layer.
class RuleSettings : public QWidget {
public:
    explicit RuleSettings(Editor& editor);

    /// The place exists.
    void showPlace(const RulePlace& place);

private:
    /// A group, with what the level says of it.
    struct GroupHere {
        RuleGroup group;
        bool isOn = false;
    };

    [[nodiscard]] const RuleLayer* layer() const;
    void addGroupRows();
    void addSetRows();
    void changeGroup(const QString& label, const std::function<void(GroupHere&)>& edit);
    void changeSet(const QString& label, const std::function<void(RuleSet&)>& edit);

    Editor& m_editor;
    RulePlace m_place;
    RecordForm<GroupHere>* m_group;
    RecordForm<RuleSet>* m_set;
    QLabel* m_sharing;
    QPushButton* m_share;
};

/// Turns a rule layer of the current level into plain cells.
void applyRuleLayer(Editor& editor, LayerId layer);

} // namespace tilestride
