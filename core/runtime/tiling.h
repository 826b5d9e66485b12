#pragma once

#include "vocabulary.h"

#include <span>

namespace tilestride {

enum class CellShape : std::uint8_t { Square, Isometric, Staggered, Hexagonal };
inline constexpr std::array cellShapeNames{"square", "isometric", "staggered", "hexagonal"};
/// By Tiling::byColumns and Tiling::shiftsEven.
inline constexpr std::array shiftAxisNames{"y", "x"};
inline constexpr std::array shiftedLineNames{"odd", "even"};

/// How cells fit together, whatever their size.
///
/// Cells are always stored by columns and rows. Where every other line is shifted, a shape that is moved in those
/// coordinates is distorted. In *axial* coordinates it never is. They are the stored ones on squares and on an
/// isometric level, and on all but squares x runs down to the right and y down to the left.
struct Tiling {
    CellShape shape = CellShape::Square;
    bool byColumns = false;  ///< Columns are shifted down, and not rows to the right. Hexagons are then flat on top.
    bool shiftsEven = false; ///< The even lines are the shifted ones.
    int side = 0;            ///< In pixels, of the two sides of a hexagon that lie between the cells of one line.

    [[nodiscard]] constexpr bool isSquare() const { return shape == CellShape::Square; }
    [[nodiscard]] constexpr bool isHexagonal() const { return shape == CellShape::Hexagonal; }
    [[nodiscard]] constexpr bool isDiamond() const { return !isSquare() && !isHexagonal(); }
    [[nodiscard]] constexpr bool shiftsLines() const { return shape >= CellShape::Staggered; }
    [[nodiscard]] constexpr bool isShifted(Point cell) const
    {
        return shiftsLines() && (((byColumns ? cell.x : cell.y) & 1) != 0) != shiftsEven;
    }
    /// Whether the cells of both have one form, whichever lines they shift.
    [[nodiscard]] constexpr bool isLike(const Tiling& other) const
    {
        return shape == other.shape && byColumns == other.byColumns && side == other.side;
    }
    /// The tiling of a part whose top left is this cell.
    [[nodiscard]] constexpr Tiling startingAt(Point cell) const { return {shape, byColumns, isShifted(cell), side}; }

    [[nodiscard]] constexpr Point axialOf(Point cell) const
    {
        if (!shiftsLines())
            return cell;
        const int line = byColumns ? cell.x : cell.y;
        const int along = (byColumns ? cell.y : cell.x) - floorDiv(line + (shiftsEven ? 1 : 0), 2);
        return {along + line, byColumns ? along : -along};
    }
    [[nodiscard]] constexpr Point cellOf(Point axial) const
    {
        if (!shiftsLines())
            return axial;
        const int line = byColumns ? axial.x - axial.y : axial.x + axial.y;
        const int along = (byColumns ? axial.y : -axial.y) + floorDiv(line + (shiftsEven ? 1 : 0), 2);
        return byColumns ? Point{line, along} : Point{along, line};
    }

    /// Those in which a cell shares a side with another. On all but squares they go round clockwise.
    [[nodiscard]] std::span<const Direction> directions() const;
    [[nodiscard]] bool has(Direction direction) const;
    /// The direction itself, or else the next one clockwise that there is.
    [[nodiscard]] Direction nearestTo(Direction direction) const;
    [[nodiscard]] constexpr Point axialStep(Direction direction) const
    {
        const Point way = offsetOf(direction);
        const int half = isDiagonal(direction) ? 2 : 1;
        return isSquare() ? way : Point{(way.x + way.y) / half, (way.y - way.x) / half};
    }
    [[nodiscard]] constexpr Point neighbourOf(Point cell, Direction direction) const
    {
        return isSquare() ? cell + offsetOf(direction) : cellOf(axialOf(cell) + axialStep(direction));
    }
    /// None, unless they share a side.
    [[nodiscard]] Direction directionBetween(Point from, Point to) const;
    /// The fewest steps from side to side.
    [[nodiscard]] int distance(Point from, Point to) const;

    bool operator==(const Tiling&) const = default;
};

} // namespace tilestride
