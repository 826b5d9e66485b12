#include "widgets/editor/checker.h"

#include "core/checks/route.h"
#include <QFutureWatcherBase>

namespace tilestride {

Checker::Checker(Editor& editor) : m_editor(editor)
{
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
        if (m_stopCheck.isRequested())
            return;
        m_patience.stop();
        m_behind = false;
        m_verdict = m_check.result();
        const Project& project = m_editor.document.project();
        for (const Problem& part : m_unreadParts) {
            const Level* level =
                project.levels.findIf([&](const Level& each) { return each.origin.path == part.file; });
            m_verdict.findings.push_back({level ? level->id : project.startLevel, part});
        }
        emit updated();
    });
    connect(&m_route, &QFutureWatcherBase::finished, this, [this] { emit routeFound(m_route.result()); });
    schedule();
}

Checker::~Checker()
{
    m_stopCheck.request();
    m_stopRoute.request();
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

void Checker::setUnreadParts(const Problems& parts)
{
    if (std::exchange(m_unreadParts, parts) != parts)
        schedule();
}

void Checker::replay(const std::shared_ptr<const ProvedWay>& way)
{
    std::exchange(m_stopRoute, {}).request();
    m_route.setFuture(m_workers.run([way] { return withinMemory([&] { return replayOf(*way); }); }));
}

void Checker::schedule()
{
    m_stopCheck.request();
    m_pause.start();
}

void Checker::start()
{
    m_stopCheck = {};
    m_checking = true;
    m_patience.start();
    const LevelId shaded = m_editor.view.options().reach ? m_editor.document.level().id : LevelId();
    const bool withProgression = m_progressionWanted || m_editor.view.options().progression;
    m_check.setFuture(m_workers.run([project = m_editor.document.project(), earlier = m_verdict.surveyed,
                                     cache = m_cache, shaded, withProgression, scripts = m_editor.scripts.library(),
                                     setting = m_editor.scripts.setting(), stop = m_stopCheck.token()] {
        const auto verdict = withinMemory([&]() -> Result<Verdict> {
            Verdict found{.shaded = shaded};
            const auto check = [&] {
                const Compiled compiled = compileProject(project, earlier.compiled);
                if (auto same = shaded || withProgression ? std::nullopt : carriedOver(earlier, compiled, *cache)) {
                    found.surveyed = std::move(*same);
                } else {
                    const Survey survey(compiled, {.stop = stop}, cache);
                    found.surveyed = runSurveyRules(survey);
                    found.reach = shaded ? survey.reachIn(shaded) : QRegion();
                    if (withProgression)
                        found.progression = reportProgression(survey);
                }
                found.findings = allFindings(found.surveyed);
                addScriptFindings(found.findings, scripts, project, setting);
            };
            // Compiling and labelling a large level stop only where they report their progress.
            std::ignore = runWithProgress([&](double) { return !stop.isRequested(); }, check);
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
    std::exchange(m_stopRoute, {}).request();
    m_route.setFuture(m_workers.run(
        [project = m_editor.document.project(), earlier = compiled(), cache = m_cache, to, stop = m_stopRoute.token()] {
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
