#include "core/edits/copy_members.h"

#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/model/copy_pose.h"
#include "core/model/exits.h"

namespace tilestride {

namespace {

class MemberUpdate {
public:
    MemberUpdate(EditState& state, const Prefab& former) : m_state(state), m_former(former) {}

    void update(CopyId id)
    {
        PrefabCopy copy = level().copies[id];
        const Prefab prefab = m_state.project.prefabs[copy.prefab];
        const CopyPose pose(level(), copy, prefab.tileSize);
        const PrefabCopy before = copy;
        copy.objects.clear();
        for (const LayerObject& part : prefab.objects)
            copy.objects[part.object.id] = before.objects.value(part.object.id, ObjectId::make());
        for (const auto& [part, member] : before.objects.asKeyValueRange())
            if (!copy.objects.contains(part))
                m_gone << member;
        for (const LayerObject& part : prefab.objects)
            updateObject(part, pose, before, copy);
        updateDoors(prefab, pose, copy);
        copy.edition = prefab.edition;
        editLevel(m_state).copies.edit(id) = copy;
    }

    void removeWhatIsGone()
    {
        if (m_gone.isEmpty())
            return;
        std::swap(m_state.objects, m_gone);
        removeObjects(m_state);
        m_state.objects = m_gone;
    }

private:
    [[nodiscard]] const Level& level() const { return m_state.project.levels[m_state.level]; }

    void updateObject(const LayerObject& part, const CopyPose& pose, const PrefabCopy& before, const PrefabCopy& copy)
    {
        MapObject fresh = pose.inLevel(part.object);
        referWithinLevel(fresh, m_state.level, copy);
        fresh.id = copy.objects[part.object.id];
        if (!before.objects.contains(part.object.id))
            return addMember(part.layer, fresh);
        const FoundObject found = findObject(level(), fresh.id);
        if (!found.object)
            return;
        MapObject own = *found.object;
        own.position += found.offset;
        const auto was =
            std::ranges::find(m_former.objects, part.object.id, [](const LayerObject& each) { return each.object.id; });
        if (before.edition != m_former.edition) {
            std::tie(fresh.name, fresh.role, fresh.properties, fresh.mechanics) =
                std::tie(own.name, own.role, own.properties, own.mechanics);
        } else if (was != m_former.objects.end()) {
            MapObject base = pose.inLevel(was->object);
            referWithinLevel(base, m_state.level, before);
            fresh = withChanges(fresh, base, own);
        }
        if (was != m_former.objects.end() && was->layer != part.layer) {
            findLayer(editLevel(m_state).layers, found.layer)->objects()->objects.remove(fresh.id);
            return addMember(part.layer, fresh);
        }
        fresh.position -= found.offset;
        editObject(m_state, fresh.id) = fresh;
    }

    void addMember(const QString& layerName, MapObject object)
    {
        const auto named = [&] {
            const Layers layers = effectiveLayers(level().layers);
            auto found = std::ranges::find_if(layers, [&](const Layer& layer) {
                return layer.objects() && layer.name.compare(layerName, Qt::CaseInsensitive) == 0;
            });
            // The name may be that of a layer of another kind.
            if (found == layers.end() && layerNamed(level().layers, layerName))
                found = std::ranges::find_if(layers, [](const Layer& layer) { return layer.objects() != nullptr; });
            return found == layers.end() ? std::pair<LayerId, QPoint>() : std::pair(found->id, found->offset);
        };
        auto [layer, offset] = named();
        if (!layer) {
            EditState grown = m_state;
            if (!addObjectLayer(grown, layerName))
                return;
            m_state.project = grown.project;
            layer = grown.otherLayer;
        }
        object.position -= offset;
        findLayer(editLevel(m_state).layers, layer)->objects()->objects.add(std::move(object));
    }

    void updateDoors(const Prefab& prefab, const CopyPose& pose, PrefabCopy& copy)
    {
        const QRect bounds = level().bounds();
        Table<Door>& doors = editLevel(m_state).doors;
        QMap<DoorId, DoorId> left = std::exchange(copy.doors, {});
        for (const Door& part : prefab.doors) {
            Door fresh{{}, pose.inLevel(part.area) & bounds, part.exit, part.mechanics};
            if (fresh.area.isEmpty())
                continue;
            fresh.id = left.take(part.id);
            copy.doors[part.id] = fresh.id ? fresh.id : doors.add(fresh);
            if (const Door* own = doors.find(fresh.id))
                doors.edit(fresh.id) = withOwnChanges(fresh, *own, part.id, pose, copy.edition);
        }
        for (const DoorId member : std::as_const(left))
            doors.remove(member);
    }

    [[nodiscard]] Door withOwnChanges(Door fresh, const Door& own, DoorId part, const CopyPose& pose,
                                      EditionId edition) const
    {
        const auto was = std::ranges::find(m_former.doors, part, &Door::id);
        if (edition != m_former.edition || was == m_former.doors.end())
            return {own.id, fresh.area, own.exit, own.mechanics};
        fresh.area = own.area == (pose.inLevel(was->area) & level().bounds()) ? fresh.area : own.area;
        fresh.exit = own.exit == was->exit ? fresh.exit : own.exit;
        fresh.mechanics = withChanges(fresh.mechanics, was->mechanics, own.mechanics);
        return fresh;
    }

    EditState& m_state;
    const Prefab& m_former;
    QList<ObjectId> m_gone;
};

} // namespace

void updateMembers(EditState& state, const std::vector<CopyId>& copies, const Prefab& former)
{
    const Table<Door> doors = state.project.levels[state.level].doors;
    MemberUpdate update(state, former);
    for (const CopyId copy : copies)
        update.update(copy);
    update.removeWhatIsGone();

    // As when a door is dragged, the way back goes on arriving on it.
    QHash<Cell, Cell> arrivals;
    for (const Door& door : state.project.levels[state.level].doors)
        if (const Door* was = doors.find(door.id);
            was && was->area != door.area && was->area.size() == door.area.size())
            forEachCell(was->area,
                        [&](Cell cell) { arrivals[cell] = cell + door.area.topLeft() - was->area.topLeft(); });
    if (!arrivals.isEmpty())
        changeExits(state.project, [&](Exit& exit) {
            if (exit.level == state.level && exit.entry)
                exit.entry = arrivals.value(*exit.entry, *exit.entry);
        });
}

void moveMembers(EditState& state, const PrefabCopy& before, const PrefabCopy& after)
{
    const Level level = state.project.levels[state.level];
    const CopyPose from(level, before, level.settings.tileSize);
    const CopyPose to(level, after, level.settings.tileSize);
    for (const ObjectId id : before.objects) {
        if (const FoundObject found = findObject(level, id); found.object) {
            MapObject object = *found.object;
            object.position += found.offset;
            object = to.inLevel(from.inPrefab(object));
            object.position -= found.offset;
            editObject(state, id) = object;
        }
    }
    for (const DoorId id : before.doors)
        if (const Door* door = level.doors.find(id))
            if (const QRect area = to.inLevel(from.inPrefab(door->area)) & level.bounds(); !area.isEmpty())
                editLevel(state).doors.edit(id).area = area;
    const QRegion covered = cellsOfCopy(level, before);
    changeExits(state.project, [&](Exit& exit) {
        if (exit.level == state.level && exit.entry && covered.contains(*exit.entry))
            exit.entry = to.cellOf(from.wayTo(*exit.entry));
    });
}

void removeMembers(EditState& state, const PrefabCopy& copy)
{
    state.objects = copy.objects.values();
    removeObjects(state);
    for (const DoorId id : copy.doors)
        editLevel(state).doors.remove(id);
}

std::optional<LayerObject> asPartOfPrefab(const Level& level, ObjectId id, const PrefabCopy& copy, QSize prefabTileSize)
{
    const FoundObject found = findObject(level, id);
    if (!found.object)
        return std::nullopt;
    MapObject object = *found.object;
    object.position += found.offset;
    object.foreign = {};
    changeReferences(object.properties, level.id, [&](Reference target) {
        const ObjectId part = target.level == level.id ? copy.objects.key(target.object) : ObjectId();
        return part ? part.text() : target.text({});
    });
    return LayerObject{findLayer(level.layers, found.layer)->name,
                       CopyPose(level, copy, prefabTileSize).inPrefab(object)};
}

void referWithinLevel(MapObject& part, LevelId level, const PrefabCopy& copy)
{
    changeReferences(part.properties, {}, [&](Reference target) {
        return (target.level ? target : Reference{level, copy.objects.value(target.object)}).text(level);
    });
}

} // namespace tilestride
