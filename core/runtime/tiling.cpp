#include "tiling.h"

namespace tilestride {

std::span<const Direction> Tiling::directions() const
{
    using enum Direction;
    static constexpr std::array ofDiamonds{UpRight, DownRight, DownLeft, UpLeft};
    static constexpr std::array ofPointedHexagons{UpRight, Right, DownRight, DownLeft, Left, UpLeft};
    static constexpr std::array ofFlatHexagons{UpRight, DownRight, Down, DownLeft, UpLeft, Up};
    if (isHexagonal())
        return byColumns ? ofFlatHexagons : ofPointedHexagons;
    return isSquare() ? tilestride::directions : ofDiamonds;
}

bool Tiling::has(Direction direction) const
{
    return std::ranges::count(directions(), direction) > 0;
}

Direction Tiling::nearestTo(Direction direction) const
{
    return has(direction) ? direction : veered(direction, 1);
}

Direction Tiling::directionBetween(Point from, Point to) const
{
    for (const Direction direction : directions())
        if (neighbourOf(from, direction) == to)
            return direction;
    return Direction::None;
}

int Tiling::distance(Point from, Point to) const
{
    const Point way = axialOf(to) - axialOf(from);
    if (!isHexagonal())
        return way.manhattanLength();
    return (way.manhattanLength() + std::abs(byColumns ? way.x - way.y : way.x + way.y)) / 2;
}

} // namespace tilestride
