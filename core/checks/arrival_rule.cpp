#include "core/checks/checks.h"
#include "core/resolve/placed_exits.h"
#include "core/runtime/collision.h"

namespace tilestride {
namespace {

/// Whether a shape, or the cells above a tall hero, leave him no room.
bool isCramped(const World& world, Spot spot)
{
    const GameState state = beginPlay(world, spot);
    const Obstacles obstacles = obstaclesOf(world, state, true);
    const bool isAtMercyOfShapes = world[spot.level].shapeAt(spot.cell) || obstacles.hull.above > unitsPerCell / 2;
    return isAtMercyOfShapes && !world[spot.level].flies() && obstacles.fill(obstacles.hull.at(state.hero.position));
}

/// Whether a hero who presses nothing dies before anything has borne him.
bool fallsToDeath(const World& world, Spot spot)
{
    constexpr int longestFall = 600 * ticksPerSecond;
    GameState state = beginPlay(world, spot);
    while (state.happening == Happening::Nothing && world[state.level()].isSideOn() && !state.hero.grounded &&
           !state.hero.thrown && state.tick < longestFall)
        tick(world, state, 0);
    return state.happening == Happening::Died;
}

void checkStart(const Survey& survey, int index, Findings& findings)
{
    const World& world = survey.game.world();
    const LevelView& view = survey.game.view(index);
    const Level& level = view.level();
    const std::optional<Cell> start = view.start();
    const Spot spot{index, world[index].start};
    const auto refuse = [&](const QString& message) {
        addFinding(findings, Severity::Error, "start-blocked", level.id, start, message);
    };
    if (start && !level.bounds().contains(*start)) {
        refuse(Tr::tr("the start is outside the level"));
    } else if (start && view.isWall(*start)) {
        refuse(Tr::tr("the start is solid"));
    } else if (start && !world[index].flies() && blockAt(world, {}, none, spot) != none) {
        refuse(Tr::tr("a block stands on the start"));
    } else if (start && isCramped(world, spot)) {
        refuse(Tr::tr("the hero does not fit at the start"));
    } else if ((start || level.id == survey.game.startOf().level) && fallsToDeath(world, spot)) {
        const bool mayLive = !std::ranges::all_of(
            survey.open.node(survey.open.nodeOf({index, spot.cell, spot.cell})).steps, &ZoneGraph::Step::dies);
        addFinding(findings, mayLive ? Severity::Warning : Severity::Error, "start-falls", level.id, toQt(spot.cell),
                   mayLive ? Tr::tr("there is nothing to stand on under the start: he falls and dies unless he steers")
                           : Tr::tr("there is nothing to stand on under the start: he falls and dies"));
    }
}

} // namespace

void checkArrivals(const Survey& survey, Findings& findings)
{
    const World& world = survey.game.world();
    for (const Level& level : survey.project().levels) {
        const int index = survey.project().levels.positionOf(level.id);
        const LevelView& view = survey.game.view(level.id);
        checkStart(survey, index, findings);
        for (const Patch& door : survey.levels[index].doors) {
            const Exit& exit = *view.exitAt(door.front());
            const Arrival arrival =
                checkArrival(survey.project().levels.find(exit.level) ? &survey.game.view(exit.level) : nullptr, exit);
            const QString place = exit.entry ? toText(*exit.entry) : Tr::tr("the start");
            if (arrival == Arrival::NoLevel)
                addFinding(findings, Severity::Error, "door-dangling", level.id, door.front(),
                           fmt(Tr::tr("this door leads to “%1”, and there is no such level"), exit.levelName));
            else if (arrival != Arrival::Fine)
                addFinding(findings, Severity::Error, "entry-blocked", level.id, door.front(),
                           fmt(arrival == Arrival::Solid ? Tr::tr("this door arrives at %1 in “%2”, which is solid")
                                                         : Tr::tr("this door arrives at %1, which is outside “%2”"),
                               place, exit.levelName));
            else if (isCramped(world, survey.game.spotOf(
                                          {exit.level, exit.entry.value_or(survey.game.startOf(exit.level).cell)})))
                addFinding(
                    findings, Severity::Error, "entry-blocked", level.id, door.front(),
                    fmt(Tr::tr("this door arrives at %1 in “%2”, where the hero does not fit"), place, exit.levelName));
        }
    }
}

} // namespace tilestride
