#include "core/runtime/collision.h"

namespace tilestride {

Passage Obstacles::passageAt(Point cell) const
{
    const std::optional<Spot> spot = world.locate(level, cell);
    return spot ? world[spot->level].passageAt(spot->cell) : Passage::Unset;
}

Obstacle Obstacles::at(Point cell, Direction direction) const
{
    return obstacleAt(world, ledger, level, cell, direction);
}

bool Obstacles::blocks(Point cell, Direction direction) const
{
    if (const Obstacle obstacle = at(cell, direction); obstacle.kind != Obstacle::Free)
        return obstacle.stops() || !pushes;
    if (!world[level].isSideOn() || direction != Direction::Down)
        return false;
    const Passage passage = passageAt(cell);
    return passage == Passage::Platform || (passage == Passage::Ladder && !throughLadders &&
                                            passageAt(neighbourOf(cell, Direction::Up)) != Passage::Ladder);
}

Point sweep(const Obstacles& obstacles, Point position, Point motion)
{
    // The work is done as if the motion were along x.
    const bool vertical = motion.y != 0;
    const auto turned = [vertical](Point point) { return vertical ? Point{point.y, point.x} : point; };
    const Point from = turned(position);
    const int distance = turned(motion).x;
    const int sign = distance < 0 ? -1 : 1;

    const int front = sign > 0 ? from.x + heroHalfSide - 1 : from.x - heroHalfSide;
    const int firstRow = floorDiv(from.y - heroHalfSide, unitsPerCell);
    const int lastRow = floorDiv(from.y + heroHalfSide - 1, unitsPerCell);
    const int lastColumn = floorDiv(front + distance, unitsPerCell);
    for (int column = floorDiv(front, unitsPerCell); column != lastColumn;) {
        column += sign;
        for (int row = firstRow; row <= lastRow; ++row)
            if (obstacles.blocks(turned({column, row}), directionAlong(motion)))
                return turned({(sign > 0 ? column * unitsPerCell - 1 : (column + 1) * unitsPerCell) - front, 0});
    }
    return motion;
}

} // namespace tilestride
