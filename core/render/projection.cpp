#include "core/render/projection.h"

#include <QPainterPath>
#include <cmath>

namespace tilestride {

Projection Projection::fitting(const Lattice& lattice, const QRect& room)
{
    const QSizeF pixels = lattice.sizeInPixels().expandedTo({1, 1});
    const double scale = std::min(room.width() / pixels.width(), room.height() / pixels.height());
    const QSize spare = room.size() - (pixels * scale).toSize();
    return of(lattice, scale, room.topLeft() + QPoint(spare.width() / 2, spare.height() / 2));
}

Projection Projection::onto(const Lattice& other) const
{
    return {other.boxSize() == lattice.boxSize() ? cell : fromLevel().mapRect(QRectF({}, other.boxSize())).size(),
            origin, other};
}

QTransform Projection::fromLevel() const
{
    return QTransform::fromTranslate(origin.x(), origin.y())
        .scale(cell.width() / lattice.boxSize().width(), cell.height() / lattice.boxSize().height());
}

QRect Projection::pixelsOf(const QRect& cells) const
{
    if (lattice.isSquare())
        return {cornerOf(cells.topLeft()), cornerOf(cells.bottomRight() + Cell(1, 1)) - QPoint(1, 1)};
    return fromLevel().mapRect(lattice.pixelsOf(cells));
}

QRect Projection::wholeLevel() const
{
    return lattice.isSquare() ? pixelsOf(lattice.bounds()) : fromLevel().mapRect(boundsOf(lattice.sizeInPixels()));
}

QPolygonF Projection::outlineOf(const QRect& cells) const
{
    if (lattice.isSquare())
        return QRectF(pixelsOf(cells));
    return fromLevel().map(showsOutlines() ? lattice.outlineOf(cells)
                                           : lattice.fromColumnsAndRows().map(QPolygonF(QRectF(cells))));
}

Cell Projection::cellAt(QPoint pixel) const
{
    const QPointF boxes((pixel.x() - origin.x() + 0.499) / cell.width(),
                        (pixel.y() - origin.y() + 0.499) / cell.height());
    if (lattice.isSquare())
        return {static_cast<int>(std::floor(boxes.x())), static_cast<int>(std::floor(boxes.y()))};
    return lattice.cellAt({boxes.x() * lattice.boxSize().width(), boxes.y() * lattice.boxSize().height()});
}

QRect Projection::cellsIn(const QRect& pixels) const
{
    if (lattice.isSquare())
        return {cellAt(pixels.topLeft()), cellAt(pixels.bottomRight())};
    return lattice.cellsOver(fromLevel().inverted().mapRect(QRectF(pixels)));
}

void Projection::fill(QPainter& painter, const QRect& cells, const QBrush& brush) const
{
    if (lattice.isSquare() || cells.isEmpty())
        return painter.fillRect(pixelsOf(cells), brush);
    QPainterPath path;
    path.addPolygon(outlineOf(cells));
    painter.fillPath(path, brush);
}

} // namespace tilestride
