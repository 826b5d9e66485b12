#include "core/formats/tiled/objects.h"

#include "core/base/limits.h"

namespace tilestride::tiled {
namespace {

constexpr std::array shapeMembers{"ellipse", "point", "polygon", "polyline"};

/// An instance's members over its template's.
QJsonObject overTemplate(const QJsonObject& own, QJsonObject model)
{
    if (std::ranges::any_of(shapeMembers, [&](const char* key) { return own.contains(key); }))
        model = without(model, {"ellipse", "point", "polygon", "polyline"});
    for (auto member = own.begin(); member != own.end(); ++member)
        model[member.key()] = *member;
    return model;
}

ObjectShape shapeIn(const QJsonObject& record)
{
    if (record["gid"].toInteger() != 0)
        return ObjectShape::Sprite;
    if (record.contains("polygon") || record.contains("polyline"))
        return record.contains("polygon") ? ObjectShape::Polygon : ObjectShape::Polyline;
    return record["ellipse"].toBool() ? ObjectShape::Ellipse
           : record["point"].toBool() ? ObjectShape::Point
                                      : ObjectShape::Rectangle;
}

double coordinate(Fields& fields, const QString& key)
{
    return fields.number(key, 0, -limits::objectCoordinate, limits::objectCoordinate);
}

/// A tile object with no size has its tile's.
QSizeF sizeOrTiles(QSizeF size, quint32 gid, Tilesets& tilesets)
{
    const auto [tileset, id] = tilesets.placeOf(gid);
    const Art art = tileset && size.isEmpty() ? tileset->artOf(id) : Art();
    if (art.frames.empty())
        return size;
    const QSize whole = art.frames.front().rect.size();
    return {size.width() == 0 ? whole.width() : size.width(), size.height() == 0 ? whole.height() : size.height()};
}

/// What an object says of itself, whether or not its template says the same.
QJsonObject membersOf(const MapObject& object, quint32 gid, const char* typeKey)
{
    QJsonObject members{{"name", object.name},          {typeKey, object.type},
                        {"width", object.size.width()}, {"height", object.size.height()},
                        {"rotation", object.rotation},  {"visible", object.visible}};
    QJsonArray points;
    for (const QPointF point : object.points)
        points.append(QJsonObject{{"x", point.x()}, {"y", point.y()}});
    setIf(members, gid != 0, "gid", qint64{gid | object.flips << gidFlipShift});
    setIf(members, object.shape == ObjectShape::Ellipse, "ellipse", true);
    setIf(members, object.shape == ObjectShape::Point, "point", true);
    setIf(members, object.shape == ObjectShape::Polygon, "polygon", points);
    setIf(members, object.shape == ObjectShape::Polyline, "polyline", points);
    return members;
}

bool listsName(const QJsonArray& properties, const QString& name)
{
    return std::any_of(properties.begin(), properties.end(),
                       [&](const QJsonValue& property) { return property["name"] == name; });
}

} // namespace

ObjectCodec::ObjectCodec(const QJsonObject& root, Tilesets& tilesets, Paths& home, QPointF corner)
    : m_tilesets(tilesets), m_home(home), m_corner(corner)
{
    for (const QJsonValue each : root["@templates"].toArray())
        m_templates[each["template"].toString()] = each["object"].toObject();
}

Traits ObjectCodec::inheritedTraits(quint32 gid, const QJsonObject& model)
{
    const auto [tileset, id] = m_tilesets.placeOf(gid);
    const Traits given = tileset ? tileset->properties(id).traits : Traits();
    const Traits ofTile = traitsOf(Passage::Unset, roleIn(given), mechanicsIn(given).withoutShape());
    return sortProperties(model["properties"].toArray(), Owner::Object, ofTile).traits;
}

QPointF ObjectCodec::anchorOf(quint32 gid)
{
    const auto [tileset, id] = m_tilesets.placeOf(gid);
    return tileset ? tileset->anchorOf(id) : QPointF(0, gid == 0 ? 0 : 1);
}

MapObject ObjectCodec::read(const QJsonObject& record, quint32& gid, ReadLog& log)
{
    const QJsonObject model = m_templates.value(record["template"].toString());
    const QJsonObject all = overTemplate(record, model);
    Fields fields = fieldsOf(all, fmt(tr("object %1"), record["id"].toInt()), log);
    gid = static_cast<quint32>(fields.wideInteger("gid", 0, 0, std::numeric_limits<quint32>::max()));
    MapObject object{.id = {static_cast<quint64>(fields.integer("id", 0, 0, 1 << 30))},
                     .name = fields.text("name"),
                     .type = fields.text(all.contains("class") ? "class" : "type"),
                     .shape = shapeIn(all),
                     .position = QPointF(coordinate(fields, "x"), coordinate(fields, "y")) - m_corner,
                     .size = sizeOrTiles({coordinate(fields, "width"), coordinate(fields, "height")}, gid, m_tilesets),
                     .anchor = anchorOf(gid),
                     .rotation = coordinate(fields, "rotation"),
                     .flips = gid >> gidFlipShift,
                     .visible = fields.flag("visible", true)};
    gid &= gidMask;
    if (std::max(std::abs(object.position.x()), std::abs(object.position.y())) > limits::objectCoordinate)
        fields.reject(fmt(tr("it lies more than %1 pixels from the level"), limits::objectCoordinate));
    for (const auto& item : fields.list(all.contains("polygon") ? "polygon" : "polyline")) {
        Fields point(item, fields.subject(), log);
        object.points << QPointF(coordinate(point, "x"), coordinate(point, "y"));
    }
    const SortedProperties own =
        sortProperties(record["properties"].toArray(), Owner::Object, inheritedTraits(gid, model));
    object.role = roleIn(own.traits);
    object.mechanics = mechanicsIn(own.traits);
    object.properties =
        propertiesFrom(sortProperties(model["properties"].toArray(), Owner::Object).others, m_home, log);
    for (const Property& property : propertiesFrom(own.others, m_home, log))
        setProperty(object.properties, property);

    // An instance keeps its members, since they say which of its template's it overrides.
    QJsonObject kept = without(record, {"id", "x", "y"});
    if (!record.contains("template"))
        kept = without(kept, {"name", "type", "width", "height", "rotation", "visible", "ellipse", "point", "polygon",
                              "polyline", "properties"});
    setIf(kept, !own.spelling.isEmpty(), "@traits", own.spelling);
    object.foreign = m_home.relative(kept);
    return object;
}

quint32 ObjectCodec::formerGid(const MapObject& object)
{
    const QJsonObject own = m_home.absolute(object.foreign);
    const QJsonObject all = overTemplate(own, m_templates.value(own["template"].toString()));
    return static_cast<quint32>(all["gid"].toInteger()) & gidMask;
}

QJsonObject ObjectCodec::write(const MapObject& object, quint32 gid, PropertySpeller& speller)
{
    const QJsonObject own = m_home.absolute(object.foreign);
    QJsonObject model = m_templates.value(own["template"].toString());
    ReadLog unheard;
    quint32 modelGid = 0;
    const bool known = m_templates.contains(own["template"].toString());
    const MapObject usual = known ? read({{"template", own["template"]}}, modelGid, unheard) : MapObject();
    // An instance can override its template, but cannot take anything away from it.
    const bool isInstance = known && (model.isEmpty() || usual.shape == object.shape) &&
                            std::ranges::all_of(usual.properties, [&](const Property& property) {
                                return findProperty(object.properties, property.name) != nullptr;
                            });
    const char* typeKey = own.contains("class") || model.contains("class") ? "class" : "type";
    QJsonObject record = without(isInstance ? own : overTemplate(without(own, {"template"}), model),
                                 {"gid", "ellipse", "point", "polygon", "polyline"});
    const QJsonObject members = membersOf(object, gid, typeKey);
    const QJsonObject usualMembers = membersOf(usual, modelGid, typeKey);
    for (auto member = members.begin(); member != members.end(); ++member)
        if (!isInstance || own.contains(member.key()) || usualMembers[member.key()] != QJsonValue(*member))
            record[member.key()] = *member;
    // Tiled takes the two sides together, and only when both are there.
    if (record.contains("width") != record.contains("height"))
        for (const char* side : {"width", "height"})
            record[side] = members[side];

    QPointF position = object.position;
    const QPointF shift = anchorOf(gid) - object.anchor;
    if (!shift.isNull() && object.points.isEmpty() && object.shape != ObjectShape::Point)
        position = object.toLevel().map(QPointF(shift.x() * object.size.width(), shift.y() * object.size.height()));
    record["x"] = position.x() + m_corner.x();
    record["y"] = position.y() + m_corner.y();

    Properties written = object.properties;
    std::erase_if(written, [&](const Property& property) {
        const Property* inherited = isInstance ? findProperty(usual.properties, property.name) : nullptr;
        return inherited && *inherited == property && !listsName(own["properties"].toArray(), property.name);
    });
    QJsonArray properties = speller.spell(written);
    spellTraits(properties, Owner::Object, traitsOf(Passage::Unset, object.role, object.mechanics),
                own["@traits"].toArray(), inheritedTraits(gid, isInstance ? model : QJsonObject()));
    setIf(record, !properties.isEmpty(), "properties", properties);
    return record;
}

} // namespace tilestride::tiled
