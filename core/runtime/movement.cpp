#include "core/runtime/movement.h"

#include "core/runtime/collision.h"

namespace tilestride {
namespace {

constexpr int coyoteTicks = 6;
constexpr int ticksToFullSpeed = 7;

int towards(int value, int target, int step)
{
    return value + std::clamp(target - value, -step, step);
}

/// When only a corner of the box is caught, moves the hero sideways into the lane that is free.
void easeRoundCorner(Hero& hero, const Obstacles& obstacles, Point direction, int walkSpeed)
{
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
    const Point wanted = hero.position + direction * speed;
    const Point first = middleOf({0, 0});
    const Point last = middleOf(level.size - Point{1, 1});
    hero.position = {std::clamp(wanted.x, first.x, last.x), std::clamp(wanted.y, first.y, last.y)};
}

void runAndJump(Hero& hero, Obstacles obstacles, Input input, const Speeds& speeds)
{
    const Point direction = directionOf(input);
    const auto isLadder = [&](int below) {
        return obstacles.passageAt(cellUnder(hero.position + Point{0, below})) == Passage::Ladder;
    };
    const bool onLadder = isLadder(0) || isLadder(heroHalfSide - 1) || (direction.y > 0 && isLadder(heroHalfSide));
    const bool wasClimbing = hero.climbing;
    hero.climbing = onLadder && (hero.climbing || (direction.y != 0 && hero.velocity.y >= 0));
    if (wasClimbing && !hero.climbing)
        hero.velocity.y = 0;

    // Up jumps too, away from ladders, so that the arrows alone are enough to play.
    const bool jump = (input & ButtonJump) || direction.y < 0;
    const bool pressed = jump && !hero.jumpHeld && (!onLadder || (input & ButtonJump));
    hero.jumpHeld = jump;
    if (pressed && (hero.footing > 0 || hero.climbing)) {
        hero.velocity.y = -speeds.jump;
        hero.climbing = false;
        hero.footing = 0;
    } else if (hero.climbing) {
        hero.velocity.y = direction.y * speeds.climb;
    } else {
        const bool cutShort = hero.velocity.y < 0 && !jump;
        hero.velocity.y = std::min(speeds.fall, hero.velocity.y + speeds.gravity * (cutShort ? 3 : 1));
    }
    hero.velocity.x = towards(hero.velocity.x, direction.x * (hero.climbing ? speeds.climb : speeds.run),
                              speeds.run / ticksToFullSpeed);

    obstacles.throughLadders = hero.climbing;
    const Point across = sweep(obstacles, hero.position, {hero.velocity.x, 0});
    hero.position += across;
    if (across.x != hero.velocity.x)
        hero.velocity.x = 0;
    const Point upOrDown = sweep(obstacles, hero.position, {0, hero.velocity.y});
    hero.position += upOrDown;
    const bool stopped = upOrDown.y != hero.velocity.y;
    hero.footing = stopped && hero.velocity.y > 0 ? coyoteTicks : std::max(0, hero.footing - 1);
    if (stopped)
        hero.velocity.y = 0;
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

void moveHero(const World& world, GameState& state, Input input)
{
    Hero& hero = state.hero;
    const CompiledLevel& level = world[state.level()];
    const Speeds& speeds = level.speeds;
    const Obstacles obstacles{world, state.ledger, state.level()};
    const Movement movement = input & ButtonNoClip ? Movement::Fly : level.movement;
    const Point before = hero.position;
    if (movement == Movement::Fly || movement == Movement::Platformer) {
        hero.glidingTo.reset();
        state.stance.carried = hero.pushing = Direction::None;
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
            runAndJump(hero, obstacles, input, speeds);
            break;
        case Movement::Fly:
            fly(hero, level, direction, level.flies() ? speeds.fly : speeds.noClip);
            break;
        }
        turn(hero, direction, movement);
    }
    if (hero.glidingTo)
        glide(world, state, movement == Movement::Step ? speeds.step : speeds.walk);
    hero.moving = hero.position != before;
}

std::vector<Point> jumpArc(const Speeds& speeds)
{
    std::vector<Point> arc{{0, 0}};
    for (int fall = -speeds.jump; arc.size() == 1 || arc.back().y < 0; fall += speeds.gravity)
        arc.push_back(arc.back() + Point{speeds.run, std::min(fall, speeds.fall)});
    return arc;
}

} // namespace tilestride
