#include "core/render/trails.h"

#include "core/runtime/speeds.h"

namespace tilestride {

void paintTrail(QPainter& painter, const Projection& projection, const QPolygon& positions, const QColor& color,
                int width)
{
    QTransform toPixels = QTransform::fromTranslate(projection.origin.x(), projection.origin.y());
    toPixels.scale(projection.cell.width() / unitsPerCell, projection.cell.height() / unitsPerCell);
    const QPolygonF line = toPixels.map(QPolygonF(positions));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 140), 2 * width), QPen(color, width)}) {
        painter.setPen(pen);
        painter.drawPolyline(line);
    }
    painter.restore();
}

} // namespace tilestride
