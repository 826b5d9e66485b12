#pragma once

#include "core/base/stop_token.h"
#include "core/playtests/heat_map.h"
#include "widgets/editor/background_pool.h"
#include "widgets/editor/folder_watcher.h"
#include "widgets/editor/view_state.h"

#include <QFutureWatcher>

namespace tilestride {

/// Plays the saved replays on another thread after each pause in editing, while their panel or their heat map shows.
class SuiteRunner : public QObject {
    Q_OBJECT

public:
    SuiteRunner(const Document& document, const Storage& storage, const ViewState& view);
    ~SuiteRunner() override;

    [[nodiscard]] const std::vector<ReplayTest>& tests() const { return m_results.tests; }
    [[nodiscard]] const HeatMap& heat() const { return m_results.heat; }
    /// Whether the project or the replays have changed since.
    [[nodiscard]] bool isStale() const { return m_isStale; }
    void setWanted(bool wanted);
    void schedule();

signals:
    void updated();

private:
    struct Results {
        std::vector<ReplayTest> tests;
        HeatMap heat;
    };

    void startIfDue();
    void start();

    const Document& m_document;
    const Storage& m_storage;
    const ViewState& m_view;
    FolderWatcher m_watcher;
    Results m_results;
    bool m_isWanted = false;
    bool m_isStale = true;
    QTimer m_pause;
    StopSource m_stop;
    QFutureWatcher<Results> m_job;
    BackgroundPool m_worker{1};
};

} // namespace tilestride
