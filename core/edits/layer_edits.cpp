#include "core/edits/layer_edits.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/edits/level_edits.h"
#include "core/edits/rule_edits.h"
#include "core/images/art_file.h"
#include "core/model/layer_cells.h"
#include "core/model/record_copier.h"
#include <Qt>

#include <ranges>

namespace tilestride {
namespace {

/// Once no level has a layer of the former name, prefabs and stored stamps paint on those of the new one.
void followRenamedLayer(Project& project, const QString& former, const QString& name)
{
    if (project.levels.findIf([&](const Level& level) { return layerNamed(level.layers, former) != nullptr; }))
        return;
    const auto follow = [&](QString& layer) { layer = layer == former ? name : layer; };
    for (Stamp& stamp : project.stamps)
        for (StampPlane& plane : stamp.planes)
            follow(plane.layer);
    QSet<PrefabId> followers;
    for (Prefab prefab : Table<Prefab>(project.prefabs)) {
        if (std::ranges::count(prefab.layers, name, &PrefabLayer::name) > 0)
            continue;
        for (PrefabLayer& layer : prefab.layers)
            follow(layer.name);
        for (LayerObject& part : prefab.objects)
            follow(part.layer);
        followers.insert(prefab.id);
        project.prefabs.edit(prefab.id) = prefab;
    }
    for (const Level& level : Table<Level>(project.levels))
        for (const PrefabCopy& copy : level.copies)
            if (followers.contains(copy.prefab) && copy.layers.contains(former)) {
                QMap<QString, CopiedLayer>& layers = project.levels.edit(level.id).copies.edit(copy.id).layers;
                layers.insert(name, layers.take(former));
            }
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

} // namespace

Status insertLayer(EditState& state, Layer layer)
{
    const QStringList names = layerNames(state);
    if (names.size() >= limits::layers)
        return fail("limit", fmt(Tr::tr("a level has at most %1 layers"), limits::layers));
    layer.name = uniqueName(layer.name, names);
    const auto [list, position] = placeOfLayer(state.project.levels.edit(state.level).layers, state.chosenLayer());
    state.otherLayer = {};
    state.moreLayers.clear();
    (layer.tiles() ? state.layer : state.otherLayer) = layer.id;
    list->insert(list->begin() + position + 1, std::move(layer));
    return {};
}

Layer& editLayer(EditState& state)
{
    return *findLayer(state.project.levels.edit(state.level).layers, state.chosenLayer());
}

Status addLayer(EditState& state, const QString& name, bool sameTiles)
{
    const LegendId legend = sameTiles
                                ? findLayer(state.project.levels[state.level].layers, state.layer)->tiles()->legend
                                : state.project.legends.add({});
    return insertLayer(
        state, makeTileLayer(uniqueName(name, layerNames(state)), legend, state.project.levels[state.level].size));
}

Status addObjectLayer(EditState& state, const QString& name)
{
    const LayerId chosen = std::exchange(state.otherLayer, state.project.levels[state.level].layers.back().id);
    Status added = insertLayer(state, {.id = LayerId::make(), .name = name, .content = ObjectLayer()});
    state.otherLayer = added ? state.otherLayer : chosen;
    return added;
}

Result<SheetId> sheetForImageLayer(Project& project, const QString& path)
{
    const QString image = absolutePath(path);
    if (const Sheet* known = project.sheets.findIf([&](const Sheet& sheet) { return sheet.image == image; }))
        return known->id;
    return readArt(image).and_then([&](const ArtFile& art) -> Result<SheetId> {
        if (art.image.isNull())
            return fail("bad-image", Tr::tr("a layer shows one image, and this is a collection"), image);
        return project.sheets.add({.image = image});
    });
}

Status addImageLayer(EditState& state, const QString& name, const QString& path)
{
    const auto sheet = sheetForImageLayer(state.project, path);
    TILESTRIDE_CHECK(sheet);
    TILESTRIDE_CHECK(insertLayer(state, {.id = LayerId::make(), .name = name, .content = ImageLayer{*sheet}}));
    // It is most often a background.
    Layers& layers = editLevel(state).layers;
    const auto [list, position] = placeOfLayer(layers, state.otherLayer);
    Layer added = std::move(list->at(position));
    list->erase(list->begin() + position);
    const auto lowestOther = std::ranges::find_if(layers, [](const Layer& layer) { return !layer.image(); });
    layers.insert(lowestOther, std::move(added));
    return {};
}

Status duplicateLayer(EditState& state)
{
    Layers copy{editLayer(state)};
    qsizetype count = layerNames(state).size();
    forEachLayer(copy, [&](Layer& layer) {
        ++count;
        layer.id = LayerId::make();
        if (RuleLayer* rules = layer.rules()) // Editing the copy's rules must leave the original's alone.
            rules->rules = state.project.ruleSets.add(state.project.ruleSets[rules->rules]);
        for (MapObject object : layer.objects() ? std::exchange(layer.objects()->objects, {}) : Table<MapObject>()) {
            object.id = {};
            layer.objects()->objects.add(std::move(object));
        }
    });
    if (count > limits::layers)
        return fail("limit", fmt(Tr::tr("a level has at most %1 layers"), limits::layers));
    keepRulesWithin(state.project, copy, layerNames(state));
    copy.front().name = nameOfCopy(copy.front().name, layerNames(state));
    return insertLayer(state, copy.front());
}

Status renameLayer(EditState& state, const QString& name)
{
    if (name.trimmed().isEmpty())
        return fail("bad-name", Tr::tr("a layer needs a name"));
    if (name.trimmed() != editLayer(state).name &&
        layerNames(state, state.chosenLayer()).contains(name.trimmed(), Qt::CaseInsensitive))
        return fail("name-taken", fmt(Tr::tr("this level already has a layer named “%1”"), name.trimmed()));
    const bool isReadByRules = tileLayerNamed(editLevel(state).layers, editLayer(state).name) == &editLayer(state);
    const QString former = std::exchange(editLayer(state).name, name.trimmed());
    followRenamedLayer(state.project, former, name.trimmed());
    if (isReadByRules)
        followRenameInRules(state, former, name.trimmed());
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

QList<LayerId> selectedLayers(const EditState& state)
{
    QList<LayerId> selected;
    QSet<LayerId> inSelectedGroups;
    forEachLayer(state.project.levels[state.level].layers, [&](const Layer& layer) {
        if (inSelectedGroups.contains(layer.id) ||
            (layer.id != state.chosenLayer() && !state.moreLayers.contains(layer.id)))
            return;
        selected << layer.id;
        if (layer.group())
            forEachLayer(layer.group()->layers, [&](const Layer& member) { inSelectedGroups.insert(member.id); });
    });
    return selected;
}

QSet<LayerId> layersBesideSelection(const EditState& state)
{
    const Layers& layers = state.project.levels[state.level].layers;
    QSet<LayerId> others;
    for (const Layer& layer : effectiveLayers(layers))
        others.insert(layer.id);
    for (const LayerId id : selectedLayers(state))
        for (const Layer& layer : effectiveLayers({*findLayer(layers, id)}))
            others.remove(layer.id);
    return others;
}

void changeSelectedLayers(EditState& state, const std::function<void(Layer&)>& change)
{
    for (const LayerId id : state.moreLayers + QList{state.chosenLayer()})
        change(*findLayer(editLevel(state).layers, id));
}

bool canRemoveLayer(const EditState& state)
{
    const Layers& layers = state.project.levels[state.level].layers;
    Layers selected;
    for (const LayerId id : selectedLayers(state))
        selected.push_back(*findLayer(layers, id));
    return tileLayers(layers).size() > tileLayers(selected).size();
}

void removeLayer(EditState& state)
{
    if (!canRemoveLayer(state))
        return;
    const QList<LayerId> selected = selectedLayers(state);
    Level& level = editLevel(state);
    for (const LayerId id : std::views::reverse(selected)) {
        level.origin.layerFiles.remove(id);
        const auto [list, position] = placeOfLayer(level.layers, id);
        list->erase(list->begin() + position);
        state.otherLayer = list->empty() ? LayerId() : list->at(std::max<std::ptrdiff_t>(0, position - 1)).id;
    }
    dropUnusedLegends(state.project);
}

} // namespace tilestride
