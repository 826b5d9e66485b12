#pragma once

#include "widgets/editor/editor.h"
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace tilestride {

/// Lists what Compare has marked, with the verdicts, or a merge's conflicts.
class ChangesPanel : public QWidget {
public:
    explicit ChangesPanel(Editor& editor);

    /// Buttons for these actions. Each shows while its action is enabled.
    void offer(const QList<QAction*>& actions, const QStringList& texts);

private:
    [[nodiscard]] QString summary() const;
    void refresh();

    Editor& m_editor;
    QLabel* m_summary;
    QListWidget* m_list;
    QLabel* m_verdicts;
    QGridLayout* m_buttons;
    QList<QPushButton*> m_offered;
    QStringList m_rows;
};

} // namespace tilestride
