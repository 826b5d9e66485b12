#pragma once

#include "core/base/geometry.h"
#include "core/runtime/mesh.h"

#include <QPolygonF>
#include <QRegion>
#include <QTransform>
#include <QVarLengthArray>

namespace tilestride {

/// The shape of a level: where its cells lie among its pixels, and how they adjoin. Cells outside the level have their
/// places too.
class Lattice {
public:
    Lattice() = default;
    Lattice(const Tiling& tiling, QSize tileSize, QSize size) : m_mesh(tiling, plain(tileSize), plain(size)) {}

    [[nodiscard]] const Mesh& mesh() const { return m_mesh; }
    [[nodiscard]] const Tiling& tiling() const { return m_mesh.tiling(); }
    [[nodiscard]] bool isSquare() const { return tiling().isSquare(); }
    [[nodiscard]] QSize size() const { return {m_mesh.size().x, m_mesh.size().y}; }
    [[nodiscard]] QRect bounds() const { return boundsOf(size()); }
    /// Of the box around a cell.
    [[nodiscard]] QSize boxSize() const { return {m_mesh.boxSize().x, m_mesh.boxSize().y}; }
    /// Of a figure that stands in a cell and has no size of its own.
    [[nodiscard]] QSize figureSize() const
    {
        return isSquare() ? boxSize() : boxSize().boundedTo(boxSize().transposed());
    }
    [[nodiscard]] QSize sizeInPixels() const { return {m_mesh.sizeInPixels().x, m_mesh.sizeInPixels().y}; }

    [[nodiscard]] QRect boxOf(Cell cell) const { return {toQt(m_mesh.cornerOf(plain(cell))), boxSize()}; }
    [[nodiscard]] QPointF centreOf(Cell cell) const { return QRectF(boxOf(cell)).center(); }
    [[nodiscard]] Cell cellAt(QPointF pixel) const;
    /// The bounds of their boxes.
    [[nodiscard]] QRect pixelsOf(const QRect& cells) const;
    /// Columns and rows that hold every cell which reaches into the pixels.
    [[nodiscard]] QRect cellsOver(const QRectF& pixels) const;
    [[nodiscard]] QPolygonF outlineOf(const QRect& cells) const;
    /// It runs clockwise.
    [[nodiscard]] QLineF sideOf(Cell cell, Direction direction) const;
    /// The sides at which a region ends.
    [[nodiscard]] QList<QLineF> edgesOf(const QRegion& region) const;
    /// To pixels, from axial coordinates in which a cell's middle is half a unit past its number.
    [[nodiscard]] QTransform fromAxial() const;
    /// To pixels, from columns and rows that need not be whole. Shifted lines are evened out.
    [[nodiscard]] QTransform fromColumnsAndRows() const;

    [[nodiscard]] Cell neighbourOf(Cell cell, Direction direction) const
    {
        return toQt(tiling().neighbourOf(plain(cell), direction));
    }
    [[nodiscard]] QVarLengthArray<Cell, 6> neighboursOf(Cell cell) const;
    [[nodiscard]] int distance(Cell from, Cell to) const { return tiling().distance(plain(from), plain(to)); }
    [[nodiscard]] QPoint axialOf(Cell cell) const { return toQt(tiling().axialOf(plain(cell))); }
    [[nodiscard]] Cell cellOf(QPoint axial) const { return toQt(tiling().cellOf(plain(axial))); }
    /// Columns and rows that hold every cell within so many axial steps of some, along both axes.
    [[nodiscard]] QRect around(const QRect& cells, int steps) const
    {
        return cells + (QMargins() + (tiling().shiftsLines() ? 2 * steps : steps));
    }
    /// The cells of a region that have a neighbour outside it.
    [[nodiscard]] QRegion rimOf(const QRegion& region) const;

    /// These move by a way in axial coordinates, which keeps every shape.
    [[nodiscard]] Cell moved(Cell cell, QPoint way) const { return cellOf(axialOf(cell) + way); }
    [[nodiscard]] QRegion moved(const QRegion& region, QPoint way) const;
    [[nodiscard]] QPoint wayBetween(Cell from, Cell to) const { return axialOf(to) - axialOf(from); }

    /// The lattice of an area as a level of its own.
    [[nodiscard]] Lattice partOf(const QRect& area) const
    {
        return {tiling().startingAt(plain(area.topLeft())), boxSize(), area.size()};
    }
    /// Where that level's pixels begin among these.
    [[nodiscard]] QPoint cornerOfPart(const QRect& area) const
    {
        return boxOf(area.topLeft()).topLeft() - partOf(area).boxOf({0, 0}).topLeft();
    }

    /// The tiling that keeps the shapes at the level's middle when its cells get other columns and rows.
    template <typename Move>
    [[nodiscard]] Tiling tilingAfter(const Move& moved) const
    {
        return tiling().startingAt(plain(moved(bounds().center()) - bounds().center()));
    }

    /// For all but squares: visits each cell of the level whose box may touch the pixels, with that box's top left.
    /// They come in drawing order, which is from the top down and then from left to right.
    template <typename Visit>
    void forEachBoxOver(const QRect& pixels, const Visit& visit) const
    {
        const QRect steps = stepsOver(pixels);
        for (int down = steps.top(); down <= steps.bottom(); ++down)
            for (int across = steps.left() + ((steps.left() + down) & 1); across <= steps.right(); across += 2)
                if (const Cell cell = cellOf({(down + across) / 2, (down - across) / 2}); bounds().contains(cell))
                    visit(cell, toQt(m_mesh.cornerOf(plain(cell))));
    }

    bool operator==(const Lattice&) const = default;

private:
    /// Of the boxes that may touch the pixels, in half pitches from the first cell's.
    [[nodiscard]] QRect stepsOver(const QRect& pixels) const;
    /// Visits each cell of a region whose neighbour in a direction is not in it.
    template <typename Visit>
    void forEachOpenSide(const QRegion& region, const Visit& visit) const;

    Mesh m_mesh;
};

} // namespace tilestride
