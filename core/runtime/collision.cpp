#include "collision.h"

namespace tilestride {
namespace {

/// The work is done as if the motion were along x.
Point turned(Point point, bool vertical)
{
    return vertical ? Point{point.y, point.x} : point;
}

int sweepCells(const Obstacles& obstacles, const Box& box, int distance, Direction direction)
{
    const bool vertical = offsetOf(direction).y != 0;
    const int sign = distance < 0 ? -1 : 1;
    const int front = sign > 0 ? box.end().x - 1 : box.corner.x;
    const int firstRow = floorDiv(box.corner.y, unitsPerCell);
    const int lastRow = floorDiv(box.end().y - 1, unitsPerCell);
    const int lastColumn = floorDiv(front + distance, unitsPerCell);
    for (int column = floorDiv(front, unitsPerCell); column != lastColumn;) {
        column += sign;
        for (int row = firstRow; row <= lastRow; ++row)
            if (const Point cell = turned({column, row}, vertical);
                obstacles.blocks(cell, direction) && obstacles.at(cell, direction).kind != Obstacle::Shaped)
                return (sign > 0 ? column * unitsPerCell - 1 : (column + 1) * unitsPerCell) - front;
    }
    return distance;
}

int sweepShapes(const Obstacles& obstacles, const Box& box, int distance, bool vertical)
{
    const Box swept{box.corner + Point{std::min(0, distance), 0}, box.size + Point{std::abs(distance), 0}};
    cellsUnder(swept).forEach([&](Point cell) {
        const Slabs* shape = obstacles.shapeAt(turned(cell, vertical));
        const Box within{box.corner - cell * unitsPerCell, box.size};
        for (const Slab& slab : shape ? std::span(*shape) : std::span<const Slab>()) {
            const auto span = slab.spanAlong(vertical, within.corner.y, within.end().y);
            if (span && distance > 0 && span->first >= within.end().x)
                distance = std::min(distance, span->first - within.end().x);
            else if (span && distance < 0 && span->second <= within.corner.x)
                distance = std::max(distance, span->second - within.corner.x);
        }
    });
    return distance;
}

} // namespace

Obstacle Obstacles::at(Point cell, Direction direction) const
{
    return isBare(cell) ? Obstacle() : obstacleAt(world, ledger, level, cell, direction, {.allOpen = allOpen});
}

bool Obstacles::blocks(Point cell, Direction direction) const
{
    if (isBare(cell))
        return false;
    if (const Obstacle obstacle = at(cell, direction); obstacle.kind != Obstacle::Free)
        return obstacle.stops() || !pushes;
    if (!here.isSideOn() || direction != Direction::Down)
        return false;
    const Passage passage = passageAt(cell);
    if (passage == Passage::Platform)
        return std::ranges::none_of(
            crumbs, [&](const Crumb& crumb) { return crumb.hasFallen() && crumb.spot == world.locate(level, cell); });
    return passage == Passage::Ladder && !throughLadders &&
           passageAt(neighbourOf(cell, Direction::Up)) != Passage::Ladder;
}

bool Obstacles::fill(const Box& box) const
{
    bool filled = false;
    cellsUnder(box).forEach([&](Point cell) {
        const Obstacle::Kind kind = at(cell, Direction::Down).kind;
        filled |= kind != Obstacle::Free && kind != Obstacle::Ledge && kind != Obstacle::Shaped;
        const Box within{box.corner - cell * unitsPerCell, box.size};
        for (const Slab& slab : kind == Obstacle::Shaped ? std::span(*shapeAt(cell)) : std::span<const Slab>())
            if (const auto span = slab.spanAlong(true, within.corner.x, within.end().x))
                filled |= span->first < within.end().y && span->second > within.corner.y;
    });
    return filled;
}

bool Obstacles::hasSlopeIn(const Box& box) const
{
    bool found = false;
    cellsUnder(box).forEach([&](Point cell) {
        const Slabs* shape = shapeAt(cell);
        found |= shape && std::ranges::any_of(*shape, &Slab::slants);
    });
    return found;
}

Point sweep(const Obstacles& obstacles, Point position, Point motion)
{
    if (motion.isNull())
        return {};
    const bool vertical = motion.y != 0;
    const Box upright = obstacles.hull.at(position);
    const Box box{turned(upright.corner, vertical), turned(upright.size, vertical)};
    int distance = sweepCells(obstacles, box, turned(motion, vertical).x, directionAlong(motion));
    if (distance != 0 && obstacles.meetsShapes())
        distance = sweepShapes(obstacles, box, distance, vertical);
    return turned({distance, 0}, vertical);
}

Obstacles obstaclesOf(const World& world, const GameState& state, bool allOpen)
{
    const CompiledLevel& level = world[state.level()];
    return {world, state.ledger, state.level(), hullIn(level, speedsIn(level, state.ledger)), state.crumbs, allOpen};
}

} // namespace tilestride
