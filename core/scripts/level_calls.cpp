#include "core/base/text.h"
#include "core/edits/copy_edits.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/formats/json/json_text.h"
#include "core/formats/json/object_records.h"
#include "core/model/exits.h"
#include "core/scripts/calls.h"

namespace tilestride {

namespace {

/// Of a level, all of them; of a group, its own.
QJsonValue listLayers(const Call& call)
{
    const Handle owner = call.subject();
    QJsonArray layers;
    const auto add = [&](const Layer& layer) { layers.append(Handle::of(owner.level, layer).json()); };
    if (owner.kind == Handle::ToLevel)
        forEachLayer(call.model.level(owner).layers, add);
    else if (const GroupLayer* group = call.model.layer(owner).group())
        std::ranges::for_each(group->layers, add);
    return layers;
}

QJsonValue addLayerByScript(const Call& call)
{
    const Level level = call.model.level(call.subject());
    const QString name = call.text(1, Tr::tr("the name"));
    const bool isForObjects = call[2] == "objects";
    if (!isForObjects && call[2] != "tiles")
        throw ScriptError{Tr::tr("a new layer's kind must be \"tiles\" or \"objects\"")};
    const LegendId shared =
        call[3].isNull() ? LegendId() : call.model.tiles(handleIn(call[3], Handle::ToLayer, "\"tilesOf\"")).legend;
    Handle added;
    call.model.editIn(level.id, level.layers.back().id, [&](EditState& state) {
        state.otherLayer = level.layers.back().id;
        const Layer layer = isForObjects
                                ? Layer{.id = LayerId::make(), .name = name, .content = ObjectLayer()}
                                : makeTileLayer(name, shared ? shared : state.project.legends.add({}), level.size);
        added = Handle::of(level.id, layer);
        return insertLayer(state, layer).and_then([&] { return renameLayer(state, name); });
    });
    return added.json();
}

QJsonValue listObjects(const Call& call)
{
    const Handle owner = call.subject();
    std::ignore = call.model.settled();
    const LayerId only = owner.kind == Handle::ToLayer ? call.model.layer(owner).id : LayerId();
    QJsonArray objects;
    forEachLayer(call.model.level(owner).layers, [&](const Layer& layer) {
        if (layer.objects() && (!only || layer.id == only))
            for (const MapObject& object : layer.objects()->objects)
                objects.append(Handle::of(owner.level, layer.id, object.id).json());
    });
    return objects;
}

/// The layer itself, or the topmost of a level that holds objects, which is made if there is none.
Handle layerForObjects(ScriptModel& model, const Handle& owner)
{
    Handle found = owner;
    if (owner.kind == Handle::ToLevel)
        forEachLayer(model.level(owner).layers,
                     [&](const Layer& layer) { found = layer.objects() ? Handle::of(owner.level, layer) : found; });
    if (found.kind == Handle::ToLevel)
        model.editIn(owner.level, {}, [&](EditState& state) {
            return chooseObjectLayer(state).map([&] { found = Handle::of(owner.level, editLayer(state)); });
        });
    if (!model.layer(found).objects())
        throw ScriptError{Tr::tr("this layer holds no objects")};
    return found;
}

QJsonValue addObjectByScript(const Call& call)
{
    const Handle layer = layerForObjects(call.model, call.subject());
    const QJsonObject given = call.members(1);
    if (!given.contains("cell") && !given.contains("position"))
        throw ScriptError{Tr::tr("an object needs a \"cell\" or a \"position\"")};
    MapObject blank{.size = call.model.level(layer).lattice().figureSize()};
    if (const ObjectType* type = typeNamed(call.model.project().objectTypes, given["type"].toString()))
        blank = withoutTypesValues(type->model, call.model.project().objectTypes);
    else if (QStringList{"point", "polygon", "polyline"}.contains(given["shape"].toString()))
        blank.size = {0, 0};
    blank.id = {};
    blank.foreign = {};
    const MapObject object = changedObject(call.model, layer, blank, given);
    return Handle::of(layer.level, layer.layer, call.model.editLayer(layer).objects()->objects.add(object)).json();
}

QJsonValue listDoors(const Call& call)
{
    std::ignore = call.model.settled();
    QJsonArray doors;
    const Level& level = call.model.level(call.subject());
    for (const Door& door : level.doors)
        doors.append(Handle::of(level.id, door.id).json());
    return doors;
}

QJsonValue addDoorByScript(const Call& call)
{
    const Level& level = call.model.level(call.subject());
    const LevelId id = level.id;
    const QJsonObject given = call.members(1);
    if ((!given.contains("cell") && !given.contains("area")) || !given.contains("exit"))
        throw ScriptError{Tr::tr("a door needs an \"exit\", and a \"cell\" or an \"area\"")};
    const Door door = changedDoor(call.model, level, {.area = {0, 0, 1, 1}}, given);
    return Handle::of(id, call.model.editProject().levels.edit(id).doors.add(door)).json();
}

QJsonValue resizeByScript(const Call& call)
{
    const QRect area = areaIn(call[1], Tr::tr("the new corner and size"));
    call.model.editIn(call.model.level(call.subject()).id, {},
                      [&](EditState& state) { return reframeWithinWorld(state, area); });
    return {};
}

QJsonValue shiftByScript(const Call& call)
{
    const QPoint way = cellIn(call[1], Tr::tr("the way"));
    call.model.editIn(call.model.level(call.subject()).id, {},
                      [&](EditState& state) { return shiftLevel(state, way, call[2].toBool()); });
    return {};
}

QJsonValue duplicateByScript(const Call& call)
{
    LevelId copy;
    call.model.editIn(call.model.level(call.subject()).id, {}, [&](EditState& state) -> Status {
        TILESTRIDE_CHECK(duplicateLevel(state));
        copy = state.level;
        return call[1].isNull() ? Status() : renameLevel(state, call.text(1, Tr::tr("the name")));
    });
    return Handle::of(copy).json();
}

QJsonValue placePrefabByScript(const Call& call)
{
    const QString name = call.text(1, Tr::tr("the prefab's name"));
    const Prefab* prefab = call.model.project().prefabs.findIf([&](const Prefab& each) { return each.name == name; });
    if (!prefab)
        throw ScriptError{fmt(Tr::tr("there is no prefab “%1”"), excerpt(name))};
    const Level& level = call.model.level(call.subject());
    const Cell middle = cellIn(call[2], Tr::tr("the cell"));
    refuseOutside(rectOf(middle), level.bounds(), level);
    call.model.editIn(level.id, {},
                      [middle, id = prefab->id](EditState& state) { return placeCopy(state, id, middle); });
    return {};
}

QJsonValue passageByScript(const Call& call)
{
    const Passage passage =
        call.model.view(call.model.level(call.subject()).id).passageAt(cellIn(call[1], Tr::tr("the cell")));
    return passage == Passage::Unset ? QJsonValue() : passageNames.at(static_cast<int>(passage));
}

QJsonValue listNeighbours(const Call& call)
{
    const Level& level = call.model.level(call.subject());
    QJsonArray cells;
    for (const Cell cell : level.lattice().neighboursOf(cellIn(call[1], Tr::tr("the cell"))))
        if (level.bounds().contains(cell))
            cells.append(toJson(cell));
    return cells;
}

} // namespace

Calls levelCalls()
{
    return {{"layers", listLayers},
            {"addLayer", addLayerByScript},
            {"objects", listObjects},
            {"addObject", addObjectByScript},
            {"doors", listDoors},
            {"addDoor", addDoorByScript},
            {"resize", resizeByScript},
            {"shift", shiftByScript},
            {"duplicate", duplicateByScript},
            {"placePrefab", placePrefabByScript},
            {"passageAt", passageByScript},
            {"neighbours", listNeighbours},
            {"playStart", [](const Call& call) -> QJsonValue {
                 return toJson(call.model.view(call.model.level(call.subject()).id).playStart());
             }}};
}

} // namespace tilestride
