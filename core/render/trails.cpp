#include "core/render/trails.h"

#include "core/runtime/speeds.h"

namespace tilestride {

void paintTrail(QPainter& painter, const Projection& projection, const QPolygon& positions, const QColor& color,
                int width)
{
    QPolygonF line;
    for (const QPoint position : positions)
        line << (projection.lattice.isSquare()
                     ? projection.origin +
                           QPointF(position.x() * projection.cell.width(), position.y() * projection.cell.height()) /
                               unitsPerCell
                     : projection.fromLevel().map(QPointF(toQt(projection.lattice.mesh().pixelOf(plain(position))))));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 140), 2 * width), QPen(color, width)}) {
        painter.setPen(pen);
        painter.drawPolyline(line);
    }
    painter.restore();
}

} // namespace tilestride
