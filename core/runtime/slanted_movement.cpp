#include "slanted_movement.h"
#include <utility>

namespace tilestride {
namespace {

constexpr int toASide = unitsPerCell / 2;
/// How far he gets towards a wall. Less than a quarter would close the gap between two walls of a hexagon.
constexpr int towardsAWall = unitsPerCell * 5 / 16;
/// Any faster, and he could miss the side of a hexagon that he is heading for.
constexpr int fastestOnSlant = unitsPerCell / 4;
/// Two fingers do not come down in one tick.
constexpr int patienceTicks = 4;

class SlantedMover {
public:
    SlantedMover(GameState& state, const Obstacles& obstacles, bool flies, int speed)
        : m_state(state), m_hero(state.hero), m_obstacles(obstacles), m_tiling(obstacles.here.tiling()), m_flies(flies),
          m_speed(std::min(speed, fastestOnSlant)), m_cell(m_hero.cell()), m_offset(m_hero.position - middleOf(m_cell))
    {
    }

    void walk(Point keys)
    {
        const Direction pressed = directionOfSigns(keys);
        const Point motion = motionFor(pressed);
        Point offset = m_offset + motion;
        face(m_offset + motion * 4, motion);
        if (m_tiling.has(pressed) && kindOf(m_cell, pressed) == Obstacle::LooseBlock &&
            progress(offset, pressed) >= towardsAWall)
            return beginStep(pressed);
        // Getting away from one wall may take him towards the next.
        for (int round = 0; round < 2; ++round) {
            for (const Direction side : m_tiling.directions()) {
                const int excess =
                    progress(offset, side) - std::max(towardsAWall, progress(m_offset, side) - m_speed / 2);
                if (excess > 0 && kindOf(m_cell, side) != Obstacle::Free)
                    offset = offset - share(strideOf(m_tiling, side), excess, unitsPerCell);
            }
        }
        if ((offset.x - m_offset.x) * motion.x + (offset.y - m_offset.y) * motion.y <= 0)
            return;
        Direction crossed = m_tiling.has(pressed) ? pressed : waysPast(pressed).front();
        const auto pastSide = [&](Direction side) {
            return progress(offset, side) > toASide && kindOf(m_cell, side) == Obstacle::Free ? progress(offset, side)
                                                                                              : 0;
        };
        for (const Direction side : m_tiling.directions())
            crossed = pastSide(side) > pastSide(crossed) ? side : crossed;
        goTo(offset, pastSide(crossed) > 0 ? crossed : Direction::None);
    }

    void step(Point keys)
    {
        const bool isSure = (keys.x != 0 && keys.y != 0) || (m_hero.moving && keys == m_hero.aim && !keys.isNull());
        if (!isSure && m_hero.aimTicks == 0) {
            m_hero.aimTicks = keys.isNull() ? 0 : patienceTicks;
            m_hero.aim = m_hero.moving ? Point() : keys; // A key that is only let go late is no tap.
            return;
        }
        if (!isSure && --m_hero.aimTicks > 0)
            return;
        m_hero.aimTicks = 0;
        m_hero.aim = keys.isNull() ? m_hero.aim : keys;
        const Direction pressed = directionOfSigns(m_hero.aim);
        if (pressed == Direction::None)
            return;
        const auto [first, second] = m_tiling.has(pressed) ? std::array{pressed, pressed} : waysPast(pressed);
        m_hero.heading = first;
        // Only keys that point at a block push it.
        if (const Obstacle::Kind kind = kindOf(m_cell, first);
            kind != Obstacle::Free && (kind != Obstacle::LooseBlock || first != pressed))
            return;
        beginStep(first);
        m_hero.thenGoing = first != pressed && m_tiling.isDiamond() ? second : Direction::None;
    }

    void glide()
    {
        const Direction side = m_tiling.directionBetween(m_cell, *m_hero.glidingTo);
        const Point target = share(strideOf(m_tiling, side), 1, 2);
        const int rest = lengthOf(target - m_offset);
        if (rest > m_speed * 3 / 2)
            return goTo(m_offset + share(target - m_offset, m_speed, rest), Direction::None);
        if (side == Direction::None) {
            goTo({}, side);
            return goOnFromMiddle();
        }
        if (const Obstacle::Kind kind = kindOf(m_cell, side);
            kind == Obstacle::Free || (kind == Obstacle::LooseBlock && m_hero.pushing == side))
            return goTo(target, side);
        // The cell ahead was painted over.
        m_hero.glidingTo = m_cell;
        m_state.stance.carried = m_hero.pushing = m_hero.thenGoing = Direction::None;
    }

private:
    [[nodiscard]] static Point share(Point whole, int part, int of)
    {
        return {whole.x * part / of, whole.y * part / of};
    }
    [[nodiscard]] int progress(Point offset, Direction side) const { return progressTowards(m_tiling, offset, side); }

    [[nodiscard]] int lengthOf(Point way) const
    {
        int length = 0;
        for (const Direction side : m_tiling.directions())
            length = std::max(length, progress(way, side));
        return length;
    }

    [[nodiscard]] Obstacle::Kind kindOf(Point from, Direction side) const
    {
        const Point next = m_tiling.neighbourOf(from, side);
        if (m_flies)
            return m_obstacles.here.contains(next) ? Obstacle::Free : Obstacle::Wall;
        return m_obstacles.at(next, side).kind;
    }

    [[nodiscard]] Point motionFor(Direction pressed) const
    {
        // In whole quarters of a stride, he keeps exactly to its line.
        if (m_tiling.has(pressed))
            return share(strideOf(m_tiling, pressed), 4, unitsPerCell) * (m_speed / 4);
        return offsetOf(pressed) * (m_speed * (m_tiling.isHexagonal() ? 866 : 707) / 1000);
    }

    /// The two sides between which a direction points, the better one first. If they are alike, they take turns.
    [[nodiscard]] std::array<Direction, 2> waysPast(Direction pressed) const
    {
        std::array ways{veered(pressed, 1), veered(pressed, -1)};
        const Point axial = m_tiling.axialOf(m_cell);
        if ((axial.x + axial.y) % 2 != 0)
            std::swap(ways[0], ways[1]);
        const auto merit = [&](Direction first, Direction second) {
            const Point between = m_tiling.neighbourOf(m_cell, first);
            if (kindOf(m_cell, first) != Obstacle::Free)
                return 0;
            const bool isPlain = !m_obstacles.here.groundAt(between).mayTrigger;
            return 1 + (m_obstacles.passageAt(between) == Passage::Hazard ? 0 : 4) +
                   (kindOf(between, second) == Obstacle::Free ? 2 : 0) + (isPlain ? 1 : 0);
        };
        if (merit(ways[1], ways[0]) > merit(ways[0], ways[1]))
            std::swap(ways[0], ways[1]);
        return ways;
    }

    void face(Point ahead, Point motion)
    {
        m_hero.heading = Direction::None;
        for (const Direction side : m_tiling.directions())
            if (progress(motion, side) > 0 && progress(motion, side) == lengthOf(motion) &&
                (m_hero.heading == Direction::None || progress(ahead, side) > progress(ahead, m_hero.heading)))
                m_hero.heading = side;
    }

    void beginStep(Direction side)
    {
        m_hero.glidingTo = m_tiling.neighbourOf(m_cell, side);
        m_hero.pushing = kindOf(m_cell, side) == Obstacle::LooseBlock ? side : Direction::None;
    }

    void goOnFromMiddle()
    {
        stopIfBlocked(m_obstacles.world, m_state.stance, m_state.ledger);
        const Direction second = std::exchange(m_hero.thenGoing, Direction::None);
        const Direction side = m_state.stance.carried != Direction::None ? m_state.stance.carried : second;
        m_hero.pushing = Direction::None;
        m_hero.glidingTo.reset();
        if (side != Direction::None && kindOf(m_cell, side) == Obstacle::Free)
            beginStep(side);
    }

    /// `offset` counts from the middle of the cell that he leaves by `side`, if any.
    void goTo(Point offset, Direction side)
    {
        offset = offset - strideOf(m_tiling, side);
        m_hero.position =
            middleOf(m_tiling.neighbourOf(m_cell, side)) +
            Point{std::clamp(offset.x, -toASide, toASide - 1), std::clamp(offset.y, -toASide, toASide - 1)};
    }

    GameState& m_state;
    Hero& m_hero;
    const Obstacles& m_obstacles;
    const Tiling& m_tiling;
    bool m_flies;
    int m_speed;
    Point m_cell;
    Point m_offset; ///< From its middle.
};

} // namespace

int progressTowards(const Tiling& tiling, Point offset, Direction direction)
{
    const Point along{offset.x * offsetOf(direction).x, offset.y * offsetOf(direction).y};
    if (!tiling.isHexagonal() || !isDiagonal(direction))
        return along.x + along.y;
    return tiling.byColumns ? along.x + along.y / 2 : along.x / 2 + along.y;
}

int gapBetween(const Tiling& tiling, Point one, Point other)
{
    const Point cells = tiling.axialOf(cellUnder(other)) - tiling.axialOf(cellUnder(one));
    const Point way = strideOf(tiling, Direction::DownRight) * cells.x +
                      strideOf(tiling, Direction::DownLeft) * cells.y + (other - middleOf(cellUnder(other))) -
                      (one - middleOf(cellUnder(one)));
    int gap = 0;
    for (const Direction side : tiling.directions())
        gap = std::max(gap, progressTowards(tiling, way, side));
    return gap;
}

void moveOnSlant(GameState& state, const Obstacles& obstacles, Point keys, Movement movement, int speed)
{
    SlantedMover mover(state, obstacles, movement == Movement::Fly, speed);
    if (!state.hero.glidingTo && movement == Movement::Step)
        mover.step(keys);
    else if (!state.hero.glidingTo && !keys.isNull())
        mover.walk(keys);
    if (state.hero.glidingTo)
        mover.glide();
}

} // namespace tilestride
