#include "core/edits/copy_edits.h"

#include "core/edits/copy_cells.h"
#include "core/edits/copy_members.h"
#include "core/edits/level_edits.h"
#include "core/model/layer_cells.h"
#include "core/model/reframing.h"

namespace tilestride {

namespace {

const Level& levelOfCopies(const EditState& state)
{
    return state.project.levels[state.level];
}

QRect frameWanted(const EditState& state, const PrefabCopy& copy)
{
    const Prefab& prefab = state.project.prefabs[copy.prefab];
    return CopyPose(levelOfCopies(state), copy, prefab.tileSize).frameOf(prefab);
}

Status checkLayersTake(const EditState& state, const PrefabCopy& copy)
{
    const Level& level = levelOfCopies(state);
    const Prefab& prefab = state.project.prefabs[copy.prefab];
    if (prefab.tiling.shape != level.settings.tiling.shape ||
        prefab.tiling.byColumns != level.settings.tiling.byColumns)
        return fail("other-cells", fmt(Tr::tr("“%1” was made for cells of another shape"), prefab.name));
    const Layers layers = effectiveLayers(level.layers);
    for (const PrefabLayer& part : prefab.layers) {
        const Layer* layer = findLayer(level.layers, copy.layers.value(part.name).layer);
        layer = layer ? layer : layerNamed(level.layers, part.name);
        if (layer && (!layer->tiles() || layer->tiles()->cellSize))
            return fail("other-cells", fmt(Tr::tr("“%1” has cells for the layer “%2”, which cannot hold them here"),
                                           prefab.name, layer->name));
        if (layer && findLayer(layers, layer->id)->locked)
            return fail("locked", fmt(Tr::tr("the layer “%1” is locked"), layer->name));
    }
    return {};
}

/// Moves it as little as brings it inside the level, once that has grown as far as it can.
void bringInside(EditState& state, PrefabCopy& copy)
{
    const Level before = levelOfCopies(state);
    if (before.settings.grows)
        std::ignore = reframeWithinWorld(state, inWholeLayerCells(before, before.bounds() | frameWanted(state, copy)));
    copy.cell -= frameAmong(before, levelOfCopies(state)).topLeft();
    // On shifted lines, moving up or down may move it sideways.
    for (int pass = 0; pass < 2; ++pass) {
        const QRect frame = frameWanted(state, copy);
        const QRect bounds = levelOfCopies(state).bounds();
        copy.cell += QPoint(std::max(-frame.left(), std::min(0, bounds.right() - frame.right())),
                            std::max(-frame.top(), std::min(0, bounds.bottom() - frame.bottom())));
    }
}

/// The selected copy gets the cell and the flips of `posed`, and comes to lie over all others.
Status repose(EditState& state, PrefabCopy posed)
{
    TILESTRIDE_CHECK(checkLayersTake(state, posed));
    state.editsPrefab = false;
    bringInside(state, posed);
    const PrefabCopy before = levelOfCopies(state).copies[state.copy];
    if (posed.cell == before.cell && posed.flips == before.flips)
        return {};
    posed.layers = before.layers;
    moveMembers(state, before, posed);
    LiftedCopies lifted(state, [&](const PrefabCopy& copy) { return copy.id == state.copy; });
    editLevel(state).copies.remove(posed.id);
    editLevel(state).copies.add(posed);
    lifted.putDown();
    return {};
}

} // namespace

Status placeCopy(EditState& state, PrefabId prefab, Cell middle, unsigned flips)
{
    PrefabCopy copy{.prefab = prefab, .cell = middle, .flips = flips};
    TILESTRIDE_CHECK(checkLayersTake(state, copy));
    copy.cell += middle - frameWanted(state, copy).center();
    bringInside(state, copy);
    state.editsPrefab = false;
    state.copy = editLevel(state).copies.add(copy);
    LiftedCopies(state, [&](const PrefabCopy& each) { return each.id == state.copy; }).putDown();
    updateMembers(state, {state.copy}, {});
    return {};
}

Status moveCopy(EditState& state, QPoint way)
{
    PrefabCopy copy = levelOfCopies(state).copies[state.copy];
    copy.cell = levelOfCopies(state).lattice().moved(copy.cell, way);
    return repose(state, copy);
}

Status flipCopy(EditState& state, unsigned flip)
{
    PrefabCopy copy = levelOfCopies(state).copies[state.copy];
    const QRect before = frameWanted(state, copy);
    copy.flips ^= flip;
    copy.cell += before.center() - frameWanted(state, copy).center();
    return repose(state, copy);
}

void unlinkCopy(EditState& state)
{
    editLevel(state).copies.remove(std::exchange(state.copy, {}));
}

Status removeCopy(EditState& state)
{
    const PrefabCopy removed = levelOfCopies(state).copies[state.copy];
    TILESTRIDE_CHECK(checkLayersTake(state, removed));
    LiftedCopies lifted(state, [&](const PrefabCopy& copy) { return copy.id == removed.id; });
    unlinkCopy(state);
    lifted.putDown();
    removeMembers(state, removed);
    return {};
}

Status revertCopy(EditState& state)
{
    const PrefabCopy reverted = levelOfCopies(state).copies[state.copy];
    TILESTRIDE_CHECK(checkLayersTake(state, reverted));
    state.editsPrefab = false;
    LiftedCopies lifted(state, [&](const PrefabCopy& copy) { return copy.id == reverted.id; });
    lifted.forgetChanges(reverted.id);
    lifted.putDown();
    removeMembers(state, reverted);
    editLevel(state).copies.edit(reverted.id).objects.clear();
    editLevel(state).copies.edit(reverted.id).doors.clear();
    updateMembers(state, {reverted.id}, {});
    return {};
}

void updateCopies(Project& project, const Prefab& former)
{
    const auto isOfPrefab = [&](const PrefabCopy& copy) { return copy.prefab == former.id; };
    for (const Level& level : Table<Level>(project.levels)) {
        std::vector<CopyId> copies;
        for (const PrefabCopy& copy : level.copies)
            if (isOfPrefab(copy))
                copies.push_back(copy.id);
        if (copies.empty())
            continue;
        EditState there{std::move(project), level.id, tileLayers(level.layers).front()->id};
        // A prefab that has grown may reach under any later copy.
        LiftedCopies(there, [&](const PrefabCopy& copy) {
            return level.copies.positionOf(copy.id) >= level.copies.positionOf(copies.front());
        }).putDown();
        updateMembers(there, copies, former);
        project = std::move(there.project);
    }
}

Project withPrefabAlone(Project project, PrefabId prefab)
{
    const Prefab shown = project.prefabs[prefab];
    Level level{.size = {1, 1}, .settings = {.tileSize = shown.tileSize, .tiling = shown.tiling}};
    level.size = CopyPose(level, {}, shown.tileSize).frameOf(shown).size() +
                 (shown.tiling.shiftsLines() ? QSize(1, 1) : QSize(0, 0));
    for (const PrefabLayer& layer : shown.layers)
        level.layers.push_back(makeTileLayer(layer.name, layer.legend, level.size));
    if (level.layers.empty())
        level.layers.push_back(makeTileLayer({}, project.legends.add({}), level.size));
    project.startLevel = project.levels.add(level);
    EditState state{project, project.startLevel, level.layers.front().id};
    std::ignore = placeCopy(state, prefab, level.bounds().center());
    return state.project;
}

} // namespace tilestride
