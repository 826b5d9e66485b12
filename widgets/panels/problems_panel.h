#pragma once

#include "widgets/editor/checker.h"
#include <QListWidget>

namespace tilestride {

/// What the checks have found. A click goes to the cell, and offers the quick fixes. A soft-lock has a row that plays
/// it. Testers' notes follow.
class ProblemsPanel : public QWidget {
public:
    ProblemsPanel(Editor& editor, Checker& checker);

    [[nodiscard]] QSize sizeHint() const override { return {210, 140}; }

private:
    void refresh();
    void fillList();
    void addNotes(bool resolved);
    [[nodiscard]] QString rowOf(const Note& note) const;
    void showFixes();
    [[nodiscard]] const Note* chosenNote() const;
    [[nodiscard]] const Finding* chosenFinding() const;

    Editor& m_editor;
    Checker& m_checker;
    Findings m_findings;
    Notes m_notes;
    bool m_showsResolved = false;
    QListWidget* m_list;
    QLabel* m_empty;
    QVBoxLayout* m_fixes;
};

} // namespace tilestride
