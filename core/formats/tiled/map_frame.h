#pragma once

#include "core/formats/json/fields.h"
#include "core/model/level.h"

namespace tilestride::tiled {

/// Where a level lies in its map, and how the map counts.
class MapFrame {
public:
    /// `corner` is the level's top left among the map's cells.
    MapFrame(const QJsonObject& root, const Level& level, Cell corner);

    [[nodiscard]] const Lattice& lattice() const { return m_lattice; }
    [[nodiscard]] Cell corner() const { return m_corner; }
    /// The map's, which counts its lines from its own first.
    [[nodiscard]] Tiling tiling() const { return m_lattice.tiling().startingAt(plain(m_corner)); }
    /// The level's top left among the map's pixels.
    [[nodiscard]] QPointF cornerPixels() const { return m_cornerPixels; }
    /// MapObject::ground for the map's shapes.
    [[nodiscard]] double ground() const;

    /// An object's x and y are pixels, except on an isometric map, where they run along the ground.
    [[nodiscard]] QPointF toLevel(QPointF inMap) const;
    [[nodiscard]] QPointF toMap(QPointF inLevel) const;
    /// The rectangle object that stands for an area of cells.
    [[nodiscard]] QRectF boxOf(const QRect& cells) const;
    /// The cells that such an object stands for: at least the one at its middle. Nothing, if it is too far away.
    [[nodiscard]] std::optional<QRect> cellsOf(const QRectF& box) const;
    [[nodiscard]] Cell cellAt(QPointF inMap) const { return m_lattice.cellAt(toLevel(inMap)); }

private:
    [[nodiscard]] bool isIsometric() const { return m_lattice.tiling().shape == CellShape::Isometric; }

    Lattice m_lattice;
    Cell m_corner;
    QPointF m_cornerPixels;
};

[[nodiscard]] Tiling readOrientation(Fields& map);
void writeOrientation(QJsonObject& root, const Tiling& tiling);

/// On a hexagonal map, the bits of a gid that are left by the mirrors turn it, and none swaps x and y.
[[nodiscard]] constexpr unsigned flipsOfGid(quint32 gid, const Tiling& tiling)
{
    const unsigned flips = gid >> 29;
    if (!tiling.isHexagonal())
        return flips;
    return (flips & ~FlipDiagonal) | (flips & FlipDiagonal ? Turn60 : 0U) | (gid >> 28 & 1 ? Turn120 : 0U);
}

[[nodiscard]] constexpr quint32 gidBitsOf(unsigned flips)
{
    return ((flips & squareFlips) | (flips & Turn60 ? FlipDiagonal : 0U)) << 29 | (flips & Turn120 ? 1U << 28 : 0U);
}

} // namespace tilestride::tiled
