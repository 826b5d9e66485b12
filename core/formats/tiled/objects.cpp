#include "core/formats/tiled/objects.h"

#include "core/base/limits.h"
#include "core/formats/tiled/object_text.h"

namespace tilestride::tiled {
namespace {

constexpr std::array shapeMembers{"ellipse", "point", "polygon", "polyline"};

/// An instance's members over its template's.
QJsonObject overTemplate(const QJsonObject& own, QJsonObject model)
{
    if (std::ranges::any_of(shapeMembers, [&](const char* key) { return own.contains(key); }))
        model = without(model, {"ellipse", "point", "polygon", "polyline"});
    if (!classOf(own).isEmpty())
        model = without(model, {"class", "type"});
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
    const QSize whole = art.own;
    return {size.width() == 0 ? whole.width() : size.width(), size.height() == 0 ? whole.height() : size.height()};
}

/// What an object says of itself, whether or not its template says the same.
QJsonObject membersOf(const MapObject& object, quint32 gid, const char* typeKey)
{
    QJsonObject members{{"name", object.name},
                        {typeKey, object.foreign["@tileClass"] == object.type ? QString() : object.type},
                        {"width", object.size.width()},
                        {"height", object.size.height()},
                        {"rotation", object.rotation},
                        {"visible", object.visible},
                        {"opacity", object.opacity}};
    if (object.text)
        members["text"] = textRecord(*object.text);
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

bool liesFlat(const MapObject& object)
{
    return object.shape != ObjectShape::Sprite && object.shape != ObjectShape::Point && !object.text;
}

/// Tiled lays all of a map's shapes on its ground. One that lies otherwise keeps its outline as a polygon.
MapObject onGround(MapObject object, double ground)
{
    if (!liesFlat(object) || object.ground == ground || object.box().isNull())
        return object;
    QPolygonF outline =
        object.points.isEmpty() ? object.outline().toFillPolygon() : object.toLevel().map(object.points);
    if (object.points.isEmpty()) {
        outline.removeLast();
        object.shape = ObjectShape::Polygon;
        object.size = {0, 0};
    }
    object.ground = ground;
    object.points = object.toLevel().inverted().map(outline);
    return object;
}

bool listsName(const QJsonArray& properties, const QString& name)
{
    return std::any_of(properties.begin(), properties.end(),
                       [&](const QJsonValue& property) { return property["name"] == name; });
}

} // namespace

ObjectCodec::ObjectCodec(const QJsonObject& root, Tilesets& tilesets, Paths& home, const MapFrame& frame)
    : m_tilesets(tilesets), m_home(home), m_frame(frame), m_classes(root)
{
    for (const QJsonValue each : root["@templates"].toArray())
        m_templates[each["template"].toString()] = each["object"].toObject();
}

ObjectCodec::Heritage ObjectCodec::heritageOf(quint32 gid, const QString& ownType)
{
    const SortedProperties ofClass = sortProperties(m_classes.defaultsOf(ownType, "object"), Owner::Object);
    Heritage heritage{ownType, ofClass.traits, ofClass.others};
    const auto [tileset, id] = m_tilesets.placeOf(gid);
    if (!tileset)
        return heritage;
    if (ownType.isEmpty()) {
        heritage = heritageOf(0, tileset->classOf(id));
        heritage.properties =
            withInherited(sortProperties(heritage.properties, Owner::Tile).others, tileset->classProperties(id));
    }
    const SortedProperties ofTile = tileset->properties(id);
    const bool blocks = passageIn(ofTile.traits) == Passage::Blocked;
    Mechanics mechanics = mechanicsIn(ofTile.traits).withoutShape();
    mechanics.solid |= blocks;
    const Traits traits = traitsOf(Passage::Unset, roleIn(ofTile.traits), mechanics);
    for (const QString& name : traits.keys())
        heritage.traits[name] = traits[name];
    heritage.properties = withInherited(ofTile.others, heritage.properties);
    heritage.solidParts = blocks ? tileset->solidPartsOf(id) : QList<QRectF>();
    heritage.keepsAspect = tileset->keepsAspect();
    return heritage;
}

QPointF ObjectCodec::anchorOf(quint32 gid)
{
    const QPointF usual(m_frame.ground() > 0 ? 0.5 : 0, 1);
    const auto [tileset, id] = m_tilesets.placeOf(gid);
    return tileset ? tileset->anchorOf(id, usual) : gid == 0 ? QPointF() : usual;
}

MapObject ObjectCodec::read(const QJsonObject& record, quint32& gid, ReadLog& log)
{
    const QJsonObject model = m_templates.value(record["template"].toString());
    const QJsonObject all = overTemplate(record, model);
    Fields fields = fieldsOf(all, fmt(Tr::tr("object %1"), record["id"].toInt()), log);
    gid = static_cast<quint32>(fields.wideInteger("gid", 0, 0, std::numeric_limits<quint32>::max()));
    const QString ownType = fields.text(all.contains("class") ? "class" : "type");
    const Heritage heritage = heritageOf(gid, ownType);
    MapObject object{.id = {static_cast<quint64>(plainIdOf(record))},
                     .name = fields.text("name"),
                     .type = heritage.type,
                     .shape = shapeIn(all),
                     .position = m_frame.toLevel({coordinate(fields, "x"), coordinate(fields, "y")}),
                     .size = sizeOrTiles({coordinate(fields, "width"), coordinate(fields, "height")}, gid, m_tilesets),
                     .anchor = anchorOf(gid),
                     .rotation = coordinate(fields, "rotation"),
                     .flips = gid >> gidFlipShift,
                     .visible = fields.flag("visible", true),
                     .opacity = std::clamp(all["opacity"].toDouble(1), 0.0, 1.0),
                     .text = textFrom(all["text"]),
                     .keepsAspect = heritage.keepsAspect,
                     .solidParts = heritage.solidParts};
    gid &= gidMask;
    object.ground = liesFlat(object) ? m_frame.ground() : 0;
    if (std::max(std::abs(object.position.x()), std::abs(object.position.y())) > limits::objectCoordinate)
        fields.reject(fmt(Tr::tr("it lies more than %1 pixels from the level"), limits::objectCoordinate));
    for (const auto& item : fields.list(all.contains("polygon") ? "polygon" : "polyline")) {
        Fields point(item, fields.subject(), log);
        object.points << QPointF(coordinate(point, "x"), coordinate(point, "y"));
    }
    const SortedProperties ofModel = sortProperties(model["properties"].toArray(), Owner::Object, heritage.traits);
    const SortedProperties own = sortProperties(record["properties"].toArray(), Owner::Object, ofModel.traits);
    object.role = roleIn(own.traits);
    object.mechanics = mechanicsIn(own.traits);
    object.properties = propertiesFrom(withInherited(ofModel.others, heritage.properties), m_home, log);
    for (const Property& property : propertiesFrom(own.others, m_home, log))
        setProperty(object.properties, property);

    // An instance keeps its members, since they say which of its template's it overrides.
    QJsonObject kept = without(record, {"id", "x", "y"});
    if (!record.contains("template"))
        kept = without(kept, {"name", "type", "width", "height", "rotation", "visible", "ellipse", "point", "polygon",
                              "polyline", "properties", "opacity", "text"});
    setIf(kept, heritage.type != ownType, "@tileClass", heritage.type);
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

/// `usual` is what the object's template gives, if it is still an instance.
QJsonObject ObjectCodec::writeMembers(const MapObject& object, quint32 gid, const QJsonObject& own,
                                      const MapObject* usual, quint32 usualGid)
{
    const QJsonObject model = m_templates.value(own["template"].toString());
    const bool saysClass = own.contains("class") || (model.contains("class") && classOf(own).isEmpty());
    const char* typeKey = saysClass ? "class" : "type";
    QJsonObject record = without(usual ? own : overTemplate(without(own, {"template"}), model),
                                 {"gid", "ellipse", "point", "polygon", "polyline", "text"});
    const QJsonObject members = membersOf(object, gid, typeKey);
    const QJsonObject usualMembers = usual ? membersOf(*usual, usualGid, typeKey) : QJsonObject();
    for (auto member = members.begin(); member != members.end(); ++member)
        if (own.contains(member.key()) || usualMembers[member.key()] != QJsonValue(*member))
            record[member.key()] = *member;
    if (!usual && object.opacity == 1)
        record.remove("opacity");
    // Tiled takes the two sides together, and only when both are there.
    if (record.contains("width") != record.contains("height"))
        for (const char* side : {"width", "height"})
            record[side] = members[side];
    return record;
}

QJsonObject ObjectCodec::write(MapObject object, quint32 gid, PropertySpeller& speller)
{
    object = onGround(std::move(object), m_frame.ground());
    if (object.foreign.contains("@tileClass") && heritageOf(gid, {}).type != object.type)
        object.foreign.remove("@tileClass");
    const Heritage heritage =
        heritageOf(gid, object.foreign.value("@tileClass") == object.type ? QString() : object.type);
    lostLooks |= object.keepsAspect != heritage.keepsAspect ||
                 (object.solidParts != heritage.solidParts && (object.mechanics.solid || !object.solidParts.isEmpty()));
    const QJsonObject own = m_home.absolute(object.foreign);
    const QJsonObject model = m_templates.value(own["template"].toString());
    ReadLog unheard;
    quint32 modelGid = 0;
    const bool known = m_templates.contains(own["template"].toString());
    const MapObject usual = known ? read({{"template", own["template"]}}, modelGid, unheard) : MapObject();
    // An instance can override its template, but cannot take anything away from it.
    const bool isInstance =
        known && (model.isEmpty() || usual.shape == object.shape) && (object.text || !usual.text) &&
        std::ranges::all_of(usual.properties, [&](const Property& property) {
            return isInherited(property) || findProperty(object.properties, property.name) != nullptr;
        });
    QJsonObject record = writeMembers(object, gid, own, isInstance ? &usual : nullptr, modelGid);

    QPointF position = object.position;
    const QPointF shift = anchorOf(gid) - object.anchor;
    if (!shift.isNull() && object.points.isEmpty() && object.shape != ObjectShape::Point)
        position = object.toLevel().map(QPointF(shift.x() * object.size.width(), shift.y() * object.size.height()));
    record["x"] = m_frame.toMap(position).x();
    record["y"] = m_frame.toMap(position).y();

    const SortedProperties ofModel =
        sortProperties(isInstance ? model["properties"].toArray() : QJsonArray(), Owner::Object, heritage.traits);
    for (Property& property : object.properties)
        if (listsName(ofModel.others, property.name) && !listsName(own["properties"].toArray(), property.name))
            property.foreign["@inherited"] = true;
    QJsonArray properties = speller.spell(object.properties, withInherited(ofModel.others, heritage.properties));
    spellTraits(properties, Owner::Object, traitsOf(Passage::Unset, object.role, object.mechanics),
                own["@traits"].toArray(), ofModel.traits);
    setIf(record, !properties.isEmpty(), "properties", properties);
    return record;
}

} // namespace tilestride::tiled
