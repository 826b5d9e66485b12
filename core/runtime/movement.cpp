#include "movement.h"

#include "side_movement.h"
#include "slanted_movement.h"

namespace tilestride {
namespace {

/// Beside shapes, a lane may lie anywhere. Returns whether there is one near, to which he then moves.
bool easeIntoGap(Hero& hero, const Obstacles& obstacles, Point direction, int walkSpeed)
{
    constexpr int fineness = unitsPerCell / 32;
    const Point side{std::abs(direction.y), std::abs(direction.x)};
    const int position = hero.position.x * side.x + hero.position.y * side.y;
    for (int away = 0; away <= unitsPerCell / 4; away += fineness) {
        for (const int lane :
             {floorDiv(position, fineness) * fineness - away, ceilDiv(position, fineness) * fineness + away}) {
            const Point shift = side * (lane - position);
            if (sweep(obstacles, hero.position, shift) == shift &&
                sweep(obstacles, hero.position + shift, direction * fineness) == direction * fineness) {
                hero.position += side * towards(0, lane - position, walkSpeed);
                return true;
            }
        }
    }
    return false;
}

/// When only a corner of the box is caught, moves the hero sideways into the lane that is free.
void easeRoundCorner(Hero& hero, const Obstacles& obstacles, Point direction, int walkSpeed)
{
    if (obstacles.meetsShapes() && easeIntoGap(hero, obstacles, direction, walkSpeed))
        return;
    if (obstacles.blocks(hero.cell() + direction, directionAlong(direction)))
        return;
    const Point toMiddle = middleOf(hero.cell()) - hero.position;
    const Point sideways =
        direction.x != 0 ? Point{0, towards(0, toMiddle.y, walkSpeed)} : Point{towards(0, toMiddle.x, walkSpeed), 0};
    hero.position += sweep(obstacles, hero.position, sideways);
}

/// A push that has begun is carried through, so that the hero and the block always end on cells.
bool beginPush(Hero& hero, const Obstacles& obstacles, Direction direction)
{
    const Point ahead = neighbourOf(hero.cell(), direction);
    if (obstacles.at(ahead, direction).kind != Obstacle::LooseBlock)
        return false;
    hero.glidingTo = ahead;
    hero.pushing = direction;
    return true;
}

void walk(Hero& hero, const Obstacles& obstacles, Point direction, int walkSpeed)
{
    const bool diagonal = direction.x != 0 && direction.y != 0;
    const Point motion = direction * (diagonal ? walkSpeed * 707 / 1000 : walkSpeed);
    const Point before = hero.position;
    hero.position += sweep(obstacles, hero.position, {motion.x, 0});
    hero.position += sweep(obstacles, hero.position, {0, motion.y});
    if (!diagonal && !direction.isNull() && hero.position == before &&
        !beginPush(hero, obstacles, directionAlong(direction)))
        easeRoundCorner(hero, obstacles, direction, walkSpeed);
}

void step(Hero& hero, Obstacles obstacles, Point direction, int stepSpeed)
{
    obstacles.pushes = true;
    if (hero.position == middleOf(hero.cell()) || hero.velocity.isNull()) {
        hero.position = middleOf(hero.cell());
        hero.velocity = {};
        for (const Point way : {Point{0, direction.y}, Point{direction.x, 0}})
            if (!way.isNull() && !obstacles.blocks(hero.cell() + way, directionAlong(way)))
                hero.velocity = way * stepSpeed;
        if (!hero.velocity.isNull() && beginPush(hero, obstacles, directionAlong(hero.velocity)))
            return;
    }
    const Point toMiddle = middleOf(hero.cell()) - hero.position;
    const bool approaches = toMiddle.x * hero.velocity.x + toMiddle.y * hero.velocity.y > 0;
    // Over an edge he ends a step at the speed of the level that he began it in.
    if (approaches && toMiddle.manhattanLength() <= hero.velocity.manhattanLength())
        hero.position += toMiddle;
    else if (sweep(obstacles, hero.position, hero.velocity) == hero.velocity)
        hero.position += hero.velocity;
    else // The cell ahead was painted over.
        hero.velocity = {};
}

void glide(const World& world, GameState& state, int speed)
{
    Hero& hero = state.hero;
    const Point target = middleOf(*hero.glidingTo);
    hero.velocity = {};
    hero.position = {towards(hero.position.x, target.x, speed), towards(hero.position.y, target.y, speed)};
    if (hero.position != target || state.stance.cell != *hero.glidingTo)
        return;
    stopIfBlocked(world, state.stance, state.ledger);
    hero.pushing = Direction::None;
    if (state.stance.carried == Direction::None)
        hero.glidingTo.reset();
    else
        hero.glidingTo = neighbourOf(*hero.glidingTo, state.stance.carried);
}

void fly(Hero& hero, const CompiledLevel& level, Point direction, int speed)
{
    hero.velocity = {};
    hero.platform = none;
    const Point wanted = hero.position + direction * speed;
    const Point first = middleOf({0, 0});
    const Point last = middleOf(level.size - Point{1, 1});
    hero.position = {std::clamp(wanted.x, first.x, last.x), std::clamp(wanted.y, first.y, last.y)};
}

void turn(Hero& hero, Point direction, Movement movement)
{
    if (direction.x != 0)
        hero.facing = direction.x < 0 ? Pose::Left : Pose::Right;
    else if (hero.climbing)
        hero.facing = Pose::Up;
    else if (direction.y != 0 && movement != Movement::Platformer)
        hero.facing = direction.y < 0 ? Pose::Up : Pose::Down;
}

} // namespace

void moveHero(const World& world, GameState& state, Input input, std::span<const Deck> decks, bool allOpen)
{
    Hero& hero = state.hero;
    const CompiledLevel& level = world[state.level()];
    const Speeds speeds = speedsIn(level, state.ledger);
    const Obstacles obstacles{world, state.ledger, state.level(), hullIn(level, speeds), state.crumbs, allOpen};
    const Movement movement = input & ButtonNoClip ? Movement::Fly : level.movement;
    const Point before = hero.position;
    if (movement == Movement::Fly || movement == Movement::Platformer) {
        hero.glidingTo.reset();
        state.stance.carried = hero.pushing = Direction::None;
    }
    if (!level.tiling().isSquare()) {
        const int flying = level.flies() ? speeds.fly : speeds.noClip;
        const int onFoot = movement == Movement::Step ? speeds.step : speeds.walk;
        const bool heedsKeys = !hero.glidingTo;
        moveOnSlant(state, obstacles, directionOf(input), movement, movement == Movement::Fly ? flying : onFoot);
        if (heedsKeys)
            turn(hero, movement == Movement::Step ? hero.aim : directionOf(input), movement);
        hero.moving = hero.position != before;
        return;
    }
    if (!hero.glidingTo) {
        const Point direction = directionOf(input);
        switch (movement) {
        case Movement::Walk:
            walk(hero, obstacles, direction, speeds.walk);
            break;
        case Movement::Step:
            step(hero, obstacles, direction, speeds.step);
            break;
        case Movement::Platformer:
            runAndJump(state, obstacles, input, speeds, decks);
            break;
        case Movement::Fly:
            fly(hero, level, direction, level.flies() ? speeds.fly : speeds.noClip);
            break;
        }
        turn(hero, hero.dashLeft > 0 ? Point{hero.velocity.x, 0} : direction, movement);
    }
    if (hero.glidingTo)
        glide(world, state, movement == Movement::Step ? speeds.step : speeds.walk);
    hero.moving = hero.position != before;
}

std::vector<Point> jumpArc(const Speeds& speeds)
{
    std::vector<Point> arc{{0, 0}};
    const auto fly = [&](int fall) { arc.push_back(arc.back() + Point{speeds.run, std::min(fall, speeds.fall())}); };
    for (int jump = 0; jump <= speeds.airJumps; ++jump)
        for (int fall = -speeds.jump(); fall < 0; fall += speeds.gravity())
            fly(fall);
    for (int tick = 0; speeds.dash > 0 && tick < dashTicks; ++tick)
        arc.push_back(arc.back() + Point{ceilDiv(speeds.dash, dashTicks), 0});
    for (int fall = 0; arc.back().y < 0; fall = std::min(fall + speeds.gravity(), speeds.fall()))
        fly(fall);
    return arc;
}

std::vector<Point> wallJumpArc(const Speeds& speeds)
{
    std::vector<Point> arc{{0, 0}};
    for (Point velocity{-speeds.run, -speeds.jump()}; arc.size() == 1 || (arc.back().x < 0 && arc.back().y < 0);) {
        arc.push_back({std::min(0, arc.back().x + velocity.x), arc.back().y + velocity.y});
        velocity.y = std::min(velocity.y + speeds.gravity(), speeds.fall());
        if (std::ssize(arc) > kickTicks)
            velocity.x = towards(velocity.x, speeds.run, gripOf(speeds, false).acceleration);
    }
    return arc;
}

} // namespace tilestride
