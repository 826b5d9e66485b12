#pragma once

#include "speeds.h"
#include "tiling.h"

#include <optional>

namespace tilestride {

/// A position of the runtime counts `unitsPerCell` for each column and row, and within that says where in the cell's
/// box it is. So its cell is plain to see on every tiling.
[[nodiscard]] constexpr Point cellUnder(Point position)
{
    return {floorDiv(position.x, unitsPerCell), floorDiv(position.y, unitsPerCell)};
}

[[nodiscard]] constexpr Point middleOf(Point cell)
{
    return cell * unitsPerCell + Point{unitsPerCell / 2, unitsPerCell / 2};
}

/// From a cell's middle to its neighbour's, in the units of a position. Hexagons count as regular, so that a run does
/// not depend on the size of the art.
[[nodiscard]] Point strideOf(const Tiling& tiling, Direction direction);

/// Where a level's cells lie among its pixels, in whole numbers. It is the part of a Lattice that play needs.
class Mesh {
public:
    Mesh() = default;
    Mesh(const Tiling& tiling, Point tileSize, Point size);

    [[nodiscard]] const Tiling& tiling() const { return m_tiling; }
    [[nodiscard]] Point size() const { return m_size; }
    /// Of the box around a cell. Shifted lines need even numbers, so it may be a pixel less than the tile size.
    [[nodiscard]] Point boxSize() const { return m_box; }
    /// Twice the way from a cell to the one down to its right, in pixels.
    [[nodiscard]] Point pitch() const { return m_pitch; }
    /// How far the boxes of two shifted lines overlap.
    [[nodiscard]] int slant() const { return m_slant; }
    [[nodiscard]] Point sizeInPixels() const;
    /// The top left of a cell's box.
    [[nodiscard]] Point cornerOf(Point cell) const;
    [[nodiscard]] Point pixelOf(Point position) const;
    /// For all but squares: which of this one's cells is the first of another, whose pixels begin at `corner`. Nothing,
    /// unless their cells are alike and in line.
    [[nodiscard]] std::optional<Point> firstCellOf(const Mesh& other, Point corner) const;

    bool operator==(const Mesh&) const = default;

private:
    /// Twice the corner of the first cell.
    [[nodiscard]] Point doubledOrigin() const;

    Tiling m_tiling;
    Point m_size;
    Point m_box{1, 1};
    Point m_pitch{2, 2};
    int m_slant = 0;
};

/// For two levels whose pixels touch or overlap, where the other's begin at `corner`: whether the hero may cross from
/// one into the other. Cells that are no squares have to be alike and in line for that.
[[nodiscard]] bool adjoin(const Mesh& one, const Mesh& other, Point corner);

} // namespace tilestride
