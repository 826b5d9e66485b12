#include "core/edits/layer_edits.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/model/layer_cells.h"
#include "core/model/record_copier.h"
#include <Qt>

namespace tilestride {
namespace {

/// The list of a tree that holds a layer, and its position there.
template <typename Tree>
std::pair<Tree*, std::ptrdiff_t> placeOf(Tree& layers, LayerId id)
{
    for (auto& layer : layers) {
        if (layer.id == id)
            return {&layers, &layer - layers.data()};
        if (auto* group = layer.group())
            if (const auto found = placeOf(group->layers, id); found.first)
                return found;
    }
    return {};
}

QStringList layerNames(const EditState& state, LayerId except = {})
{
    QStringList names;
    forEachLayer(state.project.levels[state.level].layers, [&](const Layer& layer) {
        if (layer.id != except)
            names << layer.name;
    });
    return names;
}

Status insertAbove(EditState& state, Layer layer)
{
    const QStringList names = layerNames(state);
    if (names.size() >= limits::layers)
        return fail("limit", fmt(tr("a level has at most %1 layers"), limits::layers));
    layer.name = uniqueName(layer.name, names);
    const auto [list, position] = placeOf(state.project.levels.edit(state.level).layers, state.chosenLayer());
    state.otherLayer = {};
    (layer.tiles() ? state.layer : state.otherLayer) = layer.id;
    list->insert(list->begin() + position + 1, std::move(layer));
    return {};
}

} // namespace

Layer& editLayer(EditState& state)
{
    return *findLayer(state.project.levels.edit(state.level).layers, state.chosenLayer());
}

Status addLayer(EditState& state, const QString& name, bool sameTiles)
{
    const LegendId legend = sameTiles
                                ? findLayer(state.project.levels[state.level].layers, state.layer)->tiles()->legend
                                : state.project.legends.add({});
    return insertAbove(
        state, makeTileLayer(uniqueName(name, layerNames(state)), legend, state.project.levels[state.level].size));
}

Status addObjectLayer(EditState& state, const QString& name)
{
    const LayerId chosen = std::exchange(state.otherLayer, state.project.levels[state.level].layers.back().id);
    Status added = insertAbove(state, {.id = LayerId::make(), .name = name, .content = ObjectLayer()});
    state.otherLayer = added ? state.otherLayer : chosen;
    return added;
}

Status duplicateLayer(EditState& state)
{
    Layers copy{editLayer(state)};
    qsizetype count = layerNames(state).size();
    forEachLayer(copy, [&](Layer& layer) {
        ++count;
        layer.id = LayerId::make();
        for (MapObject object : layer.objects() ? std::exchange(layer.objects()->objects, {}) : Table<MapObject>()) {
            object.id = {};
            layer.objects()->objects.add(std::move(object));
        }
    });
    if (count > limits::layers)
        return fail("limit", fmt(tr("a level has at most %1 layers"), limits::layers));
    return insertAbove(state, copy.front());
}

Status renameLayer(EditState& state, const QString& name)
{
    if (name.trimmed().isEmpty())
        return fail("bad-name", tr("a layer needs a name"));
    if (name.trimmed() != editLayer(state).name &&
        layerNames(state, state.chosenLayer()).contains(name.trimmed(), Qt::CaseInsensitive))
        return fail("name-taken", fmt(tr("this level already has a layer named “%1”"), name.trimmed()));
    editLayer(state).name = name.trimmed();
    return {};
}

Status setCellSize(EditState& state, QSize cellSize)
{
    const Level level = state.project.levels[state.level];
    TileLayer& tiles = *editLayer(state).tiles();
    const bool isOwn = cellSize != level.settings.tileSize;
    if (isOwn)
        TILESTRIDE_CHECK(checkCellSize(level, cellSize));
    const QSize before =
        std::exchange(tiles.cellSize, isOwn ? std::optional(cellSize) : std::nullopt).value_or(level.settings.tileSize);
    tiles.cells = resampled(tiles.cells, before, cellSize, cellsToCover(level, cellSize));
    state.selection = {};
    return {};
}

bool canRemoveLayer(const EditState& state)
{
    const Layers& layers = state.project.levels[state.level].layers;
    const Layers chosen{*findLayer(layers, state.chosenLayer())};
    return tileLayers(layers).size() > tileLayers(chosen).size();
}

void removeLayer(EditState& state)
{
    if (!canRemoveLayer(state))
        return;
    Level& level = state.project.levels.edit(state.level);
    level.origin.layerFiles.remove(state.chosenLayer());
    const auto [list, position] = placeOf(level.layers, state.chosenLayer());
    list->erase(list->begin() + position);
    state.otherLayer = list->empty() ? LayerId() : list->at(std::max<std::ptrdiff_t>(0, position - 1)).id;
    dropUnusedLegends(state.project);
}

bool canMoveLayer(const EditState& state, int places)
{
    const auto [list, position] = placeOf(state.project.levels[state.level].layers, state.chosenLayer());
    return position + places >= 0 && position + places < std::ssize(*list);
}

void moveLayer(EditState& state, int places)
{
    if (!canMoveLayer(state, places))
        return;
    const auto [list, position] = placeOf(state.project.levels.edit(state.level).layers, state.chosenLayer());
    Layer layer = std::move(list->at(position));
    list->erase(list->begin() + position);
    list->insert(list->begin() + position + places, std::move(layer));
}

} // namespace tilestride
