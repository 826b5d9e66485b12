#include "core/runtime/mobs.h"

namespace tilestride {
namespace {

constexpr int mobSpeed = unitsPerCell / 32;
constexpr int catchDistance = unitsPerCell * 5 / 8;
/// A mob's random choices follow this order.
constexpr std::array<Point, 4> headings{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

bool mobMayGo(const CompiledLevel& level, Point home, Point from, Point heading)
{
    const Point cell = from + heading;
    if (!level.contains(cell) || level.passageAt(cell) == Passage::Blocked)
        return false;
    if (std::ranges::any_of(headings, [&](Point side) { return level.groundAt(home + side).patrol; }))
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
    std::array<Point, headings.size() + straightWeight> choices;
    std::size_t count = 0;
    for (const Point heading : headings)
        if (heading != -mob.heading && mobMayGo(level, home.cell, mob.goingTo, heading))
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
    return std::ranges::any_of(headings, [&](Point heading) { return mobMayGo(level, home, home, heading); });
}

void moveMob(Mob& mob, const CompiledLevel& level, std::int64_t tick)
{
    if (!level.mobs[mob.home].moves)
        return;
    if (mob.position == middleOf(mob.goingTo)) {
        mob.heading = nextHeading(mob, level, tick);
        mob.goingTo += mob.heading;
    }
    mob.position += mob.heading * mobSpeed;
}

bool catchesHero(const Mob& mob, const CompiledLevel& level, const Hero& hero)
{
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
