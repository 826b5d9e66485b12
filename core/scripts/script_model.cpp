#include "core/scripts/script_model.h"

#include "core/base/text.h"
#include "core/edits/object_edits.h"
#include "core/model/exits.h"

namespace tilestride {

namespace {

template <typename Record>
const Record& existing(const Record* record, const QString& what)
{
    if (!record)
        throw ScriptError{fmt(Tr::tr("this %1 is no longer there"), what)};
    return *record;
}

QString namesOfSomeTiles(const Legend& legend)
{
    constexpr int mostNamed = 20;
    QStringList names;
    for (int position = 0; position < std::min(legend.tiles.size(), mostNamed); ++position)
        names << legend.tiles.at(position).name;
    return names.join(", ") + (legend.tiles.size() > mostNamed ? ", …" : "");
}

} // namespace

ScriptModel::ScriptModel(EditState state, QString home, StopToken token)
    : folder(std::move(home)), stop(std::move(token)), m_state(std::move(state))
{
    settle(m_state);
}

Project& ScriptModel::editProject()
{
    m_view.reset();
    return m_state.project;
}

const EditState& ScriptModel::settled()
{
    if (std::exchange(m_isSettled, true))
        return m_state;
    for (const auto& [level, gone] : m_goneObjects.asKeyValueRange()) {
        EditState there{.project = std::move(editProject()), .level = level, .objects = gone.values()};
        removeObjects(there);
        m_state.project = std::move(there.project);
    }
    for (auto gone = m_goneDoors.cbegin(); gone != m_goneDoors.cend(); ++gone)
        editProject().levels.edit(gone.key()).doors.removeIf([&](const Door& door) { return gone->contains(door.id); });
    m_goneObjects.clear();
    m_goneDoors.clear();
    settle(m_state);
    return m_state;
}

void ScriptModel::setState(EditState state)
{
    m_goneObjects.clear();
    m_goneDoors.clear();
    m_tilesByName.clear();
    m_view.reset();
    m_state = std::move(state);
    settle(m_state);
    m_isSettled = true;
}

void ScriptModel::editIn(LevelId level, LayerId layer, const std::function<Status(EditState&)>& edit)
{
    EditState whole = settled();
    const bool movesSelection = level == whole.level && !layer;
    EditState there{whole.project, level, movesSelection ? whole.layer : LayerId(),
                    movesSelection ? whole.selection : QRegion(), layer};
    settle(there);
    orThrow(edit(there));
    whole.project = there.project;
    if (movesSelection && there.level == level)
        whole.selection = there.selection;
    if (!whole.project.levels.find(whole.level))
        whole = {whole.project};
    setState(whole);
}

const Level& ScriptModel::level(const Handle& handle) const
{
    return existing(project().levels.find(handle.level), Tr::tr("level"));
}

const Layer& ScriptModel::layer(const Handle& handle) const
{
    return existing(findLayer(level(handle).layers, handle.layer), Tr::tr("layer"));
}

const TileLayer& ScriptModel::tiles(const Handle& handle) const
{
    return existing(layer(handle).tiles(), Tr::tr("tile layer"));
}

const Tile& ScriptModel::tile(const Handle& handle) const
{
    const Legend* legend = project().legends.find(handle.legend);
    return existing(legend ? legend->tiles.find({handle.id}) : nullptr, Tr::tr("tile"));
}

const MapObject& ScriptModel::object(const Handle& handle) const
{
    const ObjectLayer* objects = layer(handle).objects();
    const bool isGone = !objects || m_goneObjects.value(handle.level).contains({handle.id});
    return existing(isGone ? nullptr : objects->objects.find({handle.id}), Tr::tr("object"));
}

const Door& ScriptModel::door(const Handle& handle) const
{
    const bool isGone = m_goneDoors.value(handle.level).contains({handle.id});
    return existing(isGone ? nullptr : level(handle).doors.find({handle.id}), Tr::tr("door"));
}

const ObjectType& ScriptModel::type(const Handle& handle) const
{
    return existing(typeNamed(project().objectTypes, handle.name), Tr::tr("type"));
}

Layer& ScriptModel::editLayer(const Handle& handle)
{
    std::ignore = layer(handle);
    return *findLayer(editProject().levels.edit(handle.level).layers, handle.layer);
}

void ScriptModel::removeLater(const Handle& objectOrDoor)
{
    if (objectOrDoor.kind == Handle::ToDoor) {
        const DoorId id = door(objectOrDoor).id;
        m_goneDoors[objectOrDoor.level].insert(id);
    } else {
        const ObjectId id = object(objectOrDoor).id;
        m_goneObjects[objectOrDoor.level].insert(id);
    }
    m_isSettled = false;
}

TileId ScriptModel::tileCalled(LegendId legend, const QString& name)
{
    const Legend& tiles = project().legends[legend];
    QHash<QString, TileId>& known = m_tilesByName[legend];
    if (known.isEmpty())
        for (int position = tiles.tiles.size() - 1; position >= 0; --position)
            known[tiles.tiles.at(position).name] = tiles.tiles.at(position).id;
    if (const TileId found = known.value(name))
        return found;
    if (const auto handle = name.startsWith(QChar()) ? Handle::fromText(name.sliced(1)) : std::nullopt) {
        const Tile& given = tile(*handle);
        return known[name] = handle->legend == legend ? given.id : tileCalled(legend, given.name);
    }
    const Tile* alike =
        tiles.tiles.findIf([&](const Tile& each) { return each.name.compare(name, Qt::CaseInsensitive) == 0; });
    if (!alike)
        throw ScriptError{
            tiles.tiles.empty()
                ? fmt(Tr::tr("the layer has no tile “%1”, and none at all yet"), excerpt(name))
                : fmt(Tr::tr("the layer has no tile “%1”; its tiles are %2"), excerpt(name), namesOfSomeTiles(tiles))};
    return known[name] = alike->id;
}

const LevelView& ScriptModel::view(LevelId level)
{
    const Project& now = settled().project;
    return m_view && m_view->level().id == level ? *m_view : m_view.emplace(now, level);
}

} // namespace tilestride
