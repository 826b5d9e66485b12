#include "core/edits/type_edits.h"

#include "core/art/sprite_pixels.h"
#include "core/base/paths.h"
#include "core/edits/object_edits.h"
#include "core/edits/pixel_scale.h"
#include "core/model/project_records.h"

#include <QColor>

namespace tilestride {

namespace {

void changeObjectsOfType(Project& project, const QString& type, const std::function<void(MapObject&)>& change)
{
    changeObjects(project, [&](MapObject& object) {
        if (object.type == type)
            change(object);
    });
}

auto typeIn(Project& project, const QString& name)
{
    return std::ranges::find_if(project.objectTypes, [&](const ObjectType& type) { return type.model.type == name; });
}

/// Such a value stays with an object, and is no default of its type.
bool isOfOneLevel(const Property& property)
{
    return property.type == PropertyType::Object || property.type == PropertyType::Point;
}

QRgb nextTypeColor(const Project& project)
{
    return QColor::fromHsv(static_cast<int>(project.objectTypes.size() * 137 + 35) % 360, 140, 255).rgb();
}

void changeUsersOfEnum(Project& project, const QString& name, const std::function<void(Property&)>& change)
{
    changeProperties(project, [&](Properties& properties, LevelId) {
        for (Property& property : properties)
            if (property.enumName == name)
                change(property);
    });
}

} // namespace

QStringList typeNames(const Project& project)
{
    QStringList names;
    for (const ObjectType& type : project.objectTypes)
        names << type.model.type;
    return names;
}

QString addObjectType(EditState& state)
{
    Project& project = state.project;
    const MapObject model{.type = uniqueName(Tr::tr("Thing"), typeNames(project)),
                          .size = project.levels[state.level].lattice().figureSize()};
    project.objectTypes.push_back({model, nextTypeColor(project)});
    return model.type;
}

QString duplicateObjectType(Project& project, const QString& name)
{
    ObjectType copy = *typeIn(project, name);
    copy.model.type = nameOfCopy(name, typeNames(project));
    copy.color = nextTypeColor(project);
    project.objectTypes.insert(typeIn(project, name) + 1, copy);
    return copy.model.type;
}

Status defineObjectType(EditState& state, ObjectId from, const QString& name)
{
    if (name.trimmed().isEmpty())
        return fail("bad-name", Tr::tr("a type needs a name"));
    Project& project = state.project;
    MapObject& object = editObject(state, from);
    MapObject model = withTypeFilledIn(object, project.objectTypes);
    model.type = object.type = name.trimmed();
    model.id = {};
    model.name.clear();
    model.position = {};
    model.foreign = {};
    object.role = Role::None;
    object.mechanics = {};

    std::erase_if(object.properties, [](const Property& property) { return !isOfOneLevel(property); });
    for (Property& field : model.properties)
        if (isOfOneLevel(field))
            field.value = field.isList() ? QJsonArray() : blankValue(field.type);
    if (const auto known = typeIn(project, model.type); known != project.objectTypes.end())
        known->model = model;
    else
        project.objectTypes.push_back({model, nextTypeColor(project)});
    return {};
}

Status renameObjectType(Project& project, const QString& from, const QString& to)
{
    if (to.trimmed().isEmpty())
        return fail("bad-name", Tr::tr("a type needs a name"));
    if (to.trimmed() != from && typeNamed(project.objectTypes, to.trimmed()))
        return fail("name-taken", fmt(Tr::tr("there is already a type named “%1”"), to.trimmed()));
    changeObjectsOfType(project, from, [&](MapObject& object) { object.type = to.trimmed(); });
    if (const auto known = typeIn(project, from); known != project.objectTypes.end())
        known->model.type = to.trimmed();
    return {};
}

void removeObjectType(Project& project, const QString& name)
{
    changeObjectsOfType(project, name,
                        [&](MapObject& object) { object = withTypeFilledIn(object, project.objectTypes); });
    std::erase_if(project.objectTypes, [&](const ObjectType& type) { return type.model.type == name; });
}

void setSprite(MapObject& object, SpriteId sprite)
{
    object.sprite = sprite;
    if (object.shape == ObjectShape::Rectangle || object.shape == ObjectShape::Sprite)
        object.shape = sprite ? ObjectShape::Sprite : ObjectShape::Rectangle;
}

void changeTypeModel(Project& project, const QString& name, const std::function<void(MapObject&)>& change)
{
    const MapObject before = typeIn(project, name)->model;
    change(typeIn(project, name)->model);
    const MapObject model = typeIn(project, name)->model;
    changeObjectsOfType(project, name, [&](MapObject& object) {
        if (object.sprite == before.sprite && model.sprite != before.sprite && object.shape == before.shape) {
            object.sprite = model.sprite;
            object.shape = model.shape;
        }
        if (object.size == before.size)
            object.size = model.size;
    });
}

void followField(Project& project, const QString& type, const QString& former, const Property& field)
{
    if (const auto known = typeIn(project, type);
        known != project.objectTypes.end() && !former.isEmpty() && known->dutyField == former)
        known->dutyField = field.name;
    const Enums enums = project.enums;
    changeObjectsOfType(project, type, [&](MapObject& object) {
        const Property* own = findProperty(object.properties, former);
        if (!own)
            return;
        Property followed = field;
        followed.value = fittedValue(field, own->value, enums);
        if (former != field.name)
            std::erase_if(object.properties, [&](const Property& property) { return property.name == former; });
        setProperty(object.properties, followed);
    });
}

Status defineEnum(Project& project, const QString& former, Enum defined, const QMap<QString, QString>& renamed)
{
    defined.name = defined.name.trimmed();
    if (defined.name.isEmpty())
        return fail("bad-name", Tr::tr("an enum needs a name"));
    if (defined.name != former && enumNamed(project.enums, defined.name))
        return fail("name-taken", fmt(Tr::tr("there is already an enum named “%1”"), defined.name));
    if (defined.values.isEmpty())
        return fail("no-choices", Tr::tr("an enum needs at least one value"));
    if (defined.values.removeDuplicates() > 0)
        return fail("name-taken", Tr::tr("two of its values are the same"));
    const auto known = std::ranges::find(project.enums, former, &Enum::name);
    if (known == project.enums.end()) {
        project.enums.push_back(defined);
        return {};
    }
    const QStringList formerValues = std::exchange(*known, defined).values;
    QSet<QString> users;
    changeUsersOfEnum(project, former, [&](Property& property) {
        property.enumName = defined.name;
        users.insert(property.name);
        // What was no value before, such as an empty field, is left alone.
        property.value = withEachItem(property.value, [&](const QJsonValue& item) -> QJsonValue {
            const QString text = renamed.value(item.toString(), item.toString());
            return formerValues.contains(item.toString()) && !defined.values.contains(text) ? defined.values.first()
                                                                                            : text;
        });
    });
    for (const RuleSet& set : Table<RuleSet>(project.ruleSets))
        for (const RuleGroup& group : users.contains(set.biomeProperty) ? set.groups : Table<RuleGroup>())
            for (qsizetype position = 0; position < group.biomes.size(); ++position)
                if (renamed.contains(group.biomes[position]))
                    project.ruleSets.edit(set.id).groups.edit(group.id).biomes[position] =
                        renamed[group.biomes[position]];
    return {};
}

void removeEnum(Project& project, const QString& name)
{
    const Enums enums = project.enums;
    changeUsersOfEnum(project, name, [&](Property& property) {
        property.choices = choicesOf(property, enums);
        property.enumName.clear();
    });
    std::erase_if(project.enums, [&](const Enum& each) { return each.name == name; });
}

QSize sizeForSprite(const Project& project, SpriteId sprite, const Level& level)
{
    Sprite shown = project.sprites[sprite];
    if (!shown.size)
        standOnCell(shown, PixelScale(project, level, shown.frames.front().sheet).cell());
    return areaOfSprite(shown, level.lattice()).size();
}

void changeType(MapObject& object, const QString& type, const ObjectTypes& types)
{
    const ObjectType* former = typeNamed(types, std::exchange(object.type, type));
    const ObjectType* next = typeNamed(types, type);
    if (!next)
        return;
    const bool takesSprite = object.sprite == (former ? former->model.sprite : SpriteId()) && !object.text &&
                             (object.shape == ObjectShape::Rectangle || object.shape == ObjectShape::Sprite);
    if (takesSprite)
        setSprite(object, next->model.sprite);
    if (!object.size.isEmpty() && !next->model.size.isEmpty() &&
        (former ? object.size == former->model.size : takesSprite && object.sprite))
        object.size = next->model.size;
}

} // namespace tilestride
