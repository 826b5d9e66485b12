#include "core/edits/layer_arranging.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/edits/clip.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/object_arranging.h"
#include "core/model/record_copier.h"

namespace tilestride {

namespace {

int depthOfGroups(const Layers& layers)
{
    int deepest = 0;
    for (const Layer& layer : layers)
        if (layer.group())
            deepest = std::max(deepest, 1 + depthOfGroups(layer.group()->layers));
    return deepest;
}

LayerId groupAround(const Layers& layers, LayerId member)
{
    LayerId found;
    forEachLayer(layers, [&](const Layer& layer) {
        if (layer.group() && std::ranges::count(layer.group()->layers, member, &Layer::id) > 0)
            found = layer.id;
    });
    return found;
}

/// The next layer up or down from the selected ones, or else the group that they are at the end of.
LayerId layerToPass(const EditState& state, int places)
{
    const Layers& layers = state.project.levels[state.level].layers;
    const QList<LayerId> selected = selectedLayers(state);
    const LayerId leading = places > 0 ? selected.last() : selected.first();
    const auto [list, position] = placeOfLayer(layers, leading);
    return position + places >= 0 && position + places < std::ssize(*list) ? list->at(position + places).id
                                                                           : groupAround(layers, leading);
}

const Layer* layerBelowChosen(const EditState& state)
{
    const auto [list, position] = placeOfLayer(state.project.levels[state.level].layers, state.chosenLayer());
    return position > 0 ? &list->at(position - 1) : nullptr;
}

Status checkMergeable(const Layer& upper, const Layer& lower)
{
    const auto refuse = [&](const QString& why) { return fail("not-mergeable", fmt(why, upper.name, lower.name)); };
    if (!upper.visible || !lower.visible || upper.locked || lower.locked)
        return refuse(Tr::tr("“%1” and “%2” must both be shown and unlocked to be merged"));
    if (upper.solid != lower.solid)
        return refuse(Tr::tr("only one of “%1” and “%2” is solid, so merging them would change what blocks"));
    if (upper.tiles() && (upper.tiles()->cellSize != lower.tiles()->cellSize || upper.offset != lower.offset))
        return refuse(Tr::tr("the cells of “%1” and “%2” are not in line, since their cell sizes or offsets differ"));
    return {};
}

QStringList mergeCellsDown(EditState& state, const Layer& upper, const Layer& lower)
{
    const Project source = state.project;
    const LegendId legend = lower.tiles()->legend;
    const Grid cells = cellsForLegend(state.project, legend, source, {{}, upper.tiles()->legend, upper.tiles()->cells});
    Level& level = editLevel(state);
    Grid& merged = findLayer(level.layers, lower.id)->tiles()->cells;
    qint64 covered = 0;
    for (const QRect& area : cells.differences(Grid(cells.size())))
        forEachCell(area, [&](Cell cell) {
            covered += cells.at(cell) && merged.at(cell) && cells.at(cell) != merged.at(cell) ? 1 : 0;
            merged.set(cell, cells.at(cell) ? cells.at(cell) : merged.at(cell));
        });
    const int copies = level.copies.size();
    level.copies.removeIf(
        [&](const PrefabCopy& copy) { return std::ranges::count(copy.layers, upper.id, &CopiedLayer::layer) > 0; });
    QStringList costs;
    if (covered > 0)
        costs << counted(covered, Tr::tr("%1 cell below was painted over."),
                         Tr::tr("%1 cells below were painted over."));
    if (legend != upper.tiles()->legend && !source.legends[upper.tiles()->legend].transitions.empty())
        costs << Tr::tr("Its transitions did not come along.");
    if (copies > level.copies.size())
        costs << counted(copies - level.copies.size(), Tr::tr("%1 copy of a prefab was unlinked."),
                         Tr::tr("%1 copies of prefabs were unlinked."));
    return costs;
}

/// The state with another level as the current one. Nothing, if that has no layer like the chosen one.
std::optional<EditState> withLikeLayersOf(const Level& other, const EditState& state)
{
    const auto likeOf = [&](LayerId id) -> const Layer* {
        const Layer* own = findLayer(state.project.levels[state.level].layers, id);
        const Layer* like = layerNamed(other.layers, own->name);
        return like && like->content.index() == own->content.index() ? like : nullptr;
    };
    const Layer* chosen = likeOf(state.chosenLayer());
    if (!chosen || tileLayers(other.layers).empty())
        return std::nullopt;
    EditState there{.level = other.id,
                    .layer = (likeOf(state.layer) ? likeOf(state.layer) : tileLayers(other.layers).front())->id,
                    .otherLayer = chosen->tiles() ? LayerId() : chosen->id};
    for (const LayerId id : state.moreLayers)
        if (const Layer* like = likeOf(id))
            there.moreLayers << like->id;
    return there;
}

} // namespace

Status moveLayers(EditState& state, LayerId target, Placing placing)
{
    Layers layers = state.project.levels[state.level].layers;
    Layers moved;
    for (const LayerId id : selectedLayers(state)) {
        const auto [list, position] = placeOfLayer(layers, id);
        moved.push_back(std::move(list->at(position)));
        list->erase(list->begin() + position);
    }
    const auto [list, position] = placeOfLayer(layers, target);
    if (!list)
        return {};
    if (GroupLayer* group = list->at(position).group(); group && placing == Placing::Into)
        group->layers.insert(group->layers.end(), moved.begin(), moved.end());
    else
        list->insert(list->begin() + position + (placing == Placing::Below ? 0 : 1), moved.begin(), moved.end());
    if (depthOfGroups(layers) > limits::layerNesting)
        return fail("limit", fmt(Tr::tr("groups may be at most %1 deep"), limits::layerNesting));
    editLevel(state).layers = layers;
    return {};
}

bool canMoveLayer(const EditState& state, int places)
{
    return bool(layerToPass(state, places));
}

void moveLayer(EditState& state, int places)
{
    std::ignore = moveLayers(state, layerToPass(state, places), places > 0 ? Placing::Above : Placing::Below);
}

Status groupLayers(EditState& state, const QString& name)
{
    EditState grouping = state;
    grouping.otherLayer = selectedLayers(state).last();
    TILESTRIDE_CHECK(insertLayer(grouping, {.id = LayerId::make(), .name = name, .content = GroupLayer()}));
    state.project = grouping.project;
    TILESTRIDE_CHECK(moveLayers(state, grouping.otherLayer, Placing::Into));
    state.otherLayer = grouping.otherLayer;
    state.moreLayers.clear();
    return {};
}

void ungroupLayer(EditState& state)
{
    const auto [list, position] = placeOfLayer(editLevel(state).layers, state.chosenLayer());
    const Layer group = list->at(position);
    if (!group.group())
        return;
    auto place = list->erase(list->begin() + position);
    for (const Layer& member : group.group()->layers) {
        place = list->insert(place, withSettingsOfGroup(member, group)) + 1;
        state.otherLayer = member.id;
    }
}

bool hasLayerToMergeInto(const EditState& state)
{
    const Layer& upper = *findLayer(state.project.levels[state.level].layers, state.chosenLayer());
    const Layer* lower = layerBelowChosen(state);
    return lower && ((upper.tiles() && lower->tiles()) || (upper.objects() && lower->objects()));
}

Result<QString> mergeLayerDown(EditState& state)
{
    if (!hasLayerToMergeInto(state))
        return fail("not-mergeable", Tr::tr("the layer below must hold the same: tiles, or objects"));
    const Layer upper = editLayer(state);
    const Layer lower = *layerBelowChosen(state);
    TILESTRIDE_CHECK(checkMergeable(upper, lower));
    QStringList costs;
    if (upper.tiles()) {
        costs = mergeCellsDown(state, upper, lower);
    } else {
        const std::vector<ObjectId> all = upper.objects()->objects.ids();
        const QList<ObjectId> selected = std::exchange(state.objects, {all.begin(), all.end()});
        TILESTRIDE_CHECK(moveObjectsToLayer(state, lower.id));
        state.objects = selected;
    }
    const auto looksOf = [](const Layer& layer) {
        return std::tie(layer.aboveHero, layer.byDepth, layer.opacity, layer.tint, layer.parallax, layer.blend);
    };
    if (looksOf(upper) != looksOf(lower) || !upper.properties.empty())
        costs << fmt(Tr::tr("The settings and properties are those of “%1”."), lower.name);
    state.otherLayer = upper.id;
    state.moreLayers.clear();
    state.editsPrefab = false;
    removeLayer(state);
    return costs.join(u' ');
}

Status editInEveryLevel(EditState& state, const std::function<Status(EditState&)>& edit)
{
    const EditState before = state;
    TILESTRIDE_CHECK(edit(state));
    for (const Level& other : before.project.levels) {
        std::optional<EditState> there = other.id == before.level ? std::nullopt : withLikeLayersOf(other, before);
        if (!there)
            continue;
        there->project = std::move(state.project);
        const Status done = edit(*there);
        state.project = std::move(there->project);
        if (!done)
            return fail(done.error().code, fmt(Tr::tr("in “%1”: %2"), other.name, done.error().message));
    }
    return {};
}

QString layerNameFreeEverywhere(const Project& project, const QString& name)
{
    QSet<QString> names;
    for (const Level& level : project.levels)
        forEachLayer(level.layers, [&](const Layer& layer) { names.insert(layer.name); });
    return nameOfCopy(name, names.values());
}

} // namespace tilestride
