#include "app/cli/invocation.h"
#include "core/base/limits.h"
#include "core/formats/json/json_text.h"
#include "core/formats/json/mechanics_records.h"
#include "core/formats/replay/replay_file.h"
#include "core/model/item_uses.h"
#include "core/play/recording.h"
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
                fmt(Tr::tr("--movement takes one of %1, not “%2”"), names.join(", "), call.parser.value("movement")));
        project.levels.edit(level).settings.movement = static_cast<Movement>(position);
    }
    TILESTRIDE_CHECK(checkMovement(project.levels[level].settings));
    const auto viewport = call.size("viewport", limits::viewportSide);
    TILESTRIDE_CHECK(viewport);
    if (*viewport)
        for (const Level& each : Table<Level>(project.levels))
            project.levels.edit(each.id).settings.viewport = **viewport;
    return {};
}

using AfterTick = std::function<void(const GameState&)>;

Result<GameState> walk(const Game& game, GameState state, const QString& steps, const AfterTick& afterTick)
{
    for (const QChar letter : steps) {
        if (letter.isSpace() || letter == u',')
            continue;
        // In the order of Direction. The digits lie that way on a number pad.
        const auto direction =
            static_cast<Direction>(QStringView(u"LRUD7913").indexOf(letter, 0, Qt::CaseInsensitive) + 1);
        const bool onSquares = game.world()[state.level()].tiling().isSquare();
        if (direction == Direction::None || (onSquares && isDiagonal(direction)))
            return misuse(
                fmt(onSquares ? Tr::tr("--walk takes the letters U, D, L and R, not “%1”")
                              : Tr::tr("--walk takes the letters U, D, L and R and the digits 7, 9, 1 and 3, not “%1”"),
                    QString(letter)));
        if (state.isFinished())
            continue;
        if (const Level& level = game.level(state.level()); level.isSideOn())
            return fail(
                "not-top-down",
                fmt(Tr::tr("--walk is for top-down levels, and “%1” is a platformer; use --replay"), level.name));
        advanceOneCell(game.world(), state, direction, [&](Input) { afterTick(state); });
        standStill(game.world(), state);
    }
    return state;
}

void printState(const Invocation& call, const Game& game, const GameState& state)
{
    Record record;
    record.add("level", game.level(state.level()).name)
        .add("cell", toJson(toQt(state.hero.cell())))
        .add("camera", toJson(toQt(cameraOf(game.world(), state))))
        .add("finished", state.isFinished())
        .add("items", itemsJson(game.itemsOf(state.ledger)))
        .add("deaths", state.deaths)
        .add("ticks", qint64{state.tick});
    call.out << record.text() << u'\n';
}

AfterTick tracerOf(const Invocation& call, const Game& game)
{
    return [&call, &game, traces = call.parser.isSet("trace")](const GameState& state) {
        if (traces)
            printState(call, game, state);
    };
}

Result<Items> itemsGiven(const Invocation& call, const Project& project)
{
    const QString text = call.parser.values("items").join(u',');
    const std::optional<Items> items = parseItems(text);
    if (!items)
        return misuse(fmt(Tr::tr("--items takes names with counts of up to %1, such as key=1,coin=20, not “%2”"),
                          limits::itemCount, text));
    const QStringList known = items->isEmpty() ? QStringList() : itemsOfProject(project);
    for (const QString& name : items->keys())
        if (!known.contains(name))
            call.report({{.code = "item-unknown",
                          .message = fmt(Tr::tr("nothing gives, needs or switches an item “%1”"), name),
                          .file = call.inputs.first(),
                          .severity = Severity::Warning}});
    return *items;
}

Result<Outcome> playReplay(const Invocation& call, Project& project, LevelId level)
{
    const QString path = call.parser.value("replay");
    auto replay = readReplay(path).map([&](const Replay& read) { return inTodaysCells(project, read); });
    TILESTRIDE_CHECK(replay);
    if (call.parser.isSet("verify") && !replay->end)
        return fail("no-end", Tr::tr("this replay does not say how it ended, so it cannot be verified; save it again"),
                    path);
    const auto items = itemsGiven(call, project);
    TILESTRIDE_CHECK(items);
    replay->items.insert(*items);
    const Level* first = levelNamed(project, replay->level);
    TILESTRIDE_CHECK(applyOverrides(call, project, first ? first->id : level));
    auto run = Run::of(project, *replay);
    if (!run)
        return fail(run.error().code, run.error().message, path);
    if (!first)
        call.report({{.code = "no-level",
                      .message = fmt(Tr::tr("it was recorded in “%1”, and is played in “%2”"), replay->level,
                                     run->level().name),
                      .file = path,
                      .severity = Severity::Warning}});
    const AfterTick afterTick = tracerOf(call, run->game());
    while (run->position() < run->length() && !run->state().isFinished()) {
        run->seek(run->position() + 1);
        afterTick(run->state());
    }
    printState(call, run->game(), run->state());
    if (!call.parser.isSet("verify"))
        return Success;
    const RunEnd end = run->game().endOf(run->state());
    if (endsAlike(project, *replay->end, end))
        return Success;
    return fail("replay-differs", describeEnds(*replay->end, end), path);
}

Result<Outcome> runPlay(const Invocation& call)
{
    const bool walks = call.parser.isSet("walk");
    const bool replays = call.parser.isSet("replay");
    if (replays && (walks || call.parser.isSet("at")))
        return misuse(Tr::tr("a replay has its own start and steps, so --replay goes with neither --walk nor --at"));
    if (call.parser.isSet("verify") && !replays)
        return misuse(Tr::tr("--verify needs a --replay"));
    if (call.parser.isSet("trace") && !replays && !walks)
        return misuse(Tr::tr("--trace needs --walk or --replay"));
    auto loaded = call.load();
    TILESTRIDE_CHECK(loaded);
    Project& project = loaded->project;
    const auto level = call.level(project);
    TILESTRIDE_CHECK(level);
    if (replays)
        return playReplay(call, project, *level);

    TILESTRIDE_CHECK(applyOverrides(call, project, *level));
    const auto at = call.cell("at", project.levels[*level]);
    TILESTRIDE_CHECK(at);
    const auto items = itemsGiven(call, project);
    TILESTRIDE_CHECK(items);
    Run run(project, *level, *at, !walks, *items);
    if (!walks)
        return OpenPlayer{std::move(run), call.source().inputs.first()};
    const auto end = walk(run.game(), run.state(), call.parser.value("walk"), tracerOf(call, run.game()));
    TILESTRIDE_CHECK(end);
    printState(call, run.game(), *end);
    return Success;
}

} // namespace

Command playCommand()
{
    return {
        "play",
        "INPUT... [--walk STEPS | --replay FILE]",
        Tr::tr("Plays a level in a window, or by script without one."),
        {{"at", Tr::tr("The cell to start on."), "X,Y"},
         {"movement", Tr::tr("Replaces the first level's movement: walk, step, platformer or fly."), "M"},
         {"viewport", Tr::tr("Replaces every level's viewport."), "WxH"},
         {"walk", Tr::tr("Walks a cell for each of the letters U, D, L and R, and prints where the hero is."), "STEPS"},
         {"replay", Tr::tr("Runs a replay, and prints where the hero is."), "FILE"},
         {"items", Tr::tr("What the hero starts with."), "NAME=N,..."},
         {"verify", Tr::tr("Fails unless the replay ends as it did when it was saved.")},
         {"trace", Tr::tr("Also prints where the hero is after each tick.")}},
        runPlay};
}

} // namespace tilestride
