#include "core/play/recording.h"

#include "core/base/limits.h"
#include "core/base/progress.h"

namespace tilestride {

Replay recorded(const Game& game, LevelId firstLevel, Replay replay)
{
    GameState state = game.begin(firstLevel, replay.cell, replay.mobs, replay.items);
    const auto pass = [&](Spot spot, bool dies) {
        const Waypoint next{state.tick, game.level(spot.level).name, toQt(spot.cell), dies};
        if (replay.path.empty() || replay.path.back().dies || replay.path.back().cell != next.cell ||
            replay.path.back().level != next.level)
            replay.path.push_back(next);
        else
            replay.path.back().dies = dies;
        // A map that is opened in place has a new id each time, and forgets how it was resized.
        if (const Level& level = game.level(spot.level); level.origin.format.isEmpty() || level.settings.grows)
            replay.corners[level.id] = level.displacement.value_or(Displacement()).corner;
    };
    replay.path.clear();
    replay.corners.clear();
    pass(state.stance.spot(), false);
    std::vector<Port> steps;
    for (const Input input : replay.inputs) {
        if (state.tick % (qint64{60} * ticksPerSecond) == 0)
            reportProgress(state.tick, std::ssize(replay.inputs));
        Spot spot = state.stance.spot();
        steps.clear();
        tick(game.world(), state, input,
             {{.ghost = (input & ButtonNoClip) != 0}, decksOf(game.world(), state), &steps});
        for (const Port step : steps) {
            const Point next = game.world()[spot.level].neighbourOf(step.from, step.direction);
            pass(spot = game.world().locate(spot.level, next).value_or(Spot{spot.level, next}), false);
        }
        if (state.happening == Happening::Died)
            pass(spot, true);
        pass(state.stance.spot(), false);
    }
    replay.end = game.endOf(state);
    return replay;
}

Replay inTodaysCells(const Project& project, Replay replay)
{
    QHash<QString, QPoint> ways;
    const auto keyOf = [&](const QString& level) {
        return project.levels.size() == 1 ? QString() : level.toCaseFolded();
    };
    for (auto& [id, corner] : replay.corners)
        if (const Level* level = project.levels.find(id)) {
            const Cell now = level->displacement.value_or(Displacement()).corner;
            ways[keyOf(level->name)] = limits::withinWorld(corner) - limits::withinWorld(now);
            corner = now;
        }
    const auto follow = [&](const QString& level, Cell& cell) {
        if (const QPoint way = ways.value(keyOf(level)); !way.isNull())
            cell = limits::withinWorld(limits::withinWorld(cell) + way);
    };
    follow(replay.level, replay.cell);
    if (replay.end)
        follow(replay.end->level, replay.end->cell);
    for (Waypoint& waypoint : replay.path)
        follow(waypoint.level, waypoint.cell);
    return replay;
}

bool endsAlike(const Project& project, const RunEnd& then, const RunEnd& now)
{
    return (project.levels.size() == 1 || now.level.compare(then.level, Qt::CaseInsensitive) == 0) &&
           now.cell == then.cell && (now.finished || !then.finished);
}

QString describeEnds(const RunEnd& then, const RunEnd& now)
{
    const auto inWords = [](const RunEnd& end) {
        return fmt(end.finished ? Tr::tr("finished at %1 in “%2”") : Tr::tr("at %1 in “%2”"), end.cell, end.level);
    };
    return fmt(Tr::tr("it ended %1, and now ends %2"), inWords(then), inWords(now));
}

QString clockText(qint64 ticks)
{
    const qint64 hundredths = ticks * 100 / ticksPerSecond;
    return QString::asprintf("%lld:%02lld.%02lld", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

} // namespace tilestride
