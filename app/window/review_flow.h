#pragma once

#include "app/window/docks.h"
#include "app/window/save_flow.h"
#include "core/review/git_conflicts.h"
#include <QFutureWatcher>

namespace tilestride {

/// Comparing, and a merge that git has left unfinished: noticing it, settling it and telling git.
class ReviewFlow : public QObject {
public:
    ReviewFlow(QWidget& window, Editor& editor, SaveFlow& saving, Docks& docks, NoticeBar& notice);

    void compare(Review::Mode mode);
    void settle();
    void setUpGit();
    /// Saves, and marks the files as merged.
    void finish();
    /// Git tells nobody of a commit, or of a conflict in a file that it has left as it was.
    void lookAtRepository();

private:
    [[nodiscard]] Status beginSettling();
    /// For when git no longer has the conflicts that are being settled.
    void abandon();

    QWidget& m_window;
    Editor& m_editor;
    SaveFlow& m_saving;
    Docks& m_docks;
    NoticeBar& m_notice;
    GitConflicts m_conflicts; ///< Those that are being settled.
    GitConflicts m_toldOf;
    int m_stepBefore = 0; ///< Of the history, before both sides were merged.
    Project m_savedBefore;
    QTimer m_soon;
    QTimer m_watch;
    QFutureWatcher<GitConflicts> m_unmerged;
};

} // namespace tilestride
