#include "core/edits/prefab_edits.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/edits/cell_edits.h"
#include "core/edits/copy_members.h"
#include "core/edits/level_edits.h"
#include "core/model/copy_pose.h"
#include "core/model/record_copier.h"

namespace tilestride {

namespace {

Status checkPrefabName(const Project& project, const QString& name, PrefabId except = {})
{
    if (name.isEmpty())
        return fail("bad-name", Tr::tr("a prefab needs a name"));
    if (project.prefabs.findIf([&](const Prefab& other) {
            return other.id != except && other.name.compare(name, Qt::CaseInsensitive) == 0;
        }))
        return fail("name-taken", fmt(Tr::tr("there is already a prefab named “%1”"), name));
    return {};
}

TileId groundAround(const Grid& cells, const QRegion& region)
{
    QMap<TileId, int> counts;
    for (const QRect& area : (QRegion(region.boundingRect().adjusted(-1, -1, 1, 1)) - region) & cells.bounds())
        forEachCell(area, [&](Cell cell) { ++counts[cells.at(cell).tile()]; });
    return counts.isEmpty() ? TileId() : std::max_element(counts.cbegin(), counts.cend()).key();
}

void takeCells(Prefab& prefab, PrefabCopy& copy, const Level& level, const QRegion& region, bool leavesOutGround)
{
    const CopyPose pose(level, copy, prefab.tileSize);
    for (const Layer& layer : effectiveTileLayers(level.layers)) {
        const Grid& cells = layer.tiles()->cells;
        if (!layer.visible || layer.tiles()->cellSize)
            continue;
        const TileId ground = groundAround(cells, region);
        CopiedLayer copied{layer.id};
        for (const QRect& area : region)
            forEachCell(area, [&](Cell cell) {
                if (!cells.at(cell) || (leavesOutGround && cells.at(cell).tile() == ground))
                    return;
                copied.placed[pose.wayTo(cell)] = cells.at(cell);
                if (ground)
                    copied.under[pose.wayTo(cell)] = CellContent(ground);
            });
        if (copied.placed.isEmpty())
            continue;
        const QString name = uniqueName(layer.name, copy.layers.keys());
        prefab.layers.push_back({name, layer.tiles()->legend, copied.placed});
        copy.layers[name] = copied;
    }
}

} // namespace

Result<PrefabId> makePrefab(EditState& state, const QString& name, bool leavesOutGround)
{
    const Level level = state.project.levels[state.level];
    const QRegion region = state.selection;
    const QRect box = region.boundingRect();
    TILESTRIDE_CHECK(checkPrefabName(state.project, name.trimmed()));
    if (isOnOwnCells(state))
        return fail("layer-cells",
                    Tr::tr("a prefab is made of the level's own cells; select on a layer that has those"));
    if (std::max(box.width(), box.height()) > limits::prefabSide)
        return fail("limit", fmt(Tr::tr("a prefab has at most %1 cells a side"), limits::prefabSide));

    Prefab prefab{PrefabId::make(), name.trimmed(), EditionId::make(), level.settings.tiling, level.settings.tileSize};
    PrefabCopy copy{.prefab = prefab.id, .edition = prefab.edition, .cell = box.center()};
    takeCells(prefab, copy, level, region, leavesOutGround);
    std::vector<ObjectId> objects;
    for (const Layer& layer : effectiveLayers(level.layers))
        for (const MapObject& object : layer.objects() && layer.visible ? layer.objects()->objects : Table<MapObject>())
            if (region.contains(object.cell(level.lattice(), layer.offset)))
                objects.push_back(copy.objects[object.id] = object.id);
    for (const ObjectId id : objects)
        prefab.objects.push_back(*asPartOfPrefab(level, id, copy, prefab.tileSize));
    for (const Door& door : level.doors)
        if ((QRegion(door.area) - region).isEmpty())
            prefab.doors.push_back({copy.doors[door.id] = door.id,
                                    CopyPose(level, copy, prefab.tileSize).inPrefab(door.area), door.exit,
                                    door.mechanics});
    if (prefab.layers.empty() && prefab.objects.empty() && prefab.doors.empty())
        return fail("empty", leavesOutGround ? Tr::tr("the selection holds nothing but the ground")
                                             : Tr::tr("the selection is empty"));

    // Prefabs do not nest.
    editLevel(state).copies.removeIf([&](const PrefabCopy& other) {
        return frameOfCopy(level, other).intersects(box) && cellsOfCopy(level, other).intersects(region);
    });
    state.copy = editLevel(state).copies.add(copy);
    state.editsPrefab = false;
    state.selection = {};
    return state.project.prefabs.add(prefab);
}

Status renamePrefab(Project& project, PrefabId prefab, const QString& name)
{
    return checkPrefabName(project, name.trimmed(), prefab).map([&] {
        project.prefabs.edit(prefab).name = name.trimmed();
    });
}

void removePrefab(Project& project, PrefabId prefab)
{
    const auto isOfPrefab = [&](const PrefabCopy& copy) { return copy.prefab == prefab; };
    for (const Level& level : Table<Level>(project.levels))
        if (level.copies.findIf(isOfPrefab))
            project.levels.edit(level.id).copies.removeIf(isOfPrefab);
    project.prefabs.remove(prefab);
    dropUnusedLegends(project);
}

QStringList prefabNames(const Project& project)
{
    QStringList names;
    for (const Prefab& prefab : project.prefabs)
        names << prefab.name;
    return names;
}

qint64 countCopies(const Project& project, PrefabId prefab)
{
    qint64 count = 0;
    for (const Level& level : project.levels)
        for (const PrefabCopy& copy : level.copies)
            count += copy.prefab == prefab ? 1 : 0;
    return count;
}

} // namespace tilestride
