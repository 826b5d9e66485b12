#include "core/runtime/movement.h"

#include "core/runtime/collision.h"

namespace tilestride {
namespace {

constexpr int perTick(double cellsPerSecond)
{
    return static_cast<int>(cellsPerSecond * unitsPerCell / ticksPerSecond);
}

constexpr int coyoteTicks = 6;
constexpr int ticksToFullSpeed = 7;

/// A jump's numbers, in units and ticks.
struct Leap {
    int gravity;
    int speed;
    int fallSpeed;

    explicit Leap(const Tuning& tuning)
    {
        // Rising for n ticks, ever slower by g, covers g·n(n+1)/2.
        const int ticks = qRound(tuning.jumpSeconds * ticksPerSecond);
        gravity = ceilDiv(2 * qRound(tuning.jumpHeight * unitsPerCell), ticks * (ticks + 1));
        speed = gravity * ticks;
        fallSpeed = std::max(speed, perTick(24));
    }
};

int towards(int value, int target, int step)
{
    return value + std::clamp(target - value, -step, step);
}

/// When only a corner of the box is caught, moves the hero sideways into the lane that is free.
void easeRoundCorner(Hero& hero, const Obstacles& obstacles, QPoint direction, int walkSpeed)
{
    if (obstacles.blocks(hero.cell() + direction, direction))
        return;
    const QPoint toMiddle = middleOf(hero.cell()) - hero.position;
    const QPoint sideways = direction.x() != 0 ? QPoint(0, towards(0, toMiddle.y(), walkSpeed))
                                               : QPoint(towards(0, toMiddle.x(), walkSpeed), 0);
    hero.position += sweep(obstacles, hero.position, sideways);
}

void walk(Hero& hero, const LevelView& view, QPoint direction)
{
    const Obstacles obstacles{view};
    const bool diagonal = direction.x() != 0 && direction.y() != 0;
    const int walkSpeed = perTick(view.level().settings.tuning.walkSpeed);
    const QPoint motion = direction * (diagonal ? walkSpeed * 707 / 1000 : walkSpeed);
    const QPoint before = hero.position;
    hero.position += sweep(obstacles, hero.position, {motion.x(), 0});
    hero.position += sweep(obstacles, hero.position, {0, motion.y()});
    if (!diagonal && !direction.isNull() && hero.position == before)
        easeRoundCorner(hero, obstacles, direction, walkSpeed);
}

void step(Hero& hero, const LevelView& view, QPoint direction)
{
    const Obstacles obstacles{view};
    const int stepSpeed = perTick(view.level().settings.tuning.stepSpeed);
    if (hero.position == middleOf(hero.cell()) || hero.velocity.isNull()) {
        hero.position = middleOf(hero.cell());
        hero.velocity = {};
        for (const QPoint way : {QPoint(0, direction.y()), QPoint(direction.x(), 0)})
            if (!way.isNull() && !obstacles.blocks(hero.cell() + way, way))
                hero.velocity = way * stepSpeed;
    }
    const QPoint toMiddle = middleOf(hero.cell()) - hero.position;
    const bool arrives = QPoint::dotProduct(toMiddle, hero.velocity) > 0 && toMiddle.manhattanLength() <= stepSpeed;
    if (arrives)
        hero.position += toMiddle;
    else if (sweep(obstacles, hero.position, hero.velocity) == hero.velocity)
        hero.position += hero.velocity;
    else // The cell ahead was painted over.
        hero.velocity = {};
}

void fly(Hero& hero, const LevelView& view, QPoint direction, double speed)
{
    hero.velocity = {};
    const QPoint wanted = hero.position + direction * perTick(speed);
    const QPoint first = middleOf({0, 0});
    const QPoint last = middleOf(view.level().bounds().bottomRight());
    hero.position = {std::clamp(wanted.x(), first.x(), last.x()), std::clamp(wanted.y(), first.y(), last.y())};
}

void runAndJump(Hero& hero, const LevelView& view, Input input)
{
    const QPoint direction = directionOf(input);
    const Tuning& tuning = view.level().settings.tuning;
    const Leap leap(tuning);
    const int runSpeed = perTick(tuning.runSpeed);
    const int climbSpeed = perTick(tuning.climbSpeed);
    const auto isLadder = [&](int below) {
        return view.passageAt(cellUnder(hero.position + QPoint(0, below))) == Passage::Ladder;
    };
    const bool onLadder = isLadder(0) || isLadder(heroHalfSide - 1) || (direction.y() > 0 && isLadder(heroHalfSide));
    const bool wasClimbing = hero.climbing;
    hero.climbing = onLadder && (hero.climbing || (direction.y() != 0 && hero.velocity.y() >= 0));
    if (wasClimbing && !hero.climbing)
        hero.velocity.setY(0);

    // Up jumps too, away from ladders, so that the arrows alone are enough to play.
    const bool jump = (input & ButtonJump) || direction.y() < 0;
    const bool pressed = jump && !hero.jumpHeld && (!onLadder || (input & ButtonJump));
    hero.jumpHeld = jump;
    if (pressed && (hero.footing > 0 || hero.climbing)) {
        hero.velocity.setY(-leap.speed);
        hero.climbing = false;
        hero.footing = 0;
    } else if (hero.climbing) {
        hero.velocity.setY(direction.y() * climbSpeed);
    } else {
        const bool cutShort = hero.velocity.y() < 0 && !jump;
        hero.velocity.setY(std::min(leap.fallSpeed, hero.velocity.y() + leap.gravity * (cutShort ? 3 : 1)));
    }
    hero.velocity.setX(towards(hero.velocity.x(), direction.x() * (hero.climbing ? climbSpeed : runSpeed),
                               runSpeed / ticksToFullSpeed));

    const Obstacles obstacles{view, true, hero.climbing};
    const QPoint across = sweep(obstacles, hero.position, {hero.velocity.x(), 0});
    hero.position += across;
    if (across.x() != hero.velocity.x())
        hero.velocity.setX(0);
    const QPoint upOrDown = sweep(obstacles, hero.position, {0, hero.velocity.y()});
    hero.position += upOrDown;
    const bool stopped = upOrDown.y() != hero.velocity.y();
    hero.footing = stopped && hero.velocity.y() > 0 ? coyoteTicks : std::max(0, hero.footing - 1);
    if (stopped)
        hero.velocity.setY(0);
}

} // namespace

void moveHero(Hero& hero, const LevelView& view, Input input)
{
    const LevelSettings& settings = view.level().settings;
    const Movement movement = input & ButtonNoClip ? Movement::Fly : settings.movement;
    const QPoint direction = directionOf(input);
    const QPoint before = hero.position;
    switch (movement) {
    case Movement::Walk:
        walk(hero, view, direction);
        break;
    case Movement::Step:
        step(hero, view, direction);
        break;
    case Movement::Platformer:
        runAndJump(hero, view, input);
        break;
    case Movement::Fly:
        fly(hero, view, direction,
            settings.movement == Movement::Fly ? settings.tuning.flySpeed : 2 * settings.tuning.walkSpeed);
        break;
    }
    hero.moving = hero.position != before;
    if (direction.x() != 0)
        hero.facing = direction.x() < 0 ? Pose::Left : Pose::Right;
    else if (hero.climbing)
        hero.facing = Pose::Up;
    else if (direction.y() != 0 && movement != Movement::Platformer)
        hero.facing = direction.y() < 0 ? Pose::Up : Pose::Down;
}

std::vector<QPoint> jumpArc(const Tuning& tuning)
{
    const Leap leap(tuning);
    std::vector<QPoint> arc{{0, 0}};
    for (int fall = -leap.speed; arc.size() == 1 || arc.back().y() < 0; fall += leap.gravity)
        arc.push_back(arc.back() + QPoint(perTick(tuning.runSpeed), std::min(fall, leap.fallSpeed)));
    return arc;
}

} // namespace tilestride
