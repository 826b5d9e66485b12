#pragma once

#include "widgets/panels/rule_editor.h"
#include "widgets/panels/rule_settings.h"
#include <QTreeWidget>

namespace tilestride {

/// The rule layers of the current level with their groups and rules, above an editor for the one that is chosen.
class RulesPanel : public QWidget {
public:
    explicit RulesPanel(Editor& editor);

    /// Shown while the level has no rules, to make the first.
    void offer(const QList<QAction*>& actions);
    /// To the layer that is shown, or else to a new one.
    void addRule();
    /// Null if the level has none.
    [[nodiscard]] LayerId shownLayer() const;
    [[nodiscard]] QSize sizeHint() const override { return {280, 400}; }

private:
    [[nodiscard]] const RuleLayer* layer() const;
    void addGroup();
    void duplicate();
    void remove();
    void reorder(int places);
    void takeItem(const QTreeWidgetItem* item);
    void refresh();
    void settlePlace();
    void fillTree();
    void showChosen();
    void markPointed();

    Editor& m_editor;
    RulePlace m_place;
    std::vector<std::pair<RulePlace, QTreeWidgetItem*>> m_items;
    QWidget* m_empty;
    QWidget* m_filled;
    QTreeWidget* m_tree;
    RuleEditor* m_rule;
    RuleSettings* m_settings;
};

} // namespace tilestride
