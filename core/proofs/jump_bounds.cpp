#include "core/proofs/jump_bounds.h"

#include "core/runtime/side_movement.h"

#include <tsl/robin_set.h>

#include <cmath>
#include <deque>

namespace tilestride {
namespace {

double distanceInTicks(double ticks, double gravity)
{
    return gravity * ticks * (ticks + 1) / 2;
}

double ticksToFall(double depth, double gravity, double fastest)
{
    const double speedingUp = std::floor(fastest / gravity);
    const double beyond = depth - distanceInTicks(speedingUp, gravity);
    return beyond > 0 ? speedingUp + beyond / fastest : (std::sqrt(1 + 8 * depth / gravity) - 1) / 2;
}

int gapAcross(const Box& one, const Box& other)
{
    return std::max({0, other.corner.x - one.end().x + 1, one.corner.x - other.end().x + 1});
}

/// Floods the cells that the bound allows. Without a jump in the air, he never rises once he has sunk.
class AimFinder {
public:
    AimFinder(const Flight& atRest, const Takeoffs& takeoffs, FlightLog& log)
        : m_scene(atRest.scene()), m_obstacles(atRest.obstacles()), m_speeds(atRest.speeds()), m_hero(atRest.hero()),
          m_places(takeoffs.places), m_log(log)
    {
        const bool isAtAWall = m_speeds.wallJump != 0 && (isAtWall(m_obstacles, m_hero.position, -1) ||
                                                          isAtWall(m_obstacles, m_hero.position, 1));
        m_hero.footing = takeoffs.hasEdge || takeoffs.crumbles             ? m_hero.footing
                         : m_hero.grounded || m_hero.climbing || isAtAWall ? 1
                                                                           : 0;
        m_hero.position.y = m_places.corner.y;
        visit({atRest.hero().cell()});
        if (takeoffs.crumbles)
            visit({neighbourOf(atRest.hero().cell(), Direction::Down), true});
    }

    std::vector<Aim> run()
    {
        for (; !m_waiting.empty(); m_waiting.pop_front(), ++m_log.ticks) {
            const Visit from = m_waiting.front();
            addAimsAt(from);
            for (const Direction direction : directions)
                if (direction != Direction::Up || !from.hasSunk)
                    stepFrom(from, direction);
        }

        return std::move(m_aims);
    }

private:
    struct Visit {
        Point cell;
        bool hasSunk = false;
        bool isStrong = false;
    };

    [[nodiscard]] static Box boxOf(Point cell) { return {cell * unitsPerCell, {unitsPerCell, unitsPerCell}}; }
    [[nodiscard]] bool isWall(Point cell) const
    {
        const Obstacle::Kind kind = m_obstacles.at(cell, Direction::Down).kind;
        return kind != Obstacle::Free && kind != Obstacle::Shaped && kind != Obstacle::Ledge;
    }
    [[nodiscard]] bool isWithinBound(const Box& box) const
    {
        return gapAcross(m_places, box) <= farthestAt(m_speeds, m_hero, box.end().y - 1);
    }

    void visit(Visit next)
    {
        const auto keyOf = [&](bool hasSunk, bool isStrong) {
            return hashOf(hasSunk * 2 + isStrong, next.cell.x, next.cell.y);
        };
        if (!m_seen.contains(keyOf(false, false)) && m_seen.insert(keyOf(next.hasSunk, next.isStrong)).second) {
            m_waiting.push_back(next);
            m_log.cover({next.cell, {1, 1}});
        }
    }

    void add(Aim::Kind kind, Spot spot, std::uint64_t detail, bool isStrong, const Box& box, bool isHint = false)
    {
        const Aim aim{Aim::keyOf(kind, spot, detail, isStrong), box, isHint};
        if (!m_seen.contains(aim.key) && isWithinBound(box) && (kind == Aim::Death || m_seen.insert(aim.key).second))
            m_aims.push_back(aim);
    }

    void stepFrom(const Visit& from, Direction direction)
    {
        const Point cell = neighbourOf(from.cell, direction);
        const Obstacle obstacle = m_obstacles.at(cell, direction);
        if (obstacle.kind != Obstacle::Shaped && m_obstacles.blocks(cell, direction))
            return;
        Box box = boxOf(cell);
        if (isWall(neighbourOf(cell, Direction::Down))) {
            box.size.y -= m_obstacles.hull.below - 1;
            if (m_speeds.height > unitsPerCell && isWall(neighbourOf(cell, Direction::Up)))
                return;
        }
        if (!isWithinBound(box))
            return;
        const int level = m_obstacles.level;
        const Spot spot = m_scene.world.locate(level, cell).value_or(Spot{level, cell});
        const CellKind kind = m_scene.kindOf(spot);
        const bool goesOtherwise = spot.level != level && !m_scene.areAlike(level, spot.level);
        if (kind == CellKind::Deadly)
            return add(Aim::Death, {}, 0, from.isStrong, box);
        if (kind != CellKind::Plain || goesOtherwise)
            add(Aim::Entry, spot, 0, from.isStrong, box);
        if (kind == CellKind::Ends || goesOtherwise)
            return;
        if (throwsHim(spot))
            return add(Aim::Entry, spot, 0, from.isStrong, box);
        const bool mayRiseAgain =
            m_hero.airJumpsUsed < m_speeds.airJumps || cell.y * unitsPerCell <= m_places.end().y + unitsPerCell;
        visit({cell, from.hasSunk || (direction == Direction::Down && !mayRiseAgain),
               from.isStrong || kind == CellKind::Strong});
    }

    [[nodiscard]] bool throwsHim(Spot spot) const
    {
        const CompiledLevel& level = m_scene.world[spot.level];
        return std::ranges::any_of(level.triggersAt(spot.cell), [&](const Trigger& trigger) {
            return level.rules[trigger.rule].launches > 0 &&
                   !m_scene.ledger.isGone(m_scene.world.thingOf(spot.level, trigger));
        });
    }

    /// The lowest height at which he may rest on a cell with his centre in a column. Nothing, if there is no room.
    [[nodiscard]] std::optional<int> restOn(Point floor, int column) const
    {
        const Hull& hull = m_obstacles.hull;
        const Slabs* shape = m_obstacles.shapeAt(floor);
        if (!shape && !m_obstacles.blocks(floor, Direction::Down) &&
            !(m_scene.allOpen && m_scene.isLock(m_obstacles.level, floor)))
            return std::nullopt;
        const Point corner = floor * unitsPerCell;
        const int top = corner.y - hull.below;
        if (!shape && !m_obstacles.meetsShapes() && m_speeds.height <= unitsPerCell)
            return isWall(neighbourOf(floor, Direction::Up)) ? std::nullopt : std::optional(top);
        std::optional<int> lowest;
        static const Slabs whole(1);
        for (const Slab& slab : shape ? *shape : whole) {
            for (int x = column * unitsPerCell; x <= (column + 1) * unitsPerCell; x += unitsPerCell / 8) {
                const auto span = slab.spanAlong(true, x - corner.x - hull.halfWidth, x - corner.x + hull.halfWidth);
                if (span && (!lowest || top + span->first > *lowest) &&
                    !m_obstacles.fill(hull.at({x, top + span->first})))
                    lowest = top + span->first;
            }
        }
        return lowest;
    }

    void addFloor(const Visit& at, Point floor)
    {
        const std::optional<Spot> spot = m_scene.world.locate(m_obstacles.level, floor);
        if (!spot || m_seen.contains(Aim::keyOf(Aim::Floor, *spot, 0, at.isStrong)))
            return;
        const Box across = boxOf(floor).grownBy({m_obstacles.hull.halfWidth - 1, 0});
        if (const std::optional<int> y = restOn(floor, at.cell.x))
            add(Aim::Floor, *spot, 0, at.isStrong, {{across.corner.x, *y}, {across.size.x, 1}});
    }

    /// It matters how many air jumps he has left there, and whether the dash.
    void addWall(Spot spot, int side, bool isStrong, const Box& box)
    {
        for (int used = m_hero.airJumpsUsed; used <= m_speeds.airJumps; ++used) {
            for (const bool dashed : {false, true}) {
                Hero sparing = m_hero;
                sparing.airJumpsUsed += m_speeds.airJumps - used;
                sparing.dashSpent |= !dashed;
                if ((dashed ? m_speeds.dash > 0 : !m_hero.dashSpent) &&
                    gapAcross(m_places, box) <= farthestAt(m_speeds, sparing, box.end().y - 1))
                    add(Aim::Wall, spot, Aim::wallWith(side, used, dashed), isStrong, box,
                        used < m_speeds.airJumps || (m_speeds.dash > 0 && !dashed));
            }
        }
    }

    void addAimsAt(const Visit& at)
    {
        const Point below = neighbourOf(at.cell, Direction::Down);
        const bool mayOverhang = !m_obstacles.blocks(below, Direction::Down) || m_obstacles.shapeAt(below);
        for (int side = mayOverhang ? -1 : 0; side <= (mayOverhang ? 1 : 0); ++side) {
            addFloor(at, below + Point{side, 0});
            if (m_obstacles.meetsShapes() && m_obstacles.shapeAt(at.cell + Point{side, 0}))
                addFloor(at, at.cell + Point{side, 0});
        }
        const std::optional<Spot> spot = m_scene.world.locate(m_obstacles.level, at.cell);
        if (!spot)
            return;
        const Box box = boxOf(at.cell);
        if (m_scene.world[spot->level].passageAt(spot->cell) == Passage::Ladder)
            add(Aim::Ladder, *spot, 0, at.isStrong, box);
        for (const int side : {-1, 1}) {
            const Point beside = at.cell + Point{side, 0};
            if (m_speeds.wallJump != 0 && mayOverhang && isWall(beside) &&
                m_scene.world.locate(m_obstacles.level, beside)) {
                const int x =
                    side < 0 ? box.corner.x + m_obstacles.hull.halfWidth : box.end().x - m_obstacles.hull.halfWidth;
                addWall(*spot, side, at.isStrong, {{x, box.corner.y}, {1, unitsPerCell}});
            }
        }
        for (const Stop& stop : m_scene.stopsAt(*spot)) {
            const int reach = stop.deck.halfWidth + m_obstacles.hull.halfWidth - 1;
            const Point corner =
                stop.deck.middle + (at.cell - spot->cell) * unitsPerCell - Point{reach, m_obstacles.hull.below};
            add(Aim::Deck, {spot->level, {stop.platform, stop.index}}, 0, at.isStrong, {corner, {2 * reach + 1, 1}});
        }
    }

    const SideScene& m_scene;
    Obstacles m_obstacles;
    const Speeds& m_speeds;
    Hero m_hero;
    Box m_places;
    FlightLog& m_log;
    std::deque<Visit> m_waiting;
    tsl::robin_set<std::uint64_t, SearchHash> m_seen; ///< Visits and aims.
    std::vector<Aim> m_aims;
};

} // namespace

double farthestAt(const Speeds& speeds, const Hero& hero, int y)
{
    const double gravity = speeds.gravity();
    const double jumpRise = distanceInTicks(speeds.jumpTicks, gravity);
    const int jumps = std::max(0, speeds.airJumps - hero.airJumpsUsed);
    const bool dashes = speeds.dash > 0 && !hero.dashSpent;
    double ticks = 2; // One at the top, and the one in which he goes across before he sinks.
    double top = hero.position.y;
    double highest = top;
    if (hero.footing > 0 && -hero.velocity.y <= speeds.jump()) {
        ticks += hero.footing + speeds.jumpTicks;
        highest = top -= jumpRise;
    } else if (const double rising = std::floor(-hero.velocity.y / gravity); rising >= 0) {
        ticks += rising;
        highest = top -= rising * -hero.velocity.y - distanceInTicks(rising, gravity);
    } else { // As if he had fallen from rest.
        const double fallen = std::floor(hero.velocity.y / gravity);
        ticks -= fallen;
        top -= distanceInTicks(fallen, gravity);
    }
    if (y < highest - jumps * jumpRise)
        return -1;
    // He stays up longest if he falls equally far after each jump and dash.
    const int falls = 1 + jumps + (dashes ? 1 : 0);
    ticks += jumps * (speeds.jumpTicks + 1) + falls - 1 +
             falls * ticksToFall((y - top + jumps * jumpRise) / falls, gravity, speeds.fall());
    const int dashing = dashes ? dashTicks : hero.dashLeft;
    return ticks * speeds.run + dashing * ceilDiv(speeds.dash, dashTicks);
}

bool mayGetTo(const Speeds& speeds, Hero hero, Point position, const Box& box)
{
    hero.position = position;
    return gapAcross({position, {1, 1}}, box) <= farthestAt(speeds, hero, box.end().y - 1);
}

std::vector<Aim> aimsFrom(const Flight& atRest, const Takeoffs& takeoffs, FlightLog& log)
{
    return AimFinder(atRest, takeoffs, log).run();
}

} // namespace tilestride
