#include "core/base/paths.h"
#include "core/base/regions.h"
#include "core/base/text.h"
#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/edits/prefab_edits.h"
#include "core/edits/type_edits.h"
#include "core/formats/json/members.h"
#include "core/model/exits.h"
#include "core/model/record_copier.h"
#include "core/scripts/calls.h"

namespace tilestride {

namespace {

QJsonValue listLevels(const Call& call)
{
    QJsonArray levels;
    for (const Level& level : call.model.project().levels)
        levels.append(Handle::of(level.id).json());
    return levels;
}

QJsonValue findLevel(const Call& call)
{
    const Level* level = levelNamed(call.model.project(), call.text(0, Tr::tr("the name")));
    return level ? Handle::of(level->id).json() : QJsonValue();
}

QJsonValue addLevelByScript(const Call& call)
{
    const EditState now = call.model.settled();
    const QJsonObject given = call.members(0);
    const bool isFresh = given["like"].isNull();
    const Level model =
        given["like"].isUndefined() || isFresh ? now.project.levels[now.level] : levelIn(call.model, given["like"]);
    const QJsonValue sides = QJsonArray{given["width"].isUndefined() ? model.size.width() : given["width"],
                                        given["height"].isUndefined() ? model.size.height() : given["height"]};
    const Cell size = cellIn(sides, Tr::tr("the width and the height"));
    const LevelSettings settings =
        orThrow(withMembers(model.settings, {{"movement", given["movement"].isUndefined()
                                                              ? membersOf(model.settings)["movement"].toString("walk")
                                                              : given["movement"]}}));
    const QString name =
        given["name"].isUndefined() ? nameOfCopy(model.name, levelNames(now.project)) : given["name"].toString();
    LevelId added;
    call.model.editIn(now.level, {}, [&](EditState& state) {
        return addLevel(state, {.name = name,
                                .size = {size.x(), size.y()},
                                .tileSize = settings.tileSize,
                                .movement = settings.movement,
                                .tilesOf = isFresh ? LevelId() : model.id,
                                .tiling = settings.tiling})
            .map([&] {
                added = state.level;
                relinkExits(state.project);
            });
    });
    return Handle::of(added).json();
}

QJsonValue listTypes(const Call& call)
{
    QJsonArray types;
    for (const QString& name : typeNames(call.model.project()))
        types.append(Handle::ofType(name).json());
    return types;
}

QJsonValue addTypeByScript(const Call& call)
{
    const QString name = call.text(0, Tr::tr("the name")).trimmed();
    call.model.editIn(call.model.settled().level, {},
                      [&](EditState& state) { return renameObjectType(state.project, addObjectType(state), name); });
    return Handle::ofType(name).json();
}

QJsonValue listSprites(const Call& call)
{
    QJsonArray names;
    for (const Sprite& sprite : call.model.project().sprites)
        if (!sprite.band)
            names.append(sprite.name);
    return names;
}

QJsonValue readSelection(const Call& call)
{
    const EditState& state = call.model.settled();
    const Level& level = state.project.levels[state.level];
    QJsonArray areas;
    for (const QRect& area : state.selection)
        areas.append(toJson(area));
    const QSet<ObjectId> selected(state.objects.begin(), state.objects.end());
    QJsonArray objects;
    forEachLayer(level.layers, [&](const Layer& layer) {
        for (const MapObject& object :
             layer.objects() && !selected.isEmpty() ? layer.objects()->objects : Table<MapObject>())
            if (selected.contains(object.id))
                objects.append(Handle::of(level.id, layer.id, object.id).json());
    });
    return QJsonObject{{"level", Handle::of(level.id).json()},
                       {"layer", Handle::of(level.id, *findLayer(level.layers, state.chosenLayer())).json()},
                       {"areas", areas},
                       {"bounds", state.selection.isEmpty() ? QJsonValue() : toJson(state.selection.boundingRect())},
                       {"objects", objects}};
}

/// Uniting them in pairs keeps the cost of many small ones near their count.
QRegion unionOf(std::span<const QRect> areas)
{
    if (areas.size() <= 1)
        return areas.empty() ? QRegion() : areas.front();
    return unionOf(areas.first(areas.size() / 2)) + unionOf(areas.subspan(areas.size() / 2));
}

QJsonValue changeSelection(const Call& call)
{
    EditState state = call.model.settled();
    const auto goTo = [&](LevelId level) { state = level == state.level ? state : EditState{state.project, level}; };
    const QString key = call[0].toString();
    if (key == "level") {
        goTo(levelIn(call.model, call[1]).id);
    } else if (key == "layer") {
        const Handle layer = handleIn(call[1], Handle::ToLayer, Tr::tr("the layer"));
        goTo(call.model.level(layer).id);
        state.otherLayer = call.model.layer(layer).id;
        state.moreLayers.clear();
    } else if (!call[1].isArray()) {
        throw ScriptError{fmt(Tr::tr("the selection's %1 must be a list"), key)};
    } else if (key == "areas") {
        std::vector<QRect> areas;
        for (const QJsonValue area : call[1].toArray())
            areas.push_back(areaIn(area, Tr::tr("each area")));
        state.selection = unionOf(areas);
    } else {
        state.objects.clear();
        for (const QJsonValue each : call[1].toArray()) {
            const Handle object = handleIn(each, Handle::ToObject, Tr::tr("each of the objects"));
            if (!state.objects.isEmpty() && object.level != state.level)
                throw ScriptError{Tr::tr("the selected objects must be of one level")};
            goTo(object.level);
            state.objects << call.model.object(object).id;
            state.otherLayer = object.layer;
        }
    }
    call.model.setState(state);
    return {};
}

QJsonValue endAttempt(const Call& call)
{
    if (call.model.attempts.empty())
        return {};
    if (!call[0].toBool())
        call.model.setState(call.model.attempts.back());
    call.model.attempts.pop_back();
    return {};
}

} // namespace

Calls projectCalls()
{
    return {
        {"levels", listLevels},
        {"levelNamed", findLevel},
        {"startLevel", [](const Call& call) { return Handle::of(call.model.project().startLevel).json(); }},
        {"setStartLevel",
         [](const Call& call) {
             call.model.editProject().startLevel = levelIn(call.model, call[0]).id;
             return QJsonValue();
         }},
        {"addLevel", addLevelByScript},
        {"types", listTypes},
        {"addType", addTypeByScript},
        {"sprites", listSprites},
        {"prefabs",
         [](const Call& call) -> QJsonValue { return QJsonArray::fromStringList(prefabNames(call.model.project())); }},
        {"selection", readSelection},
        {"select", changeSelection},
        {"isSelected",
         [](const Call& call) -> QJsonValue {
             return call.model.selectedCells().contains(cellIn(call[0], Tr::tr("the cell")));
         }},
        {"beginAttempt",
         [](const Call& call) {
             call.model.attempts.push_back(call.model.settled());
             return QJsonValue();
         }},
        {"endAttempt", endAttempt}};
}

} // namespace tilestride
