#include "app/cli/invocation.h"
#include "core/base/limits.h"
#include "core/formats/json/json_text.h"
#include "core/formats/replay/replay_file.h"
#include "core/runtime/sights.h"

#include <QJsonArray>
#include <Qt>

namespace tilestride {
namespace {

/// --movement is for the level that play starts in, and --viewport for all.
Status applyOverrides(const Invocation& call, Project& project, LevelId level)
{
    if (call.parser.isSet("movement")) {
        const QStringList names(movementNames.begin(), movementNames.end());
        const qsizetype position = names.indexOf(call.parser.value("movement").toLower());
        if (position < 0)
            return misuse(
                fmt(tr("--movement takes one of %1, not “%2”"), names.join(", "), call.parser.value("movement")));
        project.levels.edit(level).settings.movement = static_cast<Movement>(position);
    }
    const auto viewport = call.size("viewport", limits::viewportSide);
    TILESTRIDE_CHECK(viewport);
    if (*viewport)
        for (const Level& each : Table<Level>(project.levels))
            project.levels.edit(each.id).settings.viewport = **viewport;
    return {};
}

Result<GameState> walk(const Game& game, GameState state, const QString& steps)
{
    for (const QChar letter : steps) {
        if (letter.isSpace() || letter == u',')
            continue;
        const qsizetype bit = inputLetters.first(4).indexOf(letter, 0, Qt::CaseInsensitive);
        if (bit < 0)
            return misuse(fmt(tr("--walk takes the letters U, D, L and R, not “%1”"), QString(letter)));
        if (const Level& level = game.level(state.level()); level.settings.movement == Movement::Platformer)
            return fail("not-top-down",
                        fmt(tr("--walk is for top-down levels, and “%1” is a platformer; use --replay"), level.name));
        state = game.walkOneCell(state, directions.at(bit));
    }
    return state;
}

Outcome printState(const Invocation& call, const Game& game, const GameState& state)
{
    Record record;
    record.add("level", game.level(state.level()).name)
        .add("cell", toJson(toQt(state.hero.cell())))
        .add("camera", toJson(toQt(cameraOf(game.world(), state))));
    call.out << record.text() << Qt::endl;
    return Success;
}

Result<Outcome> runPlay(const Invocation& call)
{
    const bool walks = call.parser.isSet("walk");
    if (call.parser.isSet("replay") && (walks || call.parser.isSet("at")))
        return misuse(tr("a replay has its own start and steps, so --replay goes with neither --walk nor --at"));
    auto loaded = call.load();
    TILESTRIDE_CHECK(loaded);
    Project& project = loaded->project;
    const auto level = call.level(project);
    TILESTRIDE_CHECK(level);

    if (call.parser.isSet("replay")) {
        const auto replay = readReplay(call.parser.value("replay"));
        TILESTRIDE_CHECK(replay);
        const Level* first = levelNamed(project, replay->level);
        TILESTRIDE_CHECK(applyOverrides(call, project, first ? first->id : *level));
        auto run = Run::of(project, *replay);
        if (!run)
            return fail(run.error().code, run.error().message, call.parser.value("replay"));
        if (!first)
            call.report(
                {{"no-level",
                  fmt(tr("it was recorded in “%1”, and is played in “%2”"), replay->level, project.levels[*level].name),
                  call.parser.value("replay"),
                  0,
                  {},
                  Severity::Warning}});
        run->seek(run->length());
        return printState(call, run->game(), run->state());
    }
    TILESTRIDE_CHECK(applyOverrides(call, project, *level));
    const auto at = call.cell("at", project.levels[*level]);
    TILESTRIDE_CHECK(at);
    if (!walks)
        return OpenPlayer{Run(project, *level, *at, true)};
    const Game game(project);
    return walk(game, game.begin(*level, *at), call.parser.value("walk")).map([&](const GameState& state) {
        return printState(call, game, state);
    });
}

} // namespace

Command playCommand()
{
    return {"play",
            "INPUT... [--walk STEPS | --replay FILE]",
            tr("Plays a level in a window, or by script without one."),
            {{"at", tr("The cell to start on."), "X,Y"},
             {"movement", tr("Replaces the first level's movement: walk, step, platformer or fly."), "M"},
             {"viewport", tr("Replaces every level's viewport."), "WxH"},
             {"walk", tr("Walks a cell for each of the letters U, D, L and R, and prints where the hero is."), "STEPS"},
             {"replay", tr("Runs a replay, and prints where the hero is."), "FILE"}},
            runPlay};
}

} // namespace tilestride
