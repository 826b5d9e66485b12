#include "core/resolve/object_marks.h"
#include <QPainterPathStroker>
#include <Qt>

namespace tilestride {

std::vector<ObjectMark> objectMarksOf(const Layers& layers, const ObjectTypes& types, QSize tileSize)
{
    std::vector<ObjectMark> marks;
    for (const Layer& layer : layers) {
        if (!layer.objects())
            continue;
        const QTransform toCells = QTransform::fromScale(1.0 / tileSize.width(), 1.0 / tileSize.height())
                                       .translate(layer.offset.x(), layer.offset.y());
        for (const MapObject& object : layer.objects()->objects) {
            const Role role = roleOf(object, types);
            const Mechanics mechanics = mechanicsOf(object, types);
            if (role == Role::None && !layer.solid && mechanics.isEmpty())
                continue;
            const QPointF centre = toCells.map(object.centre());
            const bool solid = !mechanics.block && (mechanics.solid || (layer.solid && role == Role::None));
            ObjectMark mark{object.id, role, solid, {qFloor(centre.x()), qFloor(centre.y())}};
            mark.mechanics = mechanics;
            if (!mechanics.block &&
                (role == Role::None || role == Role::Goal || role == Role::Patrol || role == Role::Checkpoint))
                mark.shape = toCells.map(object.outline());
            if (object.shape == ObjectShape::Polyline) {
                QPainterPathStroker oneCellWide;
                oneCellWide.setCapStyle(Qt::RoundCap);
                mark.shape = oneCellWide.createStroke(mark.shape);
            }
            mark.cells = mark.shape.boundingRect().toAlignedRect() | rectOf(mark.centre);
            // The middle of a bent shape's box may lie outside the shape.
            if (!object.points.isEmpty() && !mark.shape.isEmpty()) {
                const QPointF corner = toCells.map(object.toLevel().map(object.points.first()));
                mark.centre = mark.shape.contains(centre) ? mark.centre : Cell(qFloor(corner.x()), qFloor(corner.y()));
            }
            marks.push_back(mark);
        }
    }
    return marks;
}

} // namespace tilestride
