#pragma once

#include "core/checks/checks.h"
#include "core/model/replay.h"
#include "widgets/editor/editor.h"
#include <QFutureWatcher>
#include <QThreadPool>

namespace tilestride {

/// Checks the project on another thread after each pause in editing, and finds routes there.
class Checker : public QObject {
    Q_OBJECT

public:
    explicit Checker(Editor& editor);
    ~Checker() override;

    [[nodiscard]] const Findings& findings() const { return m_verdict.findings; }
    /// In the current level, while the overlay is on. None until that level has been searched.
    [[nodiscard]] std::optional<QRegion> reach() const;
    /// Whether a check has been running for so long that the findings should not be trusted.
    [[nodiscard]] bool isBehind() const { return m_behind; }
    [[nodiscard]] bool isBusy() const { return m_pause.isActive() || m_checking; }
    /// Looks for a way from where the level's play starts, and answers with routeFound().
    void seekRoute(const Place& to);

signals:
    void updated();
    void routeFound(const tilestride::Result<tilestride::Replay>& route);

private:
    struct Verdict {
        Findings findings;
        QRegion reach;
        LevelId shaded;
    };

    void schedule();
    void start();

    Editor& m_editor;
    Verdict m_verdict;
    QTimer m_pause;
    QTimer m_patience;
    bool m_checking = false;
    bool m_behind = false;
    std::stop_source m_stopCheck;
    std::stop_source m_stopRoute;
    QFutureWatcher<Verdict> m_check;
    QFutureWatcher<Result<Replay>> m_route;
    QThreadPool m_workers;
};

} // namespace tilestride
