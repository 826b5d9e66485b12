#pragma once

#include "core/checks/checks.h"
#include "core/checks/progression_report.h"
#include "widgets/editor/background_pool.h"
#include "widgets/editor/editor.h"
#include <QFutureWatcher>

namespace tilestride {

/// Checks the project on another thread after each pause in editing, and finds routes there.
class Checker : public QObject {
    Q_OBJECT

public:
    explicit Checker(Editor& editor);
    ~Checker() override;

    [[nodiscard]] const Findings& findings() const { return m_verdict.findings; }
    /// Without a goal or a finish, the findings do not say that the game can be finished.
    [[nodiscard]] bool hasGoal() const { return m_verdict.surveyed.hasGoal; }
    /// In the current level, while the overlay is on. None until that level has been searched.
    [[nodiscard]] std::optional<QRegion> reach() const;
    /// Whether a check has been running for so long that the findings should not be trusted.
    [[nodiscard]] bool isBehind() const { return m_behind; }
    [[nodiscard]] bool isBusy() const { return m_pause.isActive() || m_checking; }
    /// They are listed with the findings.
    void setUnreadParts(const Problems& parts);
    /// Looks for a way from where the level's play starts, and answers with routeFound().
    void seekRoute(const Place& to);
    /// Answers with routeFound() too.
    void replay(const std::shared_ptr<const ProvedWay>& way);

    /// It is worked out while its shading is on, or while it is wanted.
    [[nodiscard]] const std::optional<ProgressionReport>& progression() const { return m_verdict.progression; }
    void setProgressionWanted(bool wanted);

    /// The last snapshot that was checked, and what was found in its levels. Both save others work.
    [[nodiscard]] const Compiled& compiled() const { return m_verdict.surveyed.compiled; }
    [[nodiscard]] const std::shared_ptr<SearchCache>& cache() const { return m_cache; }

signals:
    void updated();
    void routeFound(const tilestride::Result<tilestride::Replay>& route);

private:
    struct Verdict {
        Findings findings;
        QRegion reach;
        LevelId shaded;
        std::optional<ProgressionReport> progression;
        Surveyed surveyed;
    };

    void schedule();
    void start();

    Editor& m_editor;
    Verdict m_verdict;
    Problems m_unreadParts;
    std::shared_ptr<SearchCache> m_cache = std::make_shared<SearchCache>();
    bool m_progressionWanted = false;
    QTimer m_pause;
    QTimer m_patience;
    bool m_checking = false;
    bool m_behind = false;
    StopSource m_stopCheck;
    StopSource m_stopRoute;
    QFutureWatcher<Verdict> m_check;
    QFutureWatcher<Result<Replay>> m_route;
    BackgroundPool m_workers{2};
};

} // namespace tilestride
