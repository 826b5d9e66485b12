#include "mobs.h"
#include "slanted_movement.h"

namespace tilestride {
namespace {

constexpr int mobSpeed = unitsPerCell / 32;
constexpr int catchDistance = unitsPerCell * 5 / 8;
/// A mob's random choices follow this order.
std::span<const Direction> waysOfMobs(const CompiledLevel& level)
{
    static constexpr std::array onSquares{Direction::Right, Direction::Left, Direction::Down, Direction::Up};
    return level.tiling().isSquare() ? onSquares : level.directions();
}

bool mobMayGo(const CompiledLevel& level, Point home, Point from, Point heading)
{
    const Point cell = level.neighbourOf(from, directionOfSigns(heading));
    if (!level.contains(cell) || level.passageAt(cell) == Passage::Blocked)
        return false;
    if (std::ranges::any_of(level.directions(),
                            [&](Direction side) { return level.groundAt(level.neighbourOf(home, side)).patrol; }))
        return cell == home || level.groundAt(cell).patrol;
    const Passage floor = level.passageAt(neighbourOf(cell, Direction::Down));
    return level.isSideOn() && heading.y == 0 && level.passageAt(cell) != Passage::Hazard &&
           (level.isWall(neighbourOf(cell, Direction::Down)) || floor == Passage::Platform);
}

/// Mostly straight on, and back only from a dead end.
Point nextHeading(const Mob& mob, const CompiledLevel& level, std::int64_t tick)
{
    constexpr int straightWeight = 4;
    const MobHome& home = level.mobs[mob.home];
    std::array<Point, 6 + straightWeight> choices;
    std::size_t count = 0;
    for (const Direction way : waysOfMobs(level))
        if (const Point heading = offsetOf(way);
            heading != -mob.heading && mobMayGo(level, home.cell, mob.goingTo, heading))
            for (int weight = heading == mob.heading ? straightWeight : 1; weight > 0; --weight)
                choices[count++] = heading;
    if (count == 0)
        return !mob.heading.isNull() && mobMayGo(level, home.cell, mob.goingTo, -mob.heading) ? -mob.heading : Point();
    return choices[hashOf(home.seed + static_cast<std::uint64_t>(tick), home.cell.x, home.cell.y) % count];
}

} // namespace

std::vector<Mob> spawnMobs(const CompiledLevel& level)
{
    std::vector<Mob> mobs;
    mobs.reserve(level.mobs.size());
    for (const MobHome& home : level.mobs)
        mobs.push_back({static_cast<int>(mobs.size()), middleOf(home.cell), home.cell});
    return mobs;
}

bool canLeaveHome(const CompiledLevel& level, Point home)
{
    return std::ranges::any_of(level.directions(),
                               [&](Direction way) { return mobMayGo(level, home, home, offsetOf(way)); });
}

void moveMob(Mob& mob, const CompiledLevel& level, std::int64_t tick)
{
    if (!level.mobs[mob.home].moves)
        return;
    if (mob.position == middleOf(mob.goingTo)) {
        mob.heading = nextHeading(mob, level, tick);
        mob.goingTo = level.neighbourOf(mob.goingTo, directionOfSigns(mob.heading));
    }
    const Point stride = strideOf(level.tiling(), directionOfSigns(mob.heading));
    const Point cell = cellUnder(mob.position);
    mob.position += {stride.x * mobSpeed / unitsPerCell, stride.y * mobSpeed / unitsPerCell};
    // Once he has left his cell, his position counts from the middle of the next.
    const Point offset = mob.position - middleOf(cell);
    if (cell != mob.goingTo &&
        (cellUnder(mob.position) != cell ||
         progressTowards(level.tiling(), offset, directionOfSigns(mob.heading)) > unitsPerCell / 2))
        mob.position = middleOf(mob.goingTo) + offset - stride;
}

bool catchesHero(const Mob& mob, const CompiledLevel& level, const Hero& hero)
{
    if (!level.tiling().isSquare())
        return level.mobs[mob.home].harmful &&
               gapBetween(level.tiling(), mob.position, hero.position) <= unitsPerCell / 2;
    const Point apart = mob.position - hero.position;
    return std::abs(apart.x) < catchDistance && std::abs(apart.y) < catchDistance && level.mobs[mob.home].harmful;
}

Pose poseOf(const Mob& mob)
{
    if (mob.heading.x != 0)
        return mob.heading.x < 0 ? Pose::Left : Pose::Right;
    return mob.heading.isNull() ? Pose::Idle : mob.heading.y < 0 ? Pose::Up : Pose::Down;
}

} // namespace tilestride
