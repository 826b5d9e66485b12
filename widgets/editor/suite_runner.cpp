#include "widgets/editor/suite_runner.h"

#include "core/base/progress.h"
#include "core/playtests/folders.h"

namespace tilestride {

SuiteRunner::SuiteRunner(const Document& document, const Storage& storage, const ViewState& view)
    : m_document(document), m_storage(storage), m_view(view), m_watcher(storage, replaysFolderOf)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &SuiteRunner::start);
    connect(&document, &Document::changed, this, &SuiteRunner::schedule);
    connect(&document, &Document::wasReset, this, [this] {
        m_results = {};
        schedule();
        emit updated();
    });
    connect(&m_watcher, &FolderWatcher::changed, this, &SuiteRunner::schedule);
    connect(&view, &ViewState::changed, this, &SuiteRunner::startIfDue);
    connect(&m_job, &QFutureWatcherBase::finished, this, [this] {
        if (m_stop.isRequested())
            return;
        m_results = m_job.result();
        m_isStale = false;
        emit updated();
    });
}

SuiteRunner::~SuiteRunner()
{
    m_stop.request();
}

void SuiteRunner::setWanted(bool wanted)
{
    m_isWanted = wanted;
    startIfDue();
}

void SuiteRunner::schedule()
{
    m_stop.request();
    if (!std::exchange(m_isStale, true))
        emit updated();
    startIfDue();
}

void SuiteRunner::startIfDue()
{
    if (m_isStale && (m_isWanted || m_view.options().heat))
        m_pause.start();
}

void SuiteRunner::start()
{
    std::exchange(m_stop, {}).request();
    m_job.setFuture(m_worker.run([project = m_document.project(), home = m_storage.path(), stop = m_stop.token()] {
        const auto results = withinMemory([&]() -> Result<Results> {
            Results found;
            std::ignore = runWithProgress([&](double) { return !stop.isRequested(); },
                                          [&] { found.tests = verifyReplays(project, suiteOf(project, home)); });
            found.heat = HeatMap(project, found.tests);
            return found;
        });
        return results ? *results : Results{{{.path = replaysFolderOf(home), .message = results.error().message}}};
    }));
}

} // namespace tilestride
