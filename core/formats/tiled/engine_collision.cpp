#include "core/formats/tiled/engine_collision.h"

#include "core/formats/tiled/conversion.h"
#include <QJsonArray>

namespace tilestride::tiled {

namespace {

QJsonObject shapeRecord(const QList<QPolygonF>& outlines)
{
    QJsonArray objects;
    for (const QPolygonF& outline : outlines) {
        const QRectF bounds = outline.boundingRect();
        const bool isBox =
            outline == QPolygonF({bounds.topLeft(), bounds.topRight(), bounds.bottomRight(), bounds.bottomLeft()});
        const QRectF box = isBox ? bounds : QRectF();
        QJsonArray points;
        for (const QPointF point : outline)
            points.append(QJsonObject{{"x", point.x()}, {"y", point.y()}});
        QJsonObject object{{"id", objects.size() + 1},
                           {"x", box.x()},
                           {"y", box.y()},
                           {"width", box.width()},
                           {"height", box.height()}};
        setIf(object, !isBox, "polygon", points);
        objects.append(object);
    }
    return {{"type", "objectgroup"}, {"id", 1}, {"draworder", "index"}, {"objects", objects}};
}

} // namespace

QJsonObject collisionRecordOf(const CutTile& mark, const Lattice& lattice)
{
    if (lattice.tiling().shape != CellShape::Isometric)
        return shapeRecord(solidOutlinesOf(mark, lattice));
    // The shapes of an isometric tileset lie on its ground, where a cell is a square. Excalibur takes such tiles to be
    // twice as high as their ground, and so makes a shape twice as wide.
    const double side = lattice.boxSize().height();
    const QPolygonF halfAsWide({{0, 0}, {side * 3 / 4, side / 4}, {side, side}, {side / 4, side * 3 / 4}});
    return shapeRecord({mark.isForExcalibur ? halfAsWide : openOutline(QRectF(0, 0, side, side))});
}

} // namespace tilestride::tiled
