#include "side_movement.h"

namespace tilestride {
namespace {

constexpr int iceSlowness = 5;
constexpr int wallSlideSlowness = 4;
/// Beside a slope he steps over this much, so that slopes which do not quite meet do not stop him.
constexpr int slopeLip = unitsPerCell / 8;

/// Calls `visit` with each rule that is left on the cells which his feet touch, and last on the cell of his centre.
template <typename Visit>
void forEachRuleUnderfoot(const Obstacles& obstacles, Point position, Visit visit)
{
    const auto visitCell = [&](Point cell) {
        const std::optional<Spot> spot = obstacles.world.locate(obstacles.level, cell);
        for (const Trigger& trigger :
             spot ? obstacles.world[spot->level].triggersAt(spot->cell) : std::span<const Trigger>())
            if (!obstacles.ledger.isGone(obstacles.world.thingOf(spot->level, trigger)))
                visit(*spot, obstacles.world[spot->level].rules[trigger.rule], cell == cellUnder(position));
    };
    const Box box = obstacles.hull.at(position);
    cellsUnder({{box.corner.x, box.end().y}, {box.size.x, 1}}).forEach([&](Point cell) {
        if (obstacles.blocks(cell, Direction::Down))
            visitCell(cell);
    });
    visitCell(cellUnder(position));
}

class Runner {
public:
    Runner(GameState& state, const Obstacles& obstacles, Input input, const Speeds& speeds)
        : m_state(state), m_hero(state.hero), m_obstacles(obstacles), m_speeds(speeds), m_input(input),
          m_direction(directionOf(input)), m_gravity(speeds.gravity())
    {
    }

    void move(std::span<const Deck> decks)
    {
        const int feetBefore = m_hero.position.y + m_obstacles.hull.below;
        const Underfoot ground =
            m_hero.grounded && m_hero.platform == none ? underfootAt(m_obstacles, m_hero.position) : Underfoot();
        if (const auto deck = std::ranges::find(decks, m_hero.platform, &Deck::platform); deck != decks.end()) {
            m_hero.position += sweep(m_obstacles, m_hero.position, {deck->motion.x, 0});
            m_hero.position += sweep(m_obstacles, m_hero.position, {0, deck->motion.y});
        }
        const bool onLadder = takeLadder();
        // Up jumps too, away from ladders, so that the arrows alone are enough to play.
        const bool jump = (m_input & ButtonJump) || m_direction.y < 0;
        const bool pressed = jump && !m_hero.jumpHeld && (!onLadder || (m_input & ButtonJump));
        m_hero.jumpHeld = jump;
        if (ground.launch > 0)
            throwUp(m_hero, ground.launch, m_speeds);
        if (!dash()) {
            if (!takeOff(pressed))
                riseOrFall();
            steer(ground.isIce);
        }
        m_hero.jumpBuffer = std::max(0, m_hero.jumpBuffer - 1);

        m_obstacles.throughLadders = m_hero.climbing;
        moveAcross(ground.drift * m_speeds.run / 2);
        const bool landed = moveUpOrDown();
        m_hero.platform = none;
        for (const Deck& deck : m_hero.climbing ? std::span<const Deck>() : decks)
            board(deck, feetBefore);
        settle(landed || m_hero.platform != none);
    }

private:
    /// Returns whether he is at one.
    bool takeLadder()
    {
        const auto isLadder = [&](int below) {
            return m_obstacles.passageAt(cellUnder(m_hero.position + Point{0, below})) == Passage::Ladder;
        };
        const int feet = m_obstacles.hull.below;
        const bool onLadder = isLadder(0) || isLadder(feet - 1) || (m_direction.y > 0 && isLadder(feet));
        const bool wasClimbing = m_hero.climbing;
        m_hero.climbing =
            onLadder && m_hero.dashLeft == 0 && (m_hero.climbing || (m_direction.y != 0 && m_hero.velocity.y >= 0));
        if (wasClimbing && !m_hero.climbing)
            m_hero.velocity.y = 0;
        return onLadder;
    }

    /// Returns whether he is in one.
    bool dash()
    {
        const bool held = (m_input & ButtonDash) != 0;
        if (!std::exchange(m_hero.dashHeld, held) && held && m_speeds.dash > 0 && !m_hero.dashSpent) {
            const int way = m_direction.x != 0 ? m_direction.x : m_hero.facing == Pose::Left ? -1 : 1;
            m_hero.velocity.x = way * ceilDiv(m_speeds.dash, dashTicks);
            m_hero.dashLeft = dashTicks;
            m_hero.dashSpent = true;
            m_hero.climbing = m_hero.thrown = false;
            m_hero.kickLeft = 0;
        }
        if (m_hero.dashLeft > 0)
            m_hero.velocity.y = 0;
        return m_hero.dashLeft > 0;
    }

    [[nodiscard]] bool touchesWall(int side) const
    {
        return m_speeds.wallJump != 0 && side != 0 && isAtWall(m_obstacles, m_hero.position, side);
    }

    bool takeOff(bool pressed)
    {
        if (pressed)
            m_hero.jumpBuffer = m_speeds.bufferTicks + 1;
        if (m_hero.jumpBuffer == 0 || (m_hero.thrown && -m_hero.velocity.y > m_speeds.jump()))
            return false;
        if (m_hero.footing == 0 && !m_hero.climbing) {
            if (const int wall = touchesWall(1) ? 1 : touchesWall(-1) ? -1 : 0; wall != 0) {
                m_hero.velocity.x = -wall * m_speeds.run;
                m_hero.kickLeft = kickTicks;
            } else if (pressed && m_hero.airJumpsUsed < m_speeds.airJumps) {
                ++m_hero.airJumpsUsed;
            } else {
                return false;
            }
        }
        m_hero.velocity.y = -m_speeds.jump();
        m_hero.climbing = m_hero.thrown = m_hero.grounded = false;
        m_hero.footing = m_hero.jumpBuffer = 0;
        return true;
    }

    void riseOrFall()
    {
        if (m_hero.climbing) {
            m_hero.velocity.y = m_direction.y * m_speeds.climb;
            return;
        }
        const bool cutShort = m_hero.velocity.y < 0 && !m_hero.jumpHeld && !m_hero.thrown;
        const int fastest = touchesWall(m_direction.x) ? ceilDiv(m_speeds.fall(), wallSlideSlowness) : m_speeds.fall();
        m_hero.velocity.y =
            std::min(fastest, m_hero.velocity.y + (cutShort ? m_gravity * m_speeds.jumpCutPercent / 100 : m_gravity));
    }

    void steer(bool onIce)
    {
        if (m_hero.kickLeft > 0) {
            --m_hero.kickLeft;
            return;
        }
        const Grip grip = gripOf(m_speeds, onIce);
        m_hero.velocity.x =
            towards(m_hero.velocity.x, m_direction.x * (m_hero.climbing ? m_speeds.climb : m_speeds.run),
                    m_direction.x != 0 ? grip.acceleration : grip.friction);
    }

    [[nodiscard]] bool isBySlope(Point position, int reach) const
    {
        const Box box = m_obstacles.hull.at(position);
        return m_obstacles.meetsShapes() &&
               m_obstacles.hasSlopeIn({{box.corner.x - reach, box.end().y - 1}, {box.size.x + 2 * reach, reach + 2}});
    }

    /// No slope is steeper than one in one, so he rises or sinks by no more than he goes across.
    void moveAcross(int drift)
    {
        const int distance = m_hero.velocity.x + drift;
        for (int left = distance; left != 0;) {
            const int part = m_obstacles.meetsShapes() ? std::clamp(left, -2 * slopeLip, 2 * slopeLip) : left;
            const int rise = std::max(std::abs(part) + 2, slopeLip);
            const Point from = m_hero.position;
            const bool bySlope = isBySlope(from, rise);
            Point to = from + sweep(m_obstacles, from, {part, 0});
            if (bySlope && to.x != from.x + part) {
                Point over = from + sweep(m_obstacles, from, {0, -rise});
                over += sweep(m_obstacles, over, {part, 0});
                over += sweep(m_obstacles, over, {0, from.y - over.y});
                to = std::abs(over.x - from.x) > std::abs(to.x - from.x) ? over : to;
            }
            if (bySlope && m_hero.grounded && m_hero.velocity.y >= 0)
                if (const Point down = sweep(m_obstacles, to, {0, rise + 1}); down.y <= rise)
                    to += down;
            m_hero.position = to;
            if (to.x != from.x + part) {
                m_hero.velocity.x = 0;
                m_hero.dashLeft = std::min(m_hero.dashLeft, 1);
                return;
            }
            left -= part;
        }
    }

    /// Returns whether he has landed.
    bool moveUpOrDown()
    {
        if (m_hero.dashLeft > 0)
            return sweep(m_obstacles, m_hero.position, {0, 1}).isNull();
        const Point motion = sweep(m_obstacles, m_hero.position, {0, m_hero.velocity.y});
        m_hero.position += motion;
        return motion.y != m_hero.velocity.y && std::exchange(m_hero.velocity.y, 0) > 0;
    }

    void board(const Deck& deck, int feetBefore)
    {
        const Point lift{0, deck.middle.y - m_obstacles.hull.below - m_hero.position.y};
        if (feetBefore > deck.middle.y - deck.motion.y || lift.y > 0 ||
            !deck.isUnder(m_hero.position.x, m_obstacles.hull) || sweep(m_obstacles, m_hero.position, lift) != lift)
            return;
        m_hero.position += lift;
        m_hero.velocity.y = 0;
        m_hero.platform = deck.platform;
    }

    void settle(bool grounded)
    {
        m_hero.grounded = grounded;
        m_hero.footing = grounded ? std::max(1, m_speeds.coyoteTicks) : std::max(0, m_hero.footing - 1);
        m_hero.thrown &= m_hero.velocity.y < 0;
        if (m_hero.dashLeft > 0 && --m_hero.dashLeft == 0)
            m_hero.velocity.x = std::clamp(m_hero.velocity.x, -m_speeds.run, m_speeds.run);
        if (grounded || m_hero.climbing) {
            m_hero.airJumpsUsed = m_hero.kickLeft = 0;
            m_hero.dashSpent = m_hero.dashLeft > 0;
        }
        if (!grounded || m_hero.platform != none)
            return;
        std::vector<Crumb> trodden;
        forEachRuleUnderfoot(m_obstacles, m_hero.position, [&](Spot spot, const Rule& rule, bool isHisCell) {
            if (rule.crumbles > 0 && !isHisCell && std::ranges::count(m_state.crumbs, spot, &Crumb::spot) == 0)
                trodden.push_back({spot, rule.crumbles});
        });
        m_state.crumbs.insert(m_state.crumbs.end(), trodden.begin(), trodden.end());
    }

    GameState& m_state;
    Hero& m_hero;
    Obstacles m_obstacles;
    const Speeds& m_speeds;
    Input m_input;
    Point m_direction;
    int m_gravity;
};

} // namespace

void runAndJump(GameState& state, Obstacles obstacles, Input input, const Speeds& speeds, std::span<const Deck> decks)
{
    Runner(state, obstacles, input, speeds).move(decks);
}

void throwUp(Hero& hero, int height, const Speeds& speeds)
{
    const int gravity = speeds.gravity();
    const auto risesEnough = [&](std::int64_t speed) {
        return speed * (speed - gravity) >= std::int64_t{2} * gravity * height;
    };
    hero.velocity.y = -firstWhere(gravity, 2 * (height + gravity), risesEnough);
    hero.thrown = true;
    hero.climbing = hero.grounded = hero.dashSpent = false;
    hero.footing = hero.airJumpsUsed = hero.dashLeft = 0;
    hero.velocity.x = std::clamp(hero.velocity.x, -speeds.run, speeds.run);
}

bool isAtWall(const Obstacles& obstacles, Point position, int side)
{
    const Point beside = cellUnder(position + Point{side * (obstacles.hull.halfWidth + 1), 0});
    return obstacles.world.locate(obstacles.level, beside) && sweep(obstacles, position, {side, 0}).isNull();
}

Underfoot underfootAt(const Obstacles& obstacles, Point position)
{
    Underfoot ground;
    forEachRuleUnderfoot(obstacles, position, [&](Spot, const Rule& rule, bool isHisCell) {
        ground.isIce |= rule.slides;
        ground.crumbles |= rule.crumbles > 0 && !isHisCell;
        if (offsetOf(rule.carries).x != 0)
            ground.drift = offsetOf(rule.carries).x;
        if (!isHisCell)
            ground.launch = std::max(ground.launch, rule.launches);
    });
    return ground;
}

Grip gripOf(const Speeds& speeds, bool onIce)
{
    const int slowness = onIce ? iceSlowness : 1;
    return {std::max(1, speeds.run / (speeds.accelerationTicks * slowness)),
            std::max(1, speeds.run / (speeds.frictionTicks * slowness))};
}

} // namespace tilestride
