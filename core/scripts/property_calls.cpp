#include "core/base/colors.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/edits/object_edits.h"
#include "core/edits/property_edits.h"
#include "core/edits/tile_edits.h"
#include "core/edits/type_edits.h"
#include "core/formats/json/object_records.h"
#include "core/scripts/calls.h"

namespace tilestride {

namespace {

/// An object's include those that it takes from its type.
Properties propertiesSeen(const ScriptModel& model, const Handle& owner)
{
    switch (owner.kind) {
    case Handle::ToLevel:
        return model.level(owner).properties;
    case Handle::ToLayer:
        return model.layer(owner).properties;
    case Handle::ToTile:
        return model.tile(owner).properties;
    case Handle::ToObject:
        return propertiesOf(model.object(owner), model.project().objectTypes);
    case Handle::ToType:
        return model.type(owner).model.properties;
    default:
        throw ScriptError{Tr::tr("a door has no properties")};
    }
}

/// The owner must be there.
Properties& ownProperties(ScriptModel& model, const Handle& owner)
{
    Project& project = model.editProject();
    switch (owner.kind) {
    case Handle::ToLevel:
        return project.levels.edit(owner.level).properties;
    case Handle::ToLayer:
        return model.editLayer(owner).properties;
    case Handle::ToTile:
        return editTile(project, owner.legend, {owner.id}).properties;
    case Handle::ToObject:
        return model.editLayer(owner).objects()->objects.edit({owner.id}).properties;
    default:
        return project.objectTypes.at(&model.type(owner) - project.objectTypes.data()).model.properties;
    }
}

QJsonValue itemForScript(const ScriptModel& model, const Handle& owner, PropertyType type, const QJsonValue& item)
{
    if (type == PropertyType::Point)
        return pointIn(item.toString()) ? pairJson(*pointIn(item.toString())) : QJsonValue();
    if (type != PropertyType::Object)
        return item;
    const Reference target = Reference::fromText(item.toString(), owner.level);
    const Level* level = model.project().levels.find(target.level);
    const FoundObject found = level ? findObject(*level, target.object) : FoundObject();
    return found.object ? Handle::of(target.level, found.layer, target.object).json() : QJsonValue();
}

/// Pairs of a name and a value, which keep their order.
QJsonValue readPropertyValues(const Call& call)
{
    const Handle owner = call.subject();
    QJsonArray pairs;
    for (const Property& property : propertiesSeen(call.model, owner))
        pairs.append(QJsonArray{property.name,
                                withEachItem(storedValue(property, call.model.folder), [&](const QJsonValue& item) {
                                    return itemForScript(call.model, owner, property.type, item);
                                })});
    return pairs;
}

PropertyType typeSuggestedBy(const QJsonArray& items)
{
    const QJsonValue first = items.isEmpty() ? QJsonValue() : items.first();
    if (first.isDouble())
        return std::all_of(items.begin(), items.end(),
                           [](const QJsonValue& item) { return item.toDouble() == std::floor(item.toDouble()); })
                   ? PropertyType::Integer
                   : PropertyType::Number;
    return first.isBool()     ? PropertyType::Boolean
           : first.isObject() ? PropertyType::Object
           : first.isArray()  ? PropertyType::Point
                              : PropertyType::Text;
}

/// What is not of the type is left as it is, and so does not fit.
QJsonValue itemForModel(const ScriptModel& model, const Handle& owner, PropertyType type, const QJsonValue& item)
{
    if (item.isNull() && blankValue(type).isString())
        return QString();
    if (type == PropertyType::Object) {
        const Handle target = handleIn(item, Handle::ToObject, Tr::tr("the value"));
        return Reference{target.level, model.object(target).id}.text(owner.level);
    }
    if (type == PropertyType::Point && item.toArray().size() == 2 && item[0].isDouble() && item[1].isDouble())
        return pointText({item[0].toDouble(), item[1].toDouble()});
    if (type == PropertyType::Color && !item.toString().isEmpty())
        return parseColor(item.toString()) ? colorText(*parseColor(item.toString())) : QJsonValue();
    return type == PropertyType::File && item.isString() ? resolveStoredPath(model.folder, item.toString()) : item;
}

QString whatFits(const Property& property, const Enums& enums)
{
    QString words = property.type == PropertyType::Choice
                        ? fmt(Tr::tr("one of %1"), choicesOf(property, enums).join(", "))
                        : fmt(Tr::tr("of the type %1"), QString(propertyTypeNames.at(static_cast<int>(property.type))));
    if (property.range.least)
        words += fmt(Tr::tr(", at least %1"), QString::number(*property.range.least));
    if (property.range.most)
        words += fmt(Tr::tr(", at most %1"), QString::number(*property.range.most));
    return words;
}

/// The one that is there, with what the script has said of its kind.
Property describedProperty(const Call& call, const QString& name, const Property* known)
{
    Property property = known ? *known : Property{name, typeSuggestedBy(itemsOf(call[2]))};
    ReadLog log;
    Fields said(call.members(3), {}, log);
    if (said.has("choices")) {
        property.type = PropertyType::Choice;
        property.enumName.clear();
        property.choices =
            said.list("choices").isEmpty() ? QStringList() : said.value("choices").toVariant().toStringList();
    }
    property.type = said.choice("type", propertyTypeNames, property.type);
    for (const auto& [key, bound] : {std::pair("least", &property.range.least), {"most", &property.range.most}})
        if (said.has(key))
            *bound = said.number(key, 0, -1e15, 1e15);
    said.warnOfOthers();
    if (log.error || !log.warnings.empty())
        throw ScriptError{log.error ? log.error->message
                                    : Tr::tr("a property's settings are type, choices, least and most")};
    if (property.type == PropertyType::Choice && choicesOf(property, call.model.project().enums).isEmpty())
        throw ScriptError{Tr::tr("a choice needs \"choices\"")};
    return property;
}

QJsonValue writePropertyValue(const Call& call)
{
    const Handle owner = call.subject();
    const QString name = call.text(1, Tr::tr("the property's name"));
    if (name.trimmed().isEmpty())
        throw ScriptError{Tr::tr("a property needs a name")};
    const Properties seen = propertiesSeen(call.model, owner);
    const Property* known = findProperty(seen, name);
    Property property = describedProperty(call, name, known);
    const auto convert = [&](const QJsonValue& item) { return itemForModel(call.model, owner, property.type, item); };
    const bool isOnePoint = property.type == PropertyType::Point && call[2][0].isDouble();
    property.value = isOnePoint ? convert(call[2]) : withEachItem(call[2], convert);
    if (known && call.members(3).isEmpty() && known->isList() != property.isList())
        throw ScriptError{fmt(
            known->isList() ? Tr::tr("the property “%1” is a list") : Tr::tr("the property “%1” is no list"), name)};
    const Enums& enums = call.model.project().enums;
    if (fittedValue(property, property.value, enums) != property.value)
        throw ScriptError{fmt(Tr::tr("the property “%1” must be %2, not %3"), name, whatFits(property, enums),
                              excerpt(jsonText(call[2])))};
    if (known && *known == property)
        return {};
    setProperty(ownProperties(call.model, owner), property);
    if (known && owner.kind == Handle::ToType)
        followField(call.model.editProject(), owner.name, name, property);
    return {};
}

QJsonValue removePropertyByName(const Call& call)
{
    const QString name = call.text(1, Tr::tr("the property's name"));
    if (findProperty(propertiesSeen(call.model, call.subject()), name))
        std::erase_if(ownProperties(call.model, call.subject()),
                      [&](const Property& each) { return each.name == name; });
    return {};
}

} // namespace

Calls propertyCalls()
{
    return {{"properties", readPropertyValues},
            {"setProperty", writePropertyValue},
            {"removeProperty", removePropertyByName}};
}

} // namespace tilestride
