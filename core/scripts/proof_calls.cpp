#include "core/base/text.h"
#include "core/checks/checks.h"
#include "core/checks/ending.h"
#include "core/checks/route.h"
#include "core/formats/json/json_text.h"
#include "core/model/exits.h"
#include "core/model/generated_sprites.h"
#include "core/scripts/calls.h"

namespace tilestride {

namespace {

/// What earlier questions have found out about the levels that have not changed since is used again.
const Compiled& compiledNow(ScriptModel& model, LevelId start = {})
{
    Project project = model.settled().project;
    project.startLevel = start ? start : project.startLevel;
    if (!model.searches)
        model.searches = std::make_shared<SearchCache>();
    return model.compiled = compileProject(project, model.compiled);
}

QJsonValue verdictByScript(const Call& call)
{
    const LevelId only = call[0].isNull() ? LevelId() : call.model.level(call.subject()).id;
    const Compiled& compiled = compiledNow(call.model, only);
    const Survey survey(compiled, {.stop = call.model.stop}, call.model.searches);
    QJsonArray problems;
    int softLocks = 0;
    for (const Finding& finding : runChecks(survey)) {
        const Problem& problem = finding.problem;
        if (only && finding.level != only)
            continue;
        softLocks += problem.code == "soft-lock";
        problems.append(QJsonObject{{"code", problem.code},
                                    {"severity", problem.severity == Severity::Error ? "error" : "warning"},
                                    {"level", Handle::of(finding.level).json()},
                                    {"cell", problem.cell ? toJson(*problem.cell) : QJsonValue()},
                                    {"message", problem.message}});
    }
    const Ending ending = only ? endingFromStart(survey) : endingOf(survey);
    return QJsonObject{{"hasGoal", ending != Ending::NoGoal},
                       {"finishable", ending == Ending::Undecided ? QJsonValue() : ending == Ending::Finishable},
                       {"softLocks", softLocks},
                       {"problems", problems}};
}

/// A cell of `home`, or a level and a cell.
Place placeIn(const ScriptModel& model, const QJsonValue& value, const Level& home, const QString& what)
{
    const Level& level = value.isObject() ? levelIn(model, value["level"]) : home;
    const Cell cell = cellIn(value.isObject() ? value["cell"] : value, what);
    refuseOutside(rectOf(cell), level.bounds(), level);
    return {level.id, cell};
}

QJsonValue routeByScript(const Call& call)
{
    const Level level = call.model.level(call.subject());
    orThrow(checkMovement(level.settings));
    const Game game(compiledNow(call.model));
    const Place from =
        call[2].isNull() ? game.startOf(level.id) : placeIn(call.model, call[2], level, Tr::tr("where it starts"));
    const auto to =
        call[1].isNull() ? std::nullopt : std::optional(placeIn(call.model, call[1], level, Tr::tr("where it leads")));
    const Result<Replay> route = findRoute(game, from, to, {.stop = call.model.stop}, call.model.searches.get());
    if (!route && route.error().code == "unreachable")
        return {};
    const Replay replay = orThrow(route);
    QJsonArray path;
    for (const Waypoint& point : replay.path)
        path.append(QJsonObject{{"level", Handle::of(levelNamed(game.project(), point.level)->id).json()},
                                {"cell", toJson(point.cell)}});
    return QJsonObject{{"seconds", static_cast<double>(replay.inputs.size()) / ticksPerSecond}, {"path", path}};
}

} // namespace

Calls proofCalls()
{
    return {{"verdict", verdictByScript}, {"route", routeByScript}};
}

} // namespace tilestride
