#include "core/formats/tiled/custom_properties.h"

#include "core/base/colors.h"
#include "core/base/limits.h"
#include "core/formats/json/tuning_records.h"

#include <QJsonDocument>
#include <QSet>

namespace tilestride::tiled {
namespace {

/// By PropertyType. A choice is text to Tiled, which keeps lists of choices in its project file.
constexpr std::array tiledTypeNames{"string", "int", "float", "bool", "color", "file", "string", "object", "string"};

/// Maps from before Tiled had types spell these as text.
std::optional<bool> truthOf(const QJsonValue& value)
{
    if (value.isBool())
        return value.toBool();
    constexpr std::array words{"false", "true", "0", "1"};
    const int word = positionAmong(words, value.isDouble() ? jsonText(value) : value);
    return word < 0 ? std::nullopt : std::optional(word % 2 == 1);
}

QJsonValue nameAmong(std::span<const char* const> names, const QJsonValue& value)
{
    const int position = positionAmong(names, value);
    return position < 0 ? QJsonValue() : names[position];
}

QJsonValue tuningValue(const TuningField& field, const QJsonValue& value)
{
    if (field.kind == TuningField::Switch)
        return truthOf(value) ? QJsonValue(*truthOf(value)) : QJsonValue();
    const double number = value.toDouble(-1);
    const bool fits = number >= field.least && number <= field.most &&
                      (field.kind != TuningField::Count || number == std::floor(number));
    return fits ? value : QJsonValue();
}

std::optional<Abilities> abilitiesOfTrait(const QJsonValue& text)
{
    const auto members = parseJsonObject(text.toString(), {});
    ReadLog log;
    const Abilities abilities = readAbilities(Fields(members.value_or(QJsonObject()), {}, log));
    return members && !log.error && log.warnings.empty() ? std::optional(abilities) : std::nullopt;
}

QJsonValue settingValue(const QString& name, const QJsonValue& value)
{
    const double number = value.toDouble();
    for (const TuningField& field : tuningFields)
        if (name == field.name)
            return tuningValue(field, value);
    if (name == "abilities")
        return abilitiesOfTrait(value) ? abilitiesJson(*abilitiesOfTrait(value)) : QJsonValue();
    if (name == "viewportWidth" || name == "viewportHeight")
        return value.toInt() >= 1 && value.toInt() <= limits::viewportSide ? value : QJsonValue();
    if (name == "placeX" || name == "placeY")
        return value.isDouble() && std::abs(number) <= limits::worldCoordinate ? qRound(number) : QJsonValue();
    if (name == "finish")
        return itemsOfTrait(value) ? itemsTrait(*itemsOfTrait(value)) : QJsonValue();
    if (name == "name" || name == "tiles")
        return value.isString() ? value : QJsonValue();
    return name == "movement" ? nameAmong(movementNames, value)
           : name == "camera" ? nameAmong(cameraModeNames, value)
                              : QJsonValue();
}

/// The trait that a property sets, and to what: null if it is an ordinary property, and "" for the default.
std::pair<QString, QJsonValue> traitOf(const QJsonObject& property, Owner owner)
{
    const QString name = property["name"].toString();
    const QString lower = name.toLower();
    const QJsonValue value = property["value"];
    if (owner == Owner::Map)
        return {name, name.startsWith(ownPrefix) ? settingValue(name.mid(ownPrefix.size()), value) : QJsonValue()};
    if (owner != Owner::Layer && isMechanicsTrait(name))
        return {name, mechanicsTraitValue(name, value)};
    if (owner != Owner::Object && (lower == "solid" || lower == "collides") && truthOf(value))
        return {"passage", *truthOf(value) ? "blocked" : ""};
    if (owner == Owner::Layer && (name == "aboveHero" || name == "byDepth") && value.isBool())
        return {name, value.toBool() ? value : ""};
    if (owner != Owner::Layer && lower == "role")
        return {lower, nameAmong(roleNames, value)};
    if (owner == Owner::Tile && lower == "passage")
        return {lower, nameAmong(passageNames, value)};
    return {name, owner == Owner::Tile && name == nameTrait && value.isString() ? value : QJsonValue()};
}

Features featuresBeyondTiled(const Property& property)
{
    Features features;
    if (property.type == PropertyType::Choice)
        features.insert(Feature::Choices);
    if (property.isList())
        features.insert(Feature::Lists);
    if (property.range != Range())
        features.insert(Feature::Ranges);
    if (std::ranges::any_of(referencesIn({property}, {}), [](Reference target) { return bool(target.level); }))
        features.insert(Feature::FarReferences);
    return features;
}

void putProperty(QJsonArray& properties, const QJsonObject& property)
{
    for (qsizetype position = properties.size() - 1; position >= 0; --position)
        if (properties.at(position)["name"] == property["name"])
            properties.removeAt(position);
    properties.append(property);
}

void putValue(QJsonArray& properties, const QString& name, const QJsonValue& value)
{
    const char* number = name.contains("viewport") || name.contains("place") ? "int" : "float";
    const char* type = value.isBool() ? "bool" : value.isDouble() ? number : "string";
    putProperty(properties, {{"name", name}, {"type", type}, {"value", value}});
}

Property propertyFrom(const QJsonObject& record, Paths& home, ReadLog& log)
{
    Fields fields = fieldsOf(record, fmt(Tr::tr("property “%1”"), record["name"].toString()), log);
    const int type = positionAmong(tiledTypeNames, fields.text("type", "string"));
    Property property{fields.text("name"), static_cast<PropertyType>(std::max(type, 0)), record["value"]};
    property.foreign = without(record, {"name", "type", "value", "@line"});
    if (isMechanicsTrait(property.name))
        warn(log.warnings, {"marker-ignored",
                            fmt(Tr::tr("the property “%1” has no effect in play here with the value %2"), property.name,
                                excerpt(jsonText(property.value))),
                            log.file, record["@line"].toInt()});
    else if (property.name.startsWith(ownPrefix, Qt::CaseInsensitive))
        warn(log.warnings,
             {"marker-ignored",
              fmt(Tr::tr("the property “%1” is not understood here, and has no effect in play"), property.name),
              log.file, record["@line"].toInt()});
    constexpr qint64 widest = qint64{1} << 53;
    if (type < 0) { // A class or a list is shown, and may be edited, as JSON.
        property.foreign = home.relative(without(record, {"name"}));
        property.value = jsonText(plainValue(property.foreign));
    } else if (property.type == PropertyType::Integer) {
        property.value = fields.wideInteger("value", 0, -widest, widest);
    } else if (property.type == PropertyType::Number) {
        if (!property.value.isDouble())
            fields.expect("value", Tr::tr("a number"), property.value);
    } else if (property.type == PropertyType::Boolean) {
        property.value = fields.flag("value");
    } else if (property.type == PropertyType::Object) {
        const ObjectId id{static_cast<quint64>(fields.integer("value", 0, 0, std::numeric_limits<int>::max()))};
        property.value = id ? id.text() : QString();
    } else if (property.type == PropertyType::Color) {
        const auto color = colorFrom(property.value);
        if (!color && !fields.text("value").isEmpty())
            fields.expect("value", Tr::tr("a colour such as #ff336699"), property.value);
        property.value = color ? colorText(*color) : QString();
    } else if (!property.value.isString()) {
        property.value = fields.has("value") ? jsonText(property.value) : QString();
    }
    return property;
}

} // namespace

SortedProperties sortProperties(const QJsonArray& properties, Owner owner, const Traits& inherited)
{
    SortedProperties sorted{inherited};
    Traits own;
    for (const auto& property : properties) {
        const auto [trait, value] = traitOf(property.toObject(), owner);
        (value.isNull() ? sorted.others : sorted.spelling).append(property);
        if (!value.isNull() && (value != "" || !own.contains(trait)))
            own[trait] = value;
    }
    for (auto trait = own.constBegin(); trait != own.constEnd(); ++trait)
        setIf(sorted.traits, QJsonValue(*trait) != "", trait.key(), *trait);
    return sorted;
}

void spellTraits(QJsonArray& properties, Owner owner, const Traits& wanted, const QJsonArray& spelling,
                 const Traits& inherited)
{
    const Traits before = sortProperties(spelling, owner, inherited).traits;
    QString solidName;
    for (const auto& item : spelling) {
        const QJsonObject property = item.toObject();
        const QString trait = traitOf(property, owner).first;
        if (before[trait] == wanted[trait])
            putProperty(properties, property);
        else if (trait == "passage" && truthOf(property["value"]))
            solidName = property["name"].toString();
    }
    QStringList traits = wanted.keys() + before.keys();
    traits.removeDuplicates();
    for (const QString& trait : traits) {
        const QJsonValue value = wanted[trait];
        if (before[trait] == value)
            continue;
        const bool blocks = trait == "passage" && value == "blocked";
        if (blocks || (trait == "passage" && (inherited.contains(trait) || !solidName.isEmpty())))
            putValue(properties, solidName.isEmpty() ? "solid" : solidName, blocks);
        if (!blocks && (wanted.contains(trait) || (trait != "passage" && inherited.contains(trait))))
            putValue(properties, trait, wanted.contains(trait) ? value : "");
    }
}

Traits traitsOf(Passage passage, Role role, const Mechanics& mechanics)
{
    Traits traits;
    addMechanicsTraits(traits, mechanics);
    setIf(traits, passage != Passage::Unset, "passage", passageNames[static_cast<int>(passage)]);
    setIf(traits, role != Role::None, "role", roleNames[static_cast<int>(role)]);
    return traits;
}

Traits traitsOf(const LevelSettings& settings)
{
    const LevelSettings usual;
    Traits traits;
    const auto add = [&](bool differs, const char* name, const QJsonValue& value) {
        setIf(traits, differs, ownPrefix + QString(name), value);
    };
    add(settings.movement != usual.movement, "movement", movementNames[static_cast<int>(settings.movement)]);
    add(settings.camera != usual.camera, "camera", cameraModeNames[static_cast<int>(settings.camera)]);
    add(settings.viewport != usual.viewport, "viewportWidth", settings.viewport.width());
    add(settings.viewport != usual.viewport, "viewportHeight", settings.viewport.height());
    add(!settings.finish.isEmpty(), "finish", itemsTrait(settings.finish));
    add(settings.place.has_value(), "placeX", settings.place.value_or(QPoint()).x());
    add(settings.place.has_value(), "placeY", settings.place.value_or(QPoint()).y());
    add(!settings.abilities.isEmpty(), "abilities", abilitiesJson(settings.abilities));
    for (const TuningField& field : tuningFields) {
        const double value = settings.tuning.*field.value;
        add(value != usual.tuning.*field.value, field.name,
            field.kind == TuningField::Switch ? QJsonValue(value != 0) : QJsonValue(value));
    }
    return traits;
}

Passage passageIn(const Traits& traits)
{
    return static_cast<Passage>(std::max(0, positionAmong(passageNames, traits["passage"])));
}

Role roleIn(const Traits& traits)
{
    return static_cast<Role>(std::max(0, positionAmong(roleNames, traits["role"])));
}

void applyTraits(LevelSettings& settings, const Traits& traits)
{
    const auto trait = [&](const char* name) { return traits[ownPrefix + QString(name)]; };
    settings.movement = static_cast<Movement>(std::max(0, positionAmong(movementNames, trait("movement"))));
    settings.camera = static_cast<CameraMode>(std::max(0, positionAmong(cameraModeNames, trait("camera"))));
    settings.viewport = {trait("viewportWidth").toInt(settings.viewport.width()),
                         trait("viewportHeight").toInt(settings.viewport.height())};
    settings.finish = itemsOfTrait(trait("finish")).value_or(Items());
    if (trait("placeX").isDouble() || trait("placeY").isDouble())
        settings.place = {trait("placeX").toInt(), trait("placeY").toInt()};
    settings.abilities = abilitiesOfTrait(trait("abilities")).value_or(Abilities());
    for (const TuningField& field : tuningFields)
        settings.tuning.*field.value =
            trait(field.name).toBool() ? 1 : trait(field.name).toDouble(settings.tuning.*field.value);
}

QJsonValue plainValue(const QJsonObject& property)
{
    if (!property.contains("@members"))
        return property["value"];
    QJsonObject values;
    for (const auto& member : property["@members"].toArray())
        values[member.toObject().value("name").toString()] = plainValue(member.toObject());
    return values;
}

Properties propertiesFrom(const QJsonArray& properties, Paths& home, ReadLog& log)
{
    Properties all;
    for (const auto& property : properties)
        all.push_back(propertyFrom(property.toObject(), home, log));
    return all;
}

int PropertySpeller::idOf(ObjectId object) const
{
    return objectIds.value(object, object.value < quint64(firstNewObjectId) ? static_cast<int>(object.value) : 0);
}

QJsonArray withInherited(const QJsonArray& own, const QJsonArray& inherited)
{
    if (inherited.isEmpty())
        return own;
    QSet<QString> names;
    for (const QJsonValue property : own)
        names.insert(property["name"].toString());
    QJsonArray all;
    for (const QJsonValue item : inherited) {
        QJsonObject property = item.toObject();
        property["@inherited"] = true;
        if (!names.contains(item["name"].toString()))
            all.append(property);
    }
    for (const QJsonValue property : own)
        all.append(property);
    return all;
}

bool isInherited(const Property& property)
{
    return property.foreign.contains("@inherited");
}

QJsonArray PropertySpeller::spell(Properties properties, const QJsonArray& inherited)
{
    ReadLog unheard;
    for (const Property& given : propertiesFrom(inherited, home, unheard)) {
        if (!findProperty(properties, given.name) && !unremovable.contains(given.name))
            unremovable << given.name;
        std::erase_if(properties, [&](const Property& property) {
            return isInherited(property) && property.name == given.name && property.type == given.type &&
                   property.value == given.value;
        });
    }
    QJsonArray all;
    for (Property& property : properties) {
        lacking.merge(featuresBeyondTiled(property));
        if (property.isList())
            property = {
                property.name, PropertyType::Text, jsonText(withEachItem(property.value, [&](const QJsonValue& item) {
                    return property.type == PropertyType::Object ? idOf(ObjectId::fromText(item.toString())) : item;
                }))};
        const QString text = property.value.toString();
        QJsonObject record = property.foreign;
        const bool wasNested = record.contains("type");
        const bool isNested = wasNested && property.type == PropertyType::Text;
        const QJsonValue parsed = isNested ? QJsonDocument::fromJson('[' + text.toUtf8() + ']')[0] : QJsonValue();
        if (isNested && parsed.type() == plainValue(record).type()) {
            if (parsed != plainValue(record)) {
                record.remove("@members");
                record["value"] = parsed;
            }
            record = home.absolute(record);
        } else {
            record = wasNested ? QJsonObject() : record;
            record["type"] = tiledTypeNames[static_cast<int>(property.type)];
            record["value"] = property.value;
        }
        if (const auto color = property.type == PropertyType::Color ? parseColor(text) : std::nullopt)
            record["value"] = colorSpelling(*color, true);
        if (property.type == PropertyType::Object)
            record["value"] = idOf(ObjectId::fromText(text));

        record["name"] = property.name;
        record.remove("@inherited");
        all.append(record);
    }
    return all;
}

} // namespace tilestride::tiled
