#pragma once

#include "core/edits/uses.h"
#include "widgets/editor/editor.h"

#include <QComboBox>
#include <QLabel>
#include <QTimer>
#include <QTreeWidget>

namespace tilestride {

/// Every use of a tile, a type, an item or a sprite. A click goes there.
class UsesPanel : public QWidget {
public:
    explicit UsesPanel(Editor& editor);

    void find(UseKind kind, const QString& name);

private:
    void refresh();
    void goTo(const QTreeWidgetItem* row);

    Editor& m_editor;
    QComboBox* m_kind;
    QComboBox* m_name;
    QTreeWidget* m_list;
    QLabel* m_count;
    std::tuple<Project, int, QString> m_searched;
    std::vector<Use> m_uses;
    QTimer m_afterPainting;
};

} // namespace tilestride
