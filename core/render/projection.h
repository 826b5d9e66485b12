#pragma once

#include "core/base/geometry.h"

#include <QRectF>

#include <algorithm>
#include <cmath>

namespace tilestride {

/// Where cells fall in device pixels. Neighbours share their rounded edge, so there are no seams at any scale.
struct Projection {
    QSizeF cell;   ///< One cell's size.
    QPoint origin; ///< The level's top left.

    [[nodiscard]] QPoint cornerOf(Cell at) const
    {
        return origin + QPoint(qRound(at.x() * cell.width()), qRound(at.y() * cell.height()));
    }

    [[nodiscard]] QRect pixelsOf(const QRect& cells) const
    {
        return {cornerOf(cells.topLeft()), cornerOf(cells.bottomRight() + Cell(1, 1)) - QPoint(1, 1)};
    }

    [[nodiscard]] Cell cellAt(QPoint pixel) const
    {
        return {static_cast<int>(std::floor((pixel.x() - origin.x() + 0.499) / cell.width())),
                static_cast<int>(std::floor((pixel.y() - origin.y() + 0.499) / cell.height()))};
    }

    [[nodiscard]] QRect cellsIn(const QRect& pixels) const
    {
        return {cellAt(pixels.topLeft()), cellAt(pixels.bottomRight())};
    }

    /// The whole level, as large as fits and centred.
    [[nodiscard]] static Projection fitting(QSize cells, QSize tileSize, const QRect& room)
    {
        const QSizeF pixels(double(cells.width()) * tileSize.width(), double(cells.height()) * tileSize.height());
        const double scale = std::min(room.width() / pixels.width(), room.height() / pixels.height());
        const QSize spare = room.size() - (pixels * scale).toSize();
        return {QSizeF(tileSize) * scale, room.topLeft() + QPoint(spare.width() / 2, spare.height() / 2)};
    }
};

} // namespace tilestride
