#include "core/edits/prefab_editing.h"

#include "core/base/limits.h"
#include "core/edits/clip.h"
#include "core/edits/copy_edits.h"
#include "core/edits/copy_members.h"
#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/model/copy_pose.h"

namespace tilestride {

namespace {

/// Moves what one step did to the edited copy into its prefab.
class PrefabEdit {
public:
    PrefabEdit(const EditState& before, EditState& state)
        : m_state(state), m_old(before.project.levels[before.level]), m_now(state.project.levels[state.level]),
          m_oldCopy(m_old.copies[before.copy]), m_copy(m_now.copies[state.copy]),
          m_prefab(state.project.prefabs[m_copy.prefab]), m_pose(m_now, m_copy, m_prefab.tileSize),
          m_oldPose(m_old, m_oldCopy, m_prefab.tileSize), m_workspace(workspaceOfCopy(state.project, m_now, m_copy))
    {
    }

    void carryOver()
    {
        const Prefab former = m_prefab;
        for (const Layer* layer : tileLayers(m_now.layers))
            takeCells(*layer);
        std::erase_if(m_prefab.layers, [](const PrefabLayer& layer) { return layer.cells.isEmpty(); });
        takeObjects();
        takeDoors();
        if (m_prefab == former)
            return;
        m_prefab.edition = EditionId::make();
        m_state.project.prefabs.edit(m_prefab.id) = m_prefab;
        editLevel(m_state).copies.edit(m_copy.id) = m_copy;
        updateCopies(m_state.project, former);
    }

private:
    void takeCells(const Layer& layer)
    {
        const Layer* old = findLayer(m_old.layers, layer.id);
        const bool wasRules = old && !old->tiles();
        if (wasRules || layer.tiles()->cellSize || (old && old->tiles()->cellSize) || (!old && layerWasCopied(layer)))
            return;
        QString name = layer.name;
        for (const auto& [known, copied] : std::as_const(m_copy.layers).asKeyValueRange())
            name = copied.layer == layer.id ? known : name;
        forEachCell(m_workspace, [&](Cell cell) {
            const CellContent was = old ? old->tiles()->cells.at(m_oldPose.cellOf(m_pose.wayTo(cell))) : CellContent();
            if (layer.tiles()->cells.at(cell) != was)
                takeCell(layer, name, cell, was);
        });
    }

    /// A layer that is new and has cells beyond the workspace is a duplicate, and was not painted here.
    [[nodiscard]] bool layerWasCopied(const Layer& layer) const
    {
        Grid beyond = layer.tiles()->cells;
        beyond.fill(m_workspace, {});
        return !beyond.isEmpty();
    }

    /// The level gets back what the copy had there, so that updating it changes the cell as in any other copy.
    void takeCell(const Layer& layer, const QString& name, Cell cell, CellContent was)
    {
        const CellContent content = layer.tiles()->cells.at(cell);
        const Point way = m_pose.wayTo(cell);
        auto part = std::ranges::find(m_prefab.layers, name, &PrefabLayer::name);
        if ((!content && (part == m_prefab.layers.end() || !part->cells.contains(way))) ||
            way.manhattanLength() > 4 * limits::prefabSide)
            return;
        if (part == m_prefab.layers.end())
            part = m_prefab.layers.insert(placeForLayer(layer), {name, layer.tiles()->legend});
        const CellContent own =
            content ? m_pose.flipped(CellContent(tileFor(*part, layer, content.tile()), content.flips()))
                    : CellContent();
        if (own == part->cells.value(way))
            return;
        if (own)
            part->cells[way] = own;
        else
            part->cells.remove(way);
        CopiedLayer& copied = m_copy.layers[name];
        copied.layer = layer.id;
        findLayer(editLevel(m_state).layers, layer.id)
            ->tiles()
            ->cells.set(cell, copied.placed.value(plain(m_now.lattice().wayBetween(m_copy.cell, cell)), was));
    }

    /// Below the prefab's lowest layer that lies above this one in the level.
    [[nodiscard]] std::vector<PrefabLayer>::iterator placeForLayer(const Layer& layer)
    {
        const auto layers = tileLayers(m_now.layers);
        const std::span above(std::ranges::find(layers, &layer), layers.end());
        return std::ranges::find_if(m_prefab.layers, [&](const PrefabLayer& part) {
            return std::ranges::count(above, m_copy.layers.value(part.name).layer, &Layer::id) > 0;
        });
    }

    [[nodiscard]] TileId tileFor(const PrefabLayer& part, const Layer& layer, TileId tile)
    {
        if (part.legend == layer.tiles()->legend)
            return tile;
        TileId& known = m_tiles[{layer.id, tile}];
        if (!known)
            known =
                tilesForLegend(m_state.project, part.legend, Project(m_state.project), layer.tiles()->legend, {tile})
                    .value(tile);
        return known;
    }

    void takeObjects()
    {
        std::vector<ObjectId> added;
        for (const Layer& layer : effectiveLayers(m_now.layers))
            for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
                if (m_workspace.contains(object.cell(m_now.lattice(), layer.offset)) &&
                    !findObject(m_old, object.id).object)
                    added.push_back(m_copy.objects[object.id] = object.id);
        std::vector<LayerObject> parts;
        for (LayerObject part : m_prefab.objects) {
            const ObjectId member = m_copy.objects.value(part.object.id);
            const auto was = asPartOfPrefab(m_old, member, m_oldCopy, m_prefab.tileSize);
            const auto now = asPartOfPrefab(m_now, member, m_copy, m_prefab.tileSize);
            if (was && now)
                part = {findObject(m_old, member).layer == findObject(m_now, member).layer ? part.layer : now->layer,
                        withChanges(part.object, was->object, now->object)};
            if (now || !was)
                parts.push_back(part);
        }
        for (const ObjectId id : added)
            parts.push_back(*asPartOfPrefab(m_now, id, m_copy, m_prefab.tileSize));
        m_prefab.objects = parts;
    }

    void takeDoors()
    {
        std::vector<Door> parts;
        for (Door part : m_prefab.doors) {
            const Door* was = m_old.doors.find(m_copy.doors.value(part.id));
            const Door* now = m_now.doors.find(m_copy.doors.value(part.id));
            if (was && now) {
                if (m_pose.inPrefab(now->area) != m_oldPose.inPrefab(was->area) && m_workspace.contains(now->area))
                    part.area = m_pose.inPrefab(now->area);
                part.exit = now->exit == was->exit ? part.exit : now->exit;
                part.mechanics = withChanges(part.mechanics, was->mechanics, now->mechanics);
            }
            if (now || !was)
                parts.push_back(part);
        }
        for (const Door& door : m_now.doors)
            if (m_workspace.contains(door.area) && !m_old.doors.find(door.id))
                parts.push_back(
                    {m_copy.doors[door.id] = door.id, m_pose.inPrefab(door.area), door.exit, door.mechanics});
        m_prefab.doors = parts;
    }

    EditState& m_state;
    const Level m_old;
    const Level m_now;
    const PrefabCopy m_oldCopy;
    PrefabCopy m_copy;
    Prefab m_prefab;
    const CopyPose m_pose;
    const CopyPose m_oldPose;
    const QRect m_workspace;
    QHash<std::pair<LayerId, TileId>, TileId> m_tiles;
};

bool hasAnythingLeft(const Level& level, const PrefabCopy& copy)
{
    const Lattice lattice = level.lattice();
    for (const CopiedLayer& copied : copy.layers)
        if (const Layer* layer = findLayer(level.layers, copied.layer); layer && layer->tiles())
            for (const auto& [way, placed] : copied.placed.asKeyValueRange())
                if (layer->tiles()->cells.at(lattice.moved(copy.cell, toQt(way))) == placed)
                    return true;
    return std::ranges::any_of(copy.objects, [&](ObjectId id) { return findObject(level, id).object != nullptr; }) ||
           std::ranges::any_of(copy.doors, [&](DoorId id) { return level.doors.find(id) != nullptr; });
}

} // namespace

QRect workspaceOfCopy(const Project& project, const Level& level, const PrefabCopy& copy)
{
    constexpr int rim = 2;
    const Prefab& prefab = project.prefabs[copy.prefab];
    const QRect frame = CopyPose(level, copy, prefab.tileSize).frameOf(prefab) & level.bounds();
    const auto roomBeside = [](int side) { return std::clamp((limits::prefabSide - side) / 2, 0, int{rim}); };
    const QSize room(roomBeside(frame.width()), roomBeside(frame.height()));
    return frame.adjusted(-room.width(), -room.height(), room.width(), room.height()) & level.bounds();
}

void finishStepForPrefabs(const EditState& before, EditState& state)
{
    if (state.project.levels[state.level].copies.empty())
        return;
    if (before.editsPrefab && state.editsPrefab && before.level == state.level && before.copy == state.copy)
        PrefabEdit(before, state).carryOver();
    const Level level = state.project.levels[state.level];
    const auto isSpent = [&](const PrefabCopy& copy) { return !hasAnythingLeft(level, copy); };
    if (level.copies.findIf(isSpent))
        editLevel(state).copies.removeIf(isSpent);
}

} // namespace tilestride
