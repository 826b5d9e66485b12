#include "core/edits/object_edits.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include <QSet>

namespace tilestride {
namespace {

void changeObjects(Level& level, const std::function<void(MapObject&)>& change)
{
    forEachLayer(level.layers, [&](Layer& layer) {
        for (const MapObject& before : layer.objects() ? layer.objects()->objects : Table<MapObject>()) {
            MapObject object = before;
            change(object);
            if (object != before)
                layer.objects()->objects.edit(object.id) = object;
        }
    });
}

void changeObjectsOfType(Project& project, const QString& type, const std::function<void(MapObject&)>& change)
{
    for (const Level& level : Table<Level>(project.levels))
        changeObjects(project.levels.edit(level.id), [&](MapObject& object) {
            if (object.type == type)
                change(object);
        });
}

auto typeIn(Project& project, const QString& name)
{
    return std::ranges::find_if(project.objectTypes, [&](const ObjectType& type) { return type.model.type == name; });
}

} // namespace

FoundObject findObject(const Level& level, ObjectId id)
{
    for (const Layer& layer : effectiveLayers(level.layers))
        if (layer.objects() && layer.objects()->objects.find(id))
            return {findLayer(level.layers, layer.id)->objects()->objects.find(id), layer.id, layer.offset};
    return {};
}

MapObject& editObject(EditState& state, ObjectId id)
{
    Level& level = editLevel(state);
    return findLayer(level.layers, findObject(level, id).layer)->objects()->objects.edit(id);
}

Status chooseObjectLayer(EditState& state)
{
    LayerId topmost;
    for (const Layer& layer : effectiveLayers(state.project.levels[state.level].layers))
        if (layer.objects() && layer.visible && !layer.locked && (!topmost || topmost != state.otherLayer))
            topmost = layer.id;
    if (!topmost)
        return addObjectLayer(state, tr("things"));
    state.otherLayer = topmost;
    return {};
}

ObjectId addObject(EditState& state, MapObject object)
{
    object.id = {};
    state.objects = {editLayer(state).objects()->objects.add(std::move(object))};
    return state.objects.first();
}

void duplicateObjects(EditState& state, QPointF offset)
{
    for (ObjectId& id : state.objects) {
        const FoundObject found = findObject(state.project.levels[state.level], id);
        MapObject copy = *found.object;
        copy.id = {};
        copy.position += offset;
        id = findLayer(editLevel(state).layers, found.layer)->objects()->objects.add(copy);
    }
}

void removeObjects(EditState& state)
{
    const QSet<ObjectId> gone(state.objects.begin(), state.objects.end());
    const auto forget = [&](Properties& properties) {
        for (Property& property : properties)
            if (property.type == PropertyType::Object && gone.contains(ObjectId::fromText(property.value.toString())))
                property.value = QString();
    };
    Level& level = editLevel(state);
    forget(level.properties);
    forEachLayer(level.layers, [&](Layer& layer) {
        forget(layer.properties);
        if (layer.objects())
            layer.objects()->objects.removeIf([&](const MapObject& object) { return gone.contains(object.id); });
    });
    changeObjects(level, [&](MapObject& object) { forget(object.properties); });
    state.objects.clear();
}

Status defineObjectType(EditState& state, ObjectId from, const QString& name)
{
    if (name.trimmed().isEmpty())
        return fail("bad-name", tr("a type needs a name"));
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
    // A reference means something in one level only, so it stays with the object.
    std::erase_if(object.properties, [](const Property& property) { return property.type != PropertyType::Object; });
    for (Property& field : model.properties)
        field.value = field.type == PropertyType::Object ? blankValue(field.type) : field.value;
    if (const auto known = typeIn(project, model.type); known != project.objectTypes.end())
        known->model = model;
    else
        project.objectTypes.push_back(
            {model, QColor::fromHsv(static_cast<int>(project.objectTypes.size() * 137 + 35) % 360, 140, 255).rgb()});
    return {};
}

Status renameObjectType(Project& project, const QString& from, const QString& to)
{
    if (to.trimmed().isEmpty())
        return fail("bad-name", tr("a type needs a name"));
    if (to.trimmed() != from && typeNamed(project.objectTypes, to.trimmed()))
        return fail("name-taken", fmt(tr("there is already a type named “%1”"), to.trimmed()));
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

} // namespace tilestride
