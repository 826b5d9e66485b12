#pragma once

#include "core/checks/checks.h"
#include "core/model/replay.h"
#include "widgets/common/editor.h"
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
    /// In the current level, while the overlay is on.
    [[nodiscard]] const QRegion& reach() const { return m_verdict.reach; }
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
    };

    void schedule();
    void start();

    Editor& m_editor;
    Verdict m_verdict;
    QTimer m_pause;
    bool m_checking = false;
    std::stop_source m_stopCheck;
    std::stop_source m_stopRoute;
    QFutureWatcher<Verdict> m_check;
    QFutureWatcher<Result<Replay>> m_route;
    QThreadPool m_workers;
};

} // namespace tilestride
