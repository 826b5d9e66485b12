#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_arranging.h"
#include "core/edits/level_edits.h"
#include "core/edits/tile_edits.h"
#include "core/edits/type_edits.h"
#include "core/formats/json/fields.h"
#include "core/formats/json/members.h"
#include "core/scripts/calls.h"

namespace tilestride {

namespace {

QPoint offsetOfLayer(const Level& level, LayerId id)
{
    for (const Layer& layer : effectiveLayers(level.layers))
        if (layer.id == id)
            return layer.offset;
    return {};
}

QJsonObject membersOfLevel(const Level& level)
{
    QJsonObject members = membersOf(level.settings);
    members["name"] = level.name;
    members["width"] = level.size.width();
    members["height"] = level.size.height();
    members["folder"] = level.folder;
    members["template"] = level.isTemplate;
    return members;
}

QJsonObject membersOfLayer(const Level& level, const Layer& layer)
{
    QJsonObject members = membersOf(layer);
    members["level"] = Handle::of(level.id).json();
    if (const TileLayer* tiles = layer.tiles()) {
        members["width"] = tiles->cells.size().width();
        members["height"] = tiles->cells.size().height();
        members["seed"] = qint64{tiles->seed};
    }
    return members;
}

QJsonObject membersOfObject(const ScriptModel& model, const Handle& handle)
{
    const MapObject& object = model.object(handle);
    const Level& level = model.level(handle);
    QJsonObject members = membersOf(model.project(), withTypeFilledIn(object, model.project().objectTypes));
    members["cell"] = toJson(object.cell(level.lattice(), offsetOfLayer(level, handle.layer)));
    members["level"] = Handle::of(level.id).json();
    members["layer"] = Handle::of(level.id, model.layer(handle)).json();
    return members;
}

QJsonValue readMembers(const Call& call)
{
    const Handle handle = call.subject();
    const ScriptModel& model = call.model;
    QJsonObject members;
    switch (handle.kind) {
    case Handle::ToLevel:
        return membersOfLevel(model.level(handle));
    case Handle::ToLayer:
        return membersOfLayer(model.level(handle), model.layer(handle));
    case Handle::ToTile:
        return membersOf(model.project(), model.tile(handle));
    case Handle::ToObject:
        return membersOfObject(model, handle);
    case Handle::ToDoor:
        members = membersOf(model.door(handle));
        members["cell"] = toJson(model.door(handle).area.topLeft());
        members["level"] = Handle::of(handle.level).json();
        return members;
    case Handle::ToType:
        members = membersOf(model.project(), model.type(handle));
        members["name"] = members.take("type");
        members.remove("position");
    }
    return members;
}

Status changeLevelMembers(EditState& state, QJsonObject changes)
{
    ReadLog log;
    Fields own(changes, {}, log);
    const Level before = state.project.levels[state.level];
    const QString name = own.text("name", before.name);
    const QString folder = changes.contains("folder") ? own.text("folder").trimmed() : before.folder;
    editLevel(state).isTemplate = changes.contains("template") ? own.flag("template") : before.isTemplate;
    if (log.error)
        return fail(*log.error);
    for (const char* key : {"name", "folder", "template"})
        changes.remove(key);
    if (name != before.name)
        TILESTRIDE_CHECK(renameLevel(state, name));
    if (std::exchange(editLevel(state).folder, folder) != folder)
        gatherFolders(state.project);
    const LevelSettings settings = orThrow(withMembers(before.settings, changes));
    if (changes.contains("start") && settings.start)
        refuseOutside(rectOf(*settings.start), before.bounds(), before);
    return changeSettings(state, settings);
}

Status changeLayerMembers(EditState& state, const QJsonObject& changes)
{
    editLayer(state) = orThrow(withMembers(editLayer(state), changes));
    return changes.contains("name") ? renameLayer(state, changes["name"].toString()) : Status();
}

void changeTileMembers(ScriptModel& model, const Handle& handle, const QJsonObject& changes)
{
    const Tile before = model.tile(handle);
    const Tile tile = orThrow(withMembers(model.project(), before, changes));
    if (tile.name != before.name && tile.name.trimmed().isEmpty())
        throw ScriptError{Tr::tr("a tile needs a name")};
    for (const KeyKind kind : keyKinds)
        if (tile.keys[kind] != before.keys[kind])
            orThrow(setTileKey(model.editProject(), handle.legend, tile.id, kind, tile.keys[kind]));
    editTile(model.editProject(), handle.legend, tile.id) = tile;
    if (tile.name != before.name)
        model.forgetTileNames();
}

void changeTypeMembers(ScriptModel& model, const Handle& handle, const QJsonObject& changes)
{
    if (changes.contains("type") || changes.contains("name"))
        throw ScriptError{Tr::tr("a type keeps its name")};
    const ObjectType type = orThrow(withMembers(model.project(), model.type(handle), changes));
    Project& project = model.editProject();
    changeTypeModel(project, handle.name, [&](MapObject& object) { object = type.model; });
    project.objectTypes.at(&model.type(handle) - project.objectTypes.data()) = type;
}

QJsonValue changeMembers(const Call& call)
{
    const Handle handle = call.subject();
    const QJsonObject changes = call.members(1);
    ScriptModel& model = call.model;
    if (handle.kind == Handle::ToLevel) {
        model.editIn(model.level(handle).id, {}, [&](EditState& state) { return changeLevelMembers(state, changes); });
    } else if (handle.kind == Handle::ToLayer) {
        model.editIn(handle.level, model.layer(handle).id,
                     [&](EditState& state) { return changeLayerMembers(state, changes); });
    } else if (handle.kind == Handle::ToTile) {
        changeTileMembers(model, handle, changes);
    } else if (handle.kind == Handle::ToObject) {
        const MapObject object = changedObject(model, handle, model.object(handle), changes);
        model.editLayer(handle).objects()->objects.edit(object.id) = object;
    } else if (handle.kind == Handle::ToDoor) {
        const Door door = changedDoor(model, model.level(handle), model.door(handle), changes);
        model.editProject().levels.edit(handle.level).doors.edit(door.id) = door;
    } else {
        changeTypeMembers(model, handle, changes);
    }
    return {};
}

QJsonValue removeByScript(const Call& call)
{
    const Handle handle = call.subject();
    ScriptModel& model = call.model;
    if (handle.kind == Handle::ToObject || handle.kind == Handle::ToDoor) {
        model.removeLater(handle);
        return {};
    }
    std::ignore = readMembers(call);
    model.editIn(handle.level ? handle.level : model.settled().level, handle.layer, [&](EditState& state) -> Status {
        if (handle.kind == Handle::ToLevel && !canRemoveLevel(state))
            return fail("last-level", Tr::tr("a project keeps at least one level"));
        if (handle.kind == Handle::ToLayer && !canRemoveLayer(state))
            return fail("last-layer", Tr::tr("a level keeps at least one tile layer"));
        if (handle.kind == Handle::ToLevel)
            removeLevel(state);
        else if (handle.kind == Handle::ToLayer)
            removeLayer(state);
        else if (handle.kind == Handle::ToTile)
            removeTile(state, handle.legend, {handle.id}, {});
        else
            removeObjectType(state.project, handle.name);
        return {};
    });
    return {};
}

} // namespace

MapObject changedObject(const ScriptModel& model, const Handle& layer, MapObject object, QJsonObject changes)
{
    const ObjectTypes& types = model.project().objectTypes;
    const QJsonValue cell = changes.take("cell");
    if (changes.value("type").isString())
        changeType(object, changes.take("type").toString(), types);
    const MapObject whole = withTypeFilledIn(object, types);
    object = withChanges(object, whole, orThrow(withMembers(model.project(), whole, changes)));
    if (cell.isUndefined())
        return object;
    const Level& level = model.level(layer);
    const Lattice lattice = level.lattice();
    const QPoint offset = offsetOfLayer(level, layer.layer);
    const Cell wanted = cellIn(cell, "\"cell\"");
    refuseOutside(rectOf(wanted), level.bounds(), level);
    // One that has a place already keeps it within its cell.
    object.position += object.id ? lattice.centreOf(wanted) - lattice.centreOf(object.cell(lattice, offset))
                                 : lattice.centreOf(wanted) - object.footing(lattice) - offset;
    return object;
}

Door changedDoor(const ScriptModel& model, const Level& level, const Door& door, QJsonObject changes)
{
    const QJsonValue cell = changes.take("cell");
    if (QJsonObject exit = changes.value("exit").toObject(); exit.value("level").isObject()) {
        exit["level"] = levelIn(model, exit.value("level")).name;
        changes["exit"] = exit;
    }
    Door changed = orThrow(withMembers(model.project(), door, changes));
    if (!cell.isUndefined())
        changed.area.moveTo(cellIn(cell, "\"cell\""));
    if (changed.area != door.area)
        refuseOutside(changed.area, level.bounds(), level);
    return changed;
}

Calls memberCalls()
{
    return {{"members", readMembers}, {"change", changeMembers}, {"remove", removeByScript}};
}

} // namespace tilestride
