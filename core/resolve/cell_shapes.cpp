#include "core/resolve/cell_shapes.h"

#include "core/model/grid.h"

namespace tilestride {
namespace {

int unitsOfShare(double share)
{
    return std::clamp(qRound(share * unitsPerCell), 0, unitsPerCell);
}

void addBox(Slabs& shape, QRectF box, unsigned flips)
{
    if (flips & FlipDiagonal)
        box = {box.y(), box.x(), box.height(), box.width()};
    if (flips & FlipHorizontal)
        box.moveLeft(1 - box.right());
    if (flips & FlipVertical)
        box.moveTop(1 - box.bottom());
    const int top = unitsOfShare(box.top());
    const Slab slab{unitsOfShare(box.left()), unitsOfShare(box.right()), top, top, unitsOfShare(box.bottom())};
    if (slab.left < slab.right && top < slab.bottom)
        shape.push_back(slab);
}

/// Nothing, if the flips do not leave it a floor. Half a cell that is cut from corner to corner stays one more often.
std::optional<Slope> flippedFloor(Slope slope, unsigned flips)
{
    bool isFloor = true;
    if (flips & FlipDiagonal) {
        if (std::abs(slope.left - slope.right) != 1)
            return std::nullopt;
        isFloor = slope.right == 1;
        slope = {0, 1};
    }
    if (flips & FlipHorizontal)
        std::swap(slope.left, slope.right);
    return isFloor != bool(flips & FlipVertical) ? std::optional(slope) : std::nullopt;
}

void addSlope(Slabs& shape, Slope slope, unsigned flips, bool sideOn)
{
    if (const std::optional<Slope> floor = sideOn ? flippedFloor(slope, flips) : std::nullopt) {
        shape.push_back({.topLeft = unitsOfShare(1 - floor->left), .topRight = unitsOfShare(1 - floor->right)});
        return;
    }
    constexpr int steps = 8;
    for (int step = 0; step < steps; ++step) {
        const double height = std::lerp(slope.left, slope.right, (step + 0.5) / steps);
        addBox(shape, {double(step) / steps, 1 - height, 1.0 / steps, height}, flips);
    }
}

} // namespace

Slabs shapeOf(const Mechanics& mechanics, Passage passage, unsigned flips, bool sideOn)
{
    Slabs shape;
    const bool isGround = sideOn && (passage == Passage::Unset || passage == Passage::Open);
    if (mechanics.slope && !mechanics.block && (passage == Passage::Blocked || isGround))
        addSlope(shape, *mechanics.slope, flips, sideOn);
    for (const QRectF& box : passage == Passage::Blocked ? mechanics.collision : QList<QRectF>())
        addBox(shape, box, flips);
    return joined(shape, {});
}

Slabs joined(Slabs shape, const Slabs& other)
{
    shape.insert(shape.end(), other.begin(), other.end());
    std::ranges::sort(shape);
    shape.erase(std::ranges::unique(shape).begin(), shape.end());
    return shape;
}

} // namespace tilestride
