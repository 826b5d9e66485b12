#pragma once

#include "core/model/lattice.h"

#include <QPainter>

namespace tilestride {

/// Where cells fall in device pixels. Squares share their rounded edge, so there are no seams at any scale.
struct Projection {
    QSizeF cell;     ///< The size of one cell's box.
    QPoint origin;   ///< The level's top left.
    Lattice lattice; ///< Without one, the cells are squares of one level pixel.

    [[nodiscard]] static Projection of(const Lattice& lattice, double scale, QPoint origin = {})
    {
        return {QSizeF(lattice.boxSize()) * scale, origin, lattice};
    }
    /// The whole level, as large as fits and centred.
    [[nodiscard]] static Projection fitting(const Lattice& lattice, const QRect& room);
    /// Of other cells among the same pixels.
    [[nodiscard]] Projection onto(const Lattice& other) const;

    /// From the level's pixels.
    [[nodiscard]] QTransform fromLevel() const;
    /// For squares.
    [[nodiscard]] QPoint cornerOf(Cell at) const
    {
        return origin + QPoint(qRound(at.x() * cell.width()), qRound(at.y() * cell.height()));
    }
    /// Their bounds.
    [[nodiscard]] QRect pixelsOf(const QRect& cells) const;
    [[nodiscard]] QRect wholeLevel() const;
    [[nodiscard]] QPolygonF outlineOf(const QRect& cells) const;
    [[nodiscard]] Cell cellAt(QPoint pixel) const;
    /// Columns and rows that hold all the cells in them.
    [[nodiscard]] QRect cellsIn(const QRect& pixels) const;
    /// Whether a cell is large enough for its outline to be seen.
    [[nodiscard]] bool showsOutlines() const { return cell.width() >= 4; }

    void fill(QPainter& painter, const QRect& cells, const QBrush& brush) const;
};

} // namespace tilestride
