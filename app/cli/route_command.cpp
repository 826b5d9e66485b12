#include "app/cli/invocation.h"
#include "core/base/paths.h"
#include "core/checks/route.h"
#include "core/formats/replay/replay_file.h"
#include <Qt>

namespace tilestride {
namespace {

Result<Outcome> runRoute(const Invocation& call)
{
    const auto output = call.required("to").and_then([&](const QString&) { return call.required("o"); });
    TILESTRIDE_CHECK(output);
    const auto loaded = call.load();
    TILESTRIDE_CHECK(loaded);
    const auto level = call.level(loaded->project);
    TILESTRIDE_CHECK(level);
    const QString file = fileForOutput(*output, loaded->project.levels[*level].name, "replay");
    TILESTRIDE_CHECK(call.checkOutput(file, loaded->project));
    const Game game(loaded->project);
    const LevelView& view = game.view(*level);
    const auto at = call.cell("at", view.level());
    TILESTRIDE_CHECK(at);
    const auto to = call.cell("to", view.level());
    TILESTRIDE_CHECK(to);

    const QString input = call.parser.positionalArguments().first();
    const Place from{*level, *at ? **at : view.playStart()};
    const auto route = call.atLength([&] {
                               return findRoute(game, from, {*level, **to});
                           })
                           .and_then([&](const Replay& replay) { return Run::of(loaded->project, replay); });
    if (!route)
        return fail(route.error().code, route.error().message, input);
    Run run = *route;
    run.seek(run.length());
    if (run.place() != Place{*level, **to})
        return fail("door",
                    fmt(tr("%1 is a door, which the hero can reach but not stay on; route to a cell beside it"), **to),
                    input);
    TILESTRIDE_CHECK(writeFiles({{file, replayText(run.replay())}}));
    call.out << fmt(tr("Reached %1 in %2 s."), **to, QString::number(double(run.length()) / ticksPerSecond, 'f', 2))
             << Qt::endl;
    return Success;
}

} // namespace

Command routeCommand()
{
    return {"route",
            "INPUT... --to X,Y -o OUT.replay",
            tr("Finds a way to a cell, and writes it as a replay."),
            {{"to", tr("The cell to reach."), "X,Y"},
             {"at", tr("The cell to start on."), "X,Y"},
             {{"o", "output"}, tr("The replay."), "OUT.replay"}},
            runRoute};
}

} // namespace tilestride
