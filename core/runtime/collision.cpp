#include "core/runtime/collision.h"

namespace tilestride {

bool Obstacles::blocks(Cell cell, QPoint direction) const
{
    const QRect bounds = view.level().bounds();
    if (!bounds.contains(cell))
        return !sideOn || cell.x() < 0 || cell.x() > bounds.right();
    const Passage passage = view.passageAt(cell);
    if (passage == Passage::Blocked)
        return true;
    if (!sideOn || direction.y() <= 0)
        return false;
    return passage == Passage::Platform ||
           (passage == Passage::Ladder && !throughLadders && view.passageAt(cell - Cell(0, 1)) != Passage::Ladder);
}

QPoint sweep(const Obstacles& obstacles, QPoint position, QPoint motion)
{
    // The work is done as if the motion were along x.
    const bool vertical = motion.y() != 0;
    const auto turned = [vertical](QPoint point) { return vertical ? point.transposed() : point; };
    const QPoint from = turned(position);
    const int distance = turned(motion).x();
    const int sign = distance < 0 ? -1 : 1;

    const int front = sign > 0 ? from.x() + heroHalfSide - 1 : from.x() - heroHalfSide;
    const int firstRow = floorDiv(from.y() - heroHalfSide, unitsPerCell);
    const int lastRow = floorDiv(from.y() + heroHalfSide - 1, unitsPerCell);
    const int lastColumn = floorDiv(front + distance, unitsPerCell);
    for (int column = floorDiv(front, unitsPerCell); column != lastColumn;) {
        column += sign;
        for (int row = firstRow; row <= lastRow; ++row)
            if (obstacles.blocks(turned({column, row}), turned({sign, 0})))
                return turned({(sign > 0 ? column * unitsPerCell - 1 : (column + 1) * unitsPerCell) - front, 0});
    }
    return motion;
}

} // namespace tilestride
