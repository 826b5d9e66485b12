#include "core/formats/json/object_records.h"
#include "core/base/colors.h"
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
        fields.expect(key, fmt(Tr::tr("two numbers of at most %1"), limits::objectCoordinate), value);
    return {value[0].toDouble(), value[1].toDouble()};
}

QJsonValue readItem(Fields& fields, PropertyType type, const QJsonValue& item)
{
    const bool whole = item.toDouble() == std::floor(item.toDouble());
    if (item.type() != blankValue(type).type() || (type == PropertyType::Integer && !whole))
        fields.expect("value", fmt(Tr::tr("of the type %1"), QString(propertyTypeNames.at(static_cast<int>(type)))),
                      item);
    if (type != PropertyType::File)
        return item;
    return resolveStoredPath(fields.log().folder.isEmpty() ? folderOf(fields.log().file) : fields.log().folder,
                             item.toString());
}

std::optional<double> readBound(Fields& fields, const QString& key)
{
    if (!fields.has(key))
        return std::nullopt;
    if (!fields.value(key).isDouble())
        fields.expect(key, Tr::tr("a number"), fields.value(key));
    return fields.value(key).toDouble();
}

QString objectTextJson(const ObjectText& text)
{
    const ObjectText usual;
    return Record()
        .add("words", text.words)
        .addIf(text.family != usual.family, "family", text.family)
        .addIf(text.pixelSize != usual.pixelSize, "pixelSize", text.pixelSize)
        .addIf(text.color != usual.color, "color", colorText(text.color))
        .addIf(text.wraps, "wraps", true)
        .addIf(text.bold, "bold", true)
        .addIf(text.italic, "italic", true)
        .addIf(text.underline, "underline", true)
        .addIf(text.strikeOut, "strikeOut", true)
        .addIf(!text.kerning, "kerning", false)
        .addIf(text.across != usual.across, "across", textAcrossNames.at(static_cast<int>(text.across)))
        .addIf(text.down != usual.down, "down", textDownNames.at(static_cast<int>(text.down)))
        .text();
}

ObjectText readObjectText(Fields fields)
{
    const ObjectText usual;
    const ObjectText text{fields.text("words"),
                          fields.text("family", usual.family),
                          fields.integer("pixelSize", usual.pixelSize, 1, limits::textPixels),
                          fields.color("color").value_or(usual.color),
                          fields.flag("wraps"),
                          fields.flag("bold"),
                          fields.flag("italic"),
                          fields.flag("underline"),
                          fields.flag("strikeOut"),
                          fields.flag("kerning", true),
                          fields.choice<ObjectText::Across>("across", textAcrossNames),
                          fields.choice<ObjectText::Down>("down", textDownNames)};
    fields.warnOfOthers();
    return text;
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

QJsonValue storedValue(const Property& property, const QString& folder)
{
    if (property.type != PropertyType::File)
        return property.value;
    return withEachItem(property.value, [&](const QJsonValue& path) { return storedPath(folder, path.toString()); });
}

void writeProperties(Record& record, const Properties& properties, const QString& folder)
{
    QStringList records;
    for (const Property& property : properties) {
        Record each;
        each.add("name", property.name)
            .add("type", propertyTypeNames.at(static_cast<int>(property.type)))
            .add("value", storedValue(property, folder))
            .addIf(!property.choices.isEmpty(), "choices", QJsonArray::fromStringList(property.choices))
            .addIf(!property.enumName.isEmpty(), "enum", property.enumName)
            .addIf(property.range.least.has_value(), "least", property.range.least.value_or(0))
            .addIf(property.range.most.has_value(), "most", property.range.most.value_or(0));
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
        Fields each(item, fmt(Tr::tr("property “%1”"), item.toObject()["name"].toString()), fields.log());
        Property property{each.text("name"), each.choice<PropertyType>("type", propertyTypeNames)};
        property.value = each.has("value") ? each.value("value") : blankValue(property.type);
        property.value =
            withEachItem(property.value, [&](const QJsonValue& item) { return readItem(each, property.type, item); });
        property.range = {readBound(each, "least"), readBound(each, "most")};
        property.enumName = each.text("enum");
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
    QJsonArray parts;
    for (const QRectF& part : object.solidParts)
        parts.append(QJsonArray{pairJson(part.topLeft()), pairJson({part.width(), part.height()})});
    record.addIf(object.opacity < 1, "opacity", object.opacity)
        .addIf(object.keepsAspect, "keepsAspect", true)
        .addIf(object.ground > 0, "ground", object.ground)
        .addIf(!parts.isEmpty(), "solidParts", parts);
    if (object.text)
        record.addJson("text", objectTextJson(*object.text));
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
                     .mechanics = readMechanics(fields),
                     .opacity = fields.number("opacity", 1, 0, 1),
                     .text = fields.has("text") ? std::optional(readObjectText(fields.object("text"))) : std::nullopt,
                     .keepsAspect = fields.flag("keepsAspect"),
                     .ground = fields.number("ground", 0, 0, limits::tileSide)};
    for (const QJsonValue part : fields.list("solidParts")) {
        const QPointF extent = pairFrom(fields, "solidParts", part[1]);
        object.solidParts << QRectF(pairFrom(fields, "solidParts", part[0]), QSizeF(extent.x(), extent.y()));
    }
    for (const auto& point : fields.list("points"))
        object.points << pairFrom(fields, "points", point);
    if (fields.has("sprite") && !object.sprite)
        fields.expect("sprite", Tr::tr("the id of a record that the project has"), fields.value("sprite"));
    return object;
}

void writeDuty(Record& record, const ObjectType& type)
{
    record.addIf(type.duty != Duty::None, "duty", dutyNames.at(static_cast<int>(type.duty)))
        .addIf(!type.dutyField.isEmpty(), "dutyField", type.dutyField);
}

void readDuty(Fields& fields, ObjectType& type)
{
    type.duty = fields.choice<Duty>("duty", dutyNames);
    type.dutyField = fields.text("dutyField");
}

} // namespace tilestride
