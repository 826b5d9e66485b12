#pragma once

#include "rules.h"

namespace tilestride {

enum Button : unsigned {
    ButtonLeft = 1,
    ButtonRight = 2,
    ButtonUp = 4,
    ButtonDown = 8,
    ButtonJump = 16,
    ButtonNoClip = 32, ///< Held for as long as no-clip is on, so that a replay has it too.
    ButtonDash = 64,
};

/// The buttons that are held during one tick.
using Input = unsigned;

[[nodiscard]] constexpr Input buttonOf(Direction direction)
{
    const Point way = offsetOf(direction);
    return (way.x < 0 ? ButtonLeft : 0U) | (way.x > 0 ? ButtonRight : 0U) | (way.y < 0 ? ButtonUp : 0U) |
           (way.y > 0 ? ButtonDown : 0U);
}

[[nodiscard]] constexpr Point directionOf(Input input)
{
    return {(input & ButtonRight ? 1 : 0) - (input & ButtonLeft ? 1 : 0),
            (input & ButtonDown ? 1 : 0) - (input & ButtonUp ? 1 : 0)};
}

struct Hero {
    Point position; ///< Of his centre.
    Point velocity; ///< In units a tick.
    Pose facing = Pose::Down;
    bool moving = false;
    bool climbing = false;
    bool jumpHeld = false;
    bool grounded = false;
    bool thrown = false; ///< By a spring, so that letting go of the jump does not cut his rise short.
    bool dashHeld = false;
    bool dashSpent = false;
    int footing = 0;    ///< The ticks for which he may still jump.
    int jumpBuffer = 0; ///< The ticks for which a jump that he has asked for is kept.
    int airJumpsUsed = 0;
    int dashLeft = 0;    ///< In ticks.
    int kickLeft = 0;    ///< The ticks for which a wall jump takes him away from the wall.
    int platform = none; ///< The moving one that carries him.
    /// While he pushes a block, or ice or a conveyor has him, he goes to the middle of this cell and heeds no button.
    std::optional<Point> glidingTo;
    Direction pushing = Direction::None;
    /// The rest is for cells that are no squares.
    Direction heading = Direction::None;   ///< The side that he faces.
    Direction thenGoing = Direction::None; ///< The second of two steps that take him past a corner.
    Point aim;                             ///< The keys of his last step, or the one that he is about to follow.
    int aimTicks = 0;                      ///< For how long he still waits for a second key.

    [[nodiscard]] Point cell() const { return cellUnder(position); }
    bool operator==(const Hero&) const = default;
};

struct Mob {
    int home = none; ///< Among its level's.
    Point position;
    Point goingTo;
    Point heading;

    bool operator==(const Mob&) const = default;
};

/// A crumbling platform that the hero has trodden on.
struct Crumb {
    static constexpr int ticksAway = 3 * ticksPerSecond;

    Spot spot;
    int ticksLeft = 0; ///< Until it falls. It goes on counting down until it is back.

    [[nodiscard]] bool hasFallen() const { return ticksLeft <= 0; }
    bool operator==(const Crumb&) const = default;
};

struct GameState {
    Stance stance; ///< Its cell is the one under the hero's centre.
    Ledger ledger;
    Hero hero;
    std::int64_t tick = 0;
    Happening happening = Happening::Nothing; ///< During the last tick. Once it is Finished, ticks change nothing.
    Spot touched;                             ///< The door, hazard or goal that made it happen.
    bool withMobs = false;
    std::vector<Mob> mobs;
    std::vector<Crumb> crumbs;
    int deaths = 0;
    std::int64_t safeUntil = 0; ///< Mobs do no harm before this tick, so that one on the entry is no trap.

    [[nodiscard]] int level() const { return stance.level; }
    [[nodiscard]] bool isFinished() const { return happening == Happening::Finished; }
    bool operator==(const GameState&) const = default;
};

} // namespace tilestride
