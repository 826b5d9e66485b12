#include "core/tools/point_handles.h"

#include <QLineF>

namespace tilestride {

std::vector<PointHandle> pointHandlesOf(const MapObject& object, const ObjectTypes& types, const Lattice& lattice,
                                        double reach)
{
    const QRectF bounds = object.toLevel().mapRect(object.box());
    const double gap = 3 * reach;
    QPointF beside(bounds.right() + 1.5 * gap, bounds.center().y());
    std::vector<PointHandle> handles;
    for (const Property& property : propertiesOf(object, types)) {
        if (property.type != PropertyType::Point)
            continue;
        const QJsonArray items = itemsOf(property.value);
        const auto count = static_cast<int>(items.size());
        std::optional<QLineF> lastLeg;
        for (int index = 0; index < count; ++index) {
            const std::optional<QPointF> point = pointIn(items[index].toString());
            if (!point)
                continue;
            lastLeg = QLineF(lastLeg ? lastLeg->p2() : object.centre(), lattice.centreOf(point->toPoint()));
            handles.push_back({property, index, false, lastLeg->p2()});
            if (property.isList() && lastLeg->length() > 2 * gap && !bounds.contains(lastLeg->center()))
                handles.push_back({property, index, true, lastLeg->center()});
        }
        if (!lastLeg)
            handles.push_back({property, count, true, std::exchange(beside, beside + QPointF(0, gap))});
        else if (property.isList())
            handles.push_back({property, count, true, lastLeg->p2() + QLineF::fromPolar(gap, lastLeg->angle()).p2()});
    }
    return handles;
}

Property withPointOn(const PointHandle& handle, Cell cell)
{
    Property property = handle.isNew ? handle.property : withoutPoint(handle);
    if (property.isList()) {
        QJsonArray items = property.value.toArray();
        items.insert(handle.index, pointText(cell));
        property.value = items;
    } else {
        property.value = pointText(cell);
    }
    return property;
}

Property withoutPoint(const PointHandle& handle)
{
    Property property = handle.property;
    if (property.isList()) {
        QJsonArray items = property.value.toArray();
        items.removeAt(handle.index);
        property.value = items;
    } else {
        property.value = QString();
    }
    return property;
}

} // namespace tilestride
