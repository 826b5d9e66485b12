#include "core/model/map_object.h"

#include <QtMath>

namespace tilestride {

QRectF MapObject::box() const
{
    if (shape == ObjectShape::Polygon || shape == ObjectShape::Polyline)
        return points.boundingRect();
    return shape == ObjectShape::Point ? QRectF()
                                       : QRectF(QPointF(-anchor.x() * size.width(), -anchor.y() * size.height()), size);
}

QPainterPath MapObject::outline() const
{
    QPainterPath path;
    if (shape == ObjectShape::Ellipse)
        path.addEllipse(box());
    else if (shape == ObjectShape::Polygon || shape == ObjectShape::Polyline)
        path.addPolygon(points);
    else
        path.addRect(box());
    if (shape == ObjectShape::Polygon)
        path.closeSubpath();
    return toLevel().map(path);
}

Cell MapObject::cell(const Lattice& lattice, QPoint layerOffset) const
{
    return lattice.cellAt(footing(lattice) + layerOffset);
}

QPointF MapObject::footing(const Lattice& lattice) const
{
    if (lattice.isSquare() || shape != ObjectShape::Sprite)
        return centre();
    const double aboveFoot = std::min<double>(size.height(), lattice.boxSize().height()) / 2;
    return toLevel().map(QPointF(box().center().x(), box().bottom() - aboveFoot));
}

const ObjectType* typeNamed(const ObjectTypes& types, const QString& name)
{
    const auto found = std::ranges::find_if(types, [&](const ObjectType& type) { return type.model.type == name; });
    return found == types.end() ? nullptr : &*found;
}

Role roleOf(const MapObject& object, const ObjectTypes& types)
{
    const ObjectType* type = object.role == Role::None ? typeNamed(types, object.type) : nullptr;
    return type ? type->model.role : object.role;
}

Properties propertiesOf(const MapObject& object, const ObjectTypes& types)
{
    const ObjectType* type = typeNamed(types, object.type);
    Properties all = type ? type->model.properties : Properties();
    for (Property own : object.properties) {
        // The type says what a field may be, and the object only what it is.
        if (const Property* field = findProperty(all, own.name); field && field->type == own.type) {
            own.range = field->range;
            own.choices = field->choices;
            own.enumName = field->enumName;
        }
        setProperty(all, own);
    }
    return all;
}

Mechanics mechanicsOf(const MapObject& object, const ObjectTypes& types)
{
    const ObjectType* type = typeNamed(types, object.type);
    return type ? overlaid(type->model.mechanics, object.mechanics) : object.mechanics;
}

MapObject withTypeFilledIn(MapObject object, const ObjectTypes& types)
{
    object.role = roleOf(object, types);
    object.properties = propertiesOf(object, types);
    object.mechanics = mechanicsOf(object, types);
    return object;
}

MapObject withChanges(MapObject onto, const MapObject& from, const MapObject& to)
{
    const auto take = [&](auto... fields) {
        ((onto.*fields = to.*fields == from.*fields ? onto.*fields : to.*fields), ...);
    };
    take(&MapObject::name, &MapObject::type, &MapObject::shape, &MapObject::position, &MapObject::size,
         &MapObject::anchor, &MapObject::rotation, &MapObject::points, &MapObject::sprite, &MapObject::flips,
         &MapObject::visible, &MapObject::role, &MapObject::foreign, &MapObject::opacity, &MapObject::text,
         &MapObject::keepsAspect, &MapObject::solidParts, &MapObject::ground);
    onto.mechanics = withChanges(onto.mechanics, from.mechanics, to.mechanics);
    std::erase_if(onto.properties, [&](const Property& property) {
        return findProperty(from.properties, property.name) && !findProperty(to.properties, property.name);
    });
    for (const Property& property : to.properties)
        if (const Property* was = findProperty(from.properties, property.name); !was || *was != property)
            setProperty(onto.properties, property);
    return onto;
}

MapObject withoutTypesValues(MapObject object, const ObjectTypes& types)
{
    const MapObject given = withTypeFilledIn({.type = object.type}, types);
    object.role = object.role == given.role ? Role::None : object.role;
    object.mechanics = withoutInherited(object.mechanics, given.mechanics);
    std::erase_if(object.properties,
                  [&](const Property& own) { return std::ranges::count(given.properties, own) > 0; });
    return object;
}

} // namespace tilestride
