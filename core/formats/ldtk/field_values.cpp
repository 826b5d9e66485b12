#include "core/formats/ldtk/field_values.h"

#include "core/base/colors.h"
#include "core/base/paths.h"
#include <map>

namespace tilestride::ldtk {

namespace {

Json plainValueOf(const Json& field, const Json& stored)
{
    const Json& own = (stored.isNull() ? field["defaultOverride"] : stored)["params"].at(0);
    const PropertyType type = typeOfField(field);
    if (own.isNull() && field["canBeNull"].flag() && type != PropertyType::Boolean)
        return {};
    if (type == PropertyType::Integer || type == PropertyType::Number)
        return std::min(std::max(own.number(), field["min"].number(own.number())), field["max"].number(1e308));
    if (type == PropertyType::Boolean || type == PropertyType::Color)
        return type == PropertyType::Boolean ? Json(own.flag()) : Json(own.whole());
    return own.isText() || field["type"] == "F_String" || field["type"] == "F_Text" ? Json(own.text()) : Json();
}

QJsonValue itemOf(PropertyType type, const Json& plain, const FieldPlace& place)
{
    if (plain.isNull())
        return blankValue(type);
    switch (type) {
    case PropertyType::Integer:
        return std::trunc(plain.number());
    case PropertyType::Number:
        return plain.number();
    case PropertyType::Boolean:
        return plain.flag();
    case PropertyType::Color:
        return colorText(colorIn(plain));
    case PropertyType::File:
        return resolveStoredPath(place.folder, plain.text());
    case PropertyType::Object:
        return place.translate(plain.text());
    case PropertyType::Point:
        return pointIn(plain.text()) ? pointText(*pointIn(plain.text()) * place.gridInCells) : QString();
    default:
        return plain.text();
    }
}

Json editorValueOf(PropertyType type, const QJsonValue& item, const FieldPlace& place)
{
    const auto stored = [](const char* kind, const Json& value) -> Json {
        return Json::Members{{"id", kind}, {"params", Json::List{value}}};
    };
    QString text = item.toString();
    switch (type) {
    case PropertyType::Integer:
    case PropertyType::Number:
        return stored(type == PropertyType::Integer ? "V_Int" : "V_Float", item.toDouble());
    case PropertyType::Boolean:
        return stored("V_Bool", item.toBool());
    case PropertyType::Color:
        return parseColor(text) ? stored("V_Int", static_cast<int>(*parseColor(text) & RGB_MASK)) : Json();
    case PropertyType::File:
        text = storedPath(place.folder, text);
        break;
    case PropertyType::Object:
        text = place.translate(text);
        break;
    case PropertyType::Point:
        text = pointIn(text) ? pointText((*pointIn(text) / place.gridInCells).toPoint()) : QString();
        break;
    default:
        break;
    }
    return text.isEmpty() && type != PropertyType::Text ? Json() : stored("V_String", text);
}

} // namespace

PropertyType typeOfField(const Json& field)
{
    using enum PropertyType;
    static const std::map<QString, PropertyType> types{
        {"F_Int", Integer}, {"F_Float", Number}, {"F_Bool", Boolean},     {"F_Color", Color},
        {"F_Path", File},   {"F_Enum", Choice},  {"F_EntityRef", Object}, {"F_Point", Point}};
    const auto found = types.find(field["type"].text().section(u'(', 0, 0));
    return found == types.end() ? Text : found->second;
}

Property propertyOfField(const Json& field, const Definitions& definitions)
{
    Property property{field["identifier"].text(), typeOfField(field), valueOfField(field, {}, {definitions.folder})};
    property.enumName = definitions.enumOf(field)["identifier"].text();
    const auto bound = [&](const char* key) {
        return field[key].isNumber() && blankValue(property.type).isDouble() ? std::optional(field[key].number())
                                                                             : std::nullopt;
    };
    property.range = {bound("min"), bound("max")};
    return property;
}

Json::List plainValuesOf(const Json& field, const Json& instance)
{
    const Json& stored = instance["realEditorValues"];
    if (!field["isArray"].flag())
        return {plainValueOf(field, stored.at(0))};
    Json::List values;
    for (const Json& item : stored.items())
        values.push_back(plainValueOf(field, item));
    return values;
}

QJsonValue valueOfField(const Json& field, const Json& instance, const FieldPlace& place)
{
    QJsonArray items;
    for (const Json& plain : plainValuesOf(field, instance))
        items.append(itemOf(typeOfField(field), plain, place));
    return field["isArray"].flag() ? QJsonValue(items) : items.at(0);
}

Json editorValuesOf(const Property& property, const FieldPlace& place)
{
    Json::List values;
    for (const QJsonValue item : itemsOf(property.value))
        values.push_back(editorValueOf(property.type, item, place));
    return values;
}

} // namespace tilestride::ldtk
