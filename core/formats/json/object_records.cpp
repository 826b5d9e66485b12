#include "core/formats/json/object_records.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/json/mechanics_records.h"

namespace tilestride {
namespace {

QPointF pairFrom(Fields& fields, const QString& key, const QJsonValue& value)
{
    const auto fits = [](const QJsonValue& number) {
        return number.isDouble() && std::abs(number.toDouble()) <= limits::objectCoordinate;
    };
    if (value.toArray().size() != 2 || !fits(value[0]) || !fits(value[1]))
        fields.expect(key, fmt(tr("two numbers of at most %1"), limits::objectCoordinate), value);
    return {value[0].toDouble(), value[1].toDouble()};
}

} // namespace

QJsonArray pairJson(QPointF pair)
{
    return {pair.x(), pair.y()};
}

QPointF readPair(Fields& fields, const QString& key, QPointF fallback)
{
    return fields.has(key) ? pairFrom(fields, key, fields.value(key)) : fallback;
}

void writeForeign(Record& record, const QJsonObject& foreign)
{
    record.addIf(!foreign.isEmpty(), "foreign", foreign);
}

void writeProperties(Record& record, const Properties& properties, const QString& folder)
{
    QStringList records;
    for (const Property& property : properties) {
        const bool isPath = property.type == PropertyType::File && !property.value.toString().isEmpty();
        Record each;
        each.add("name", property.name)
            .add("type", propertyTypeNames.at(static_cast<int>(property.type)))
            .add("value", isPath ? storedPath(folder, property.value.toString()) : property.value)
            .addIf(!property.choices.isEmpty(), "choices", QJsonArray::fromStringList(property.choices));
        writeForeign(each, property.foreign);
        records << each.text();
    }
    if (!records.isEmpty())
        record.addJson("properties", u'[' + records.join(", ") + u']');
}

Properties readProperties(Fields& fields)
{
    Properties properties;
    for (const auto& item : fields.list("properties")) {
        Fields each(item, fmt(tr("property “%1”"), item.toObject()["name"].toString()), fields.log());
        Property property{each.text("name"), each.choice<PropertyType>("type", propertyTypeNames)};
        property.value = each.has("value") ? each.value("value") : blankValue(property.type);
        const bool whole = property.value.toDouble() == std::floor(property.value.toDouble());
        if (property.value.type() != blankValue(property.type).type() ||
            (property.type == PropertyType::Integer && !whole))
            each.expect("value",
                        fmt(tr("of the type %1"), QString(propertyTypeNames.at(static_cast<int>(property.type)))),
                        property.value);
        if (property.type == PropertyType::File)
            property.value =
                resolveStoredPath(fields.log().folder.isEmpty() ? folderOf(fields.log().file) : fields.log().folder,
                                  property.value.toString());
        for (const auto& choice : each.list("choices"))
            property.choices << choice.toString();
        property.foreign = each.value("foreign").toObject();
        each.warnOfOthers();
        properties.push_back(property);
    }
    return properties;
}

void writeObject(Record& record, const MapObject& object, const References& references)
{
    QJsonArray points;
    for (const QPointF point : object.points)
        points.append(pairJson(point));
    record.addIf(!object.name.isEmpty(), "name", object.name)
        .addIf(!object.type.isEmpty(), "type", object.type)
        .add("shape", objectShapeNames.at(static_cast<int>(object.shape)))
        .add("position", pairJson(object.position))
        .addIf(!object.size.isNull(), "size", pairJson({object.size.width(), object.size.height()}))
        .addIf(!object.anchor.isNull(), "anchor", pairJson(object.anchor))
        .addIf(object.rotation != 0, "rotation", object.rotation)
        .addIf(!points.isEmpty(), "points", points)
        .addIf(object.flips != 0, "flips", static_cast<int>(object.flips))
        .addIf(!object.visible, "visible", false)
        .addIf(object.role != Role::None, "role", roleNames.at(static_cast<int>(object.role)));
    if (object.sprite)
        record.add("sprite", references.sprite(object.sprite));
    writeMechanics(record, object.mechanics);
    writeProperties(record, object.properties, references.folder);
    writeForeign(record, object.foreign);
}

MapObject readObject(Fields& fields, const FindSprite& findSprite)
{
    const QPointF size = readPair(fields, "size");
    MapObject object{.name = fields.text("name"),
                     .type = fields.text("type"),
                     .shape = fields.choice<ObjectShape>("shape", objectShapeNames),
                     .position = readPair(fields, "position"),
                     .size = {size.x(), size.y()},
                     .anchor = readPair(fields, "anchor"),
                     .rotation = fields.number("rotation", 0, -limits::objectCoordinate, limits::objectCoordinate),
                     .sprite = findSprite(fields.text("sprite")),
                     .flips = static_cast<unsigned>(fields.integer("flips", 0, 0, 7)),
                     .visible = fields.flag("visible", true),
                     .role = fields.choice<Role>("role", roleNames),
                     .properties = readProperties(fields),
                     .foreign = fields.value("foreign").toObject(),
                     .mechanics = readMechanics(fields)};
    for (const auto& point : fields.list("points"))
        object.points << pairFrom(fields, "points", point);
    if (fields.has("sprite") && !object.sprite)
        fields.expect("sprite", tr("the id of a record that the project has"), fields.value("sprite"));
    return object;
}

} // namespace tilestride
