#include "widgets/editor/checker.h"

#include "core/checks/route.h"
#include <QFutureWatcherBase>
#include <QThread>
#include <QtConcurrentRun>

namespace tilestride {

Checker::Checker(Editor& editor) : m_editor(editor)
{
    m_workers.setMaxThreadCount(2);
    m_workers.setThreadPriority(QThread::LowPriority);
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &Checker::start);
    m_patience.setSingleShot(true);
    m_patience.setInterval(250);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_behind = true;
        emit updated();
    });
    connect(&editor.document, &Document::wasReset, this, [this] {
        m_verdict = {};
        m_behind = true;
        emit updated();
    });
    connect(&editor.document, &Document::changed, this, &Checker::schedule);
    connect(&editor.sheetWatcher, &SheetWatcher::reloaded, this, &Checker::schedule);
    connect(&editor.sheetWatcher, &SheetWatcher::lost, this, &Checker::schedule);
    connect(&editor.scripts, &ScriptBook::reloaded, this, &Checker::schedule);
    const auto renewReach = [this] {
        if (!m_editor.view.options().reach && !(m_editor.view.options().progression && !m_verdict.progression))
            return;
        schedule();
        emit updated();
    };
    connect(&editor.document, &Document::placeChanged, this, renewReach);
    connect(&editor.view, &ViewState::changed, this, renewReach);
    connect(&m_check, &QFutureWatcherBase::finished, this, [this] {
        m_checking = false;
        if (m_stopCheck.stop_requested())
            return;
        m_patience.stop();
        m_behind = false;
        m_verdict = m_check.result();
        emit updated();
    });
    connect(&m_route, &QFutureWatcherBase::finished, this, [this] { emit routeFound(m_route.result()); });
    schedule();
}

Checker::~Checker()
{
    m_stopCheck.request_stop();
    m_stopRoute.request_stop();
}

std::optional<QRegion> Checker::reach() const
{
    return m_verdict.shaded == m_editor.document.level().id ? std::optional(m_verdict.reach) : std::nullopt;
}

void Checker::setProgressionWanted(bool wanted)
{
    if (!std::exchange(m_progressionWanted, wanted) && wanted && !m_verdict.progression)
        schedule();
}

void Checker::replay(const std::shared_ptr<const ProvedWay>& way)
{
    std::exchange(m_stopRoute, {}).request_stop();
    m_route.setFuture(QtConcurrent::run(&m_workers, [way] { return withinMemory([&] { return replayOf(*way); }); }));
}

void Checker::schedule()
{
    m_stopCheck.request_stop();
    m_pause.start();
}

void Checker::start()
{
    m_stopCheck = {};
    m_checking = true;
    m_patience.start();
    const LevelId shaded = m_editor.view.options().reach ? m_editor.document.level().id : LevelId();
    const bool withProgression = m_progressionWanted || m_editor.view.options().progression;
    m_check.setFuture(
        QtConcurrent::run(&m_workers, [project = m_editor.document.project(), earlier = compiled(), cache = m_cache,
                                       shaded, withProgression, scripts = m_editor.scripts.library(),
                                       setting = m_editor.scripts.setting(), stop = m_stopCheck.get_token()] {
            const auto verdict = withinMemory([&]() -> Result<Verdict> {
                Verdict found{.shaded = shaded};
                // Compiling and labelling a large level stop only where they report their progress.
                std::ignore = runWithProgress([&](double) { return !stop.stop_requested(); },
                                              [&] {
                                                  found.compiled = compileProject(project, earlier);
                                                  const Survey survey(found.compiled, {.stop = stop}, cache);
                                                  found.findings = runChecks(survey);
                                                  addScriptFindings(found.findings, scripts, project, setting);
                                                  found.hasGoal = survey.firstGoal() || survey.proofs.size() > 1;
                                                  found.reach = shaded ? survey.reachIn(shaded) : QRegion();
                                                  if (withProgression)
                                                      found.progression = reportProgression(survey);
                                              });
                return found;
            });
            const Problem unchecked{.code = "undecided",
                                    .message = Tr::tr("there is not enough memory to check the levels"),
                                    .severity = Severity::Warning};
            return verdict.value_or(Verdict{{{project.startLevel, unchecked}}});
        }));
}

void Checker::seekRoute(const Place& to)
{
    std::exchange(m_stopRoute, {}).request_stop();
    m_route.setFuture(QtConcurrent::run(&m_workers, [project = m_editor.document.project(), earlier = compiled(),
                                                     cache = m_cache, to, stop = m_stopRoute.get_token()] {
        const auto routeFrom = [&](LevelId level) {
            return withinMemory([&] {
                const Game game(compileProject(project, earlier));
                return findRoute(game, game.startOf(level), to, {.stop = stop}, cache.get());
            });
        };
        const Result<Replay> near = routeFrom(to.level);
        return near || to.level == project.startLevel ? near : routeFrom(project.startLevel);
    }));
}

} // namespace tilestride
