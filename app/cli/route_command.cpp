#include "app/cli/invocation.h"
#include "core/base/paths.h"
#include "core/checks/route.h"
#include "core/formats/replay/replay_file.h"
#include <Qt>

namespace tilestride {
namespace {

/// Nothing for --finish.
Result<std::optional<Place>> targetOfRoute(const Invocation& call, const Project& project, LevelId first)
{
    if (call.parser.isSet("finish"))
        return std::nullopt;
    const Level* level =
        call.parser.isSet("in") ? levelNamed(project, call.parser.value("in")) : &project.levels[first];
    if (!level)
        return fail("no-level",
                    fmt(Tr::tr("there is no level “%1”; the levels are %2"), call.parser.value("in"),
                        levelNames(project).join(", ")),
                    call.inputs.first());
    return call.cell("to", *level).map([&](std::optional<Cell> cell) {
        return std::optional(Place{level->id, *cell});
    });
}

Result<Outcome> runRoute(const Invocation& call)
{
    if (call.parser.isSet("finish") == call.parser.isSet("to"))
        return misuse(Tr::tr("either --to or --finish is required"));
    if (call.parser.isSet("finish") && call.parser.isSet("in"))
        return misuse(Tr::tr("--in names the level of --to, and does not go with --finish"));
    const auto output = call.required("o");
    TILESTRIDE_CHECK(output);
    const auto loaded = call.load();
    TILESTRIDE_CHECK(loaded);
    const Project& project = loaded->project;
    const auto level = call.level(project);
    TILESTRIDE_CHECK(level);
    TILESTRIDE_CHECK(checkMovement(project.levels[*level].settings));
    const QString file = fileForOutput(*output, project.levels[*level].name, "replay");
    TILESTRIDE_CHECK(call.checkOutput(file, project));
    const auto at = call.cell("at", project.levels[*level]);
    TILESTRIDE_CHECK(at);
    const auto to = targetOfRoute(call, project, *level);
    TILESTRIDE_CHECK(to);

    const QString input = call.inputs.first();
    const auto route = call.atLength([&] {
        const Game game(project);
        return findRoute(game, *at ? Place{*level, **at} : game.startOf(*level), *to);
    });
    if (!route)
        return fail(route.error().code, route.error().message, input);
    if (*to && (route->end->level != project.levels[(*to)->level].name || route->end->cell != (*to)->cell))
        return fail("door",
                    fmt(Tr::tr("%1 is a door, which the hero can reach but not stay on; route to a cell beside it"),
                        (*to)->cell),
                    input);
    TILESTRIDE_CHECK(writeFiles({{file, replayText(*route)}}));
    const QString seconds = QString::number(static_cast<double>(route->inputs.size()) / ticksPerSecond, 'f', 2);
    call.out << (*to ? fmt(Tr::tr("Reached %1 in %2 s."), (*to)->cell, seconds)
                     : fmt(Tr::tr("Finished in %1 s."), seconds))
             << Qt::endl;
    return Success;
}

} // namespace

Command routeCommand()
{
    return {"route",
            "INPUT... (--to X,Y [--in LEVEL] | --finish) -o OUT.replay",
            Tr::tr("Finds a way to a cell or to the end, and writes it as a replay."),
            {{"to", Tr::tr("The cell to reach."), "X,Y"},
             {"in", Tr::tr("The level of that cell. By default it is the one that he starts in."), "LEVEL"},
             {"finish", Tr::tr("Finds a way to finish the game.")},
             {"at", Tr::tr("The cell to start on."), "X,Y"},
             {{"o", "output"}, Tr::tr("The replay."), "OUT.replay"}},
            runRoute};
}

} // namespace tilestride
