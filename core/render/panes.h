#pragma once

#include "core/render/projection.h"
#include <QtMath>

namespace tilestride {

/// The renderer counts a level's pixels in *panes*: rectangles of the size of a cell's box, in columns and rows. Where
/// cells are squares, each pane shows one.
struct Panes {
    Lattice lattice;
    QPoint anchor; ///< The level pixel at which pane (0, 0) begins. It moves when the level grows, and the panes stay.

    [[nodiscard]] QRect pixelsOf(const QRect& panes) const
    {
        const QSize box = lattice.boxSize();
        return {anchor + inPixels(panes.topLeft(), box),
                QSize(panes.width() * box.width(), panes.height() * box.height())};
    }
    [[nodiscard]] QRect overPixels(const QRect& pixels) const
    {
        const auto paneAt = [box = lattice.boxSize()](QPoint pixel) {
            return QPoint(floorDiv(pixel.x(), box.width()), floorDiv(pixel.y(), box.height()));
        };
        return pixels.isEmpty() ? QRect()
                                : QRect(paneAt(pixels.topLeft() - anchor), paneAt(pixels.bottomRight() - anchor));
    }
    [[nodiscard]] QRect overCells(const QRect& cells) const { return overPixels(lattice.pixelsOf(cells)); }

    [[nodiscard]] QRect onScreen(const Projection& projection, const QRect& panes) const
    {
        const auto cornerOf = [&](QPoint pane) {
            const QPointF boxes = pane + anchorInBoxes();
            return projection.origin +
                   QPoint(qRound(boxes.x() * projection.cell.width()), qRound(boxes.y() * projection.cell.height()));
        };
        return {cornerOf(panes.topLeft()), cornerOf(panes.bottomRight() + QPoint(1, 1)) - QPoint(1, 1)};
    }
    [[nodiscard]] QRect seenIn(const Projection& projection, const QRect& clip) const
    {
        const auto paneAt = [&](QPoint pixel) {
            const QPointF middle = pixel - projection.origin + QPointF(0.499, 0.499);
            return QPoint(qFloor(middle.x() / projection.cell.width() - anchorInBoxes().x()),
                          qFloor(middle.y() / projection.cell.height() - anchorInBoxes().y()));
        };
        return {paneAt(clip.topLeft()), paneAt(clip.bottomRight())};
    }

private:
    [[nodiscard]] QPointF anchorInBoxes() const
    {
        return {double(anchor.x()) / lattice.boxSize().width(), double(anchor.y()) / lattice.boxSize().height()};
    }
};

} // namespace tilestride
