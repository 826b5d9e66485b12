#include "core/edits/layer_edits.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/model/adoption.h"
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

QStringList layerNames(const Work& work, LayerId except = {})
{
    QStringList names;
    forEachLayer(work.project.levels[work.level].layers, [&](const Layer& layer) {
        if (layer.id != except)
            names << layer.name;
    });
    return names;
}

Status insertAbove(Work& work, Layer layer)
{
    const QStringList names = layerNames(work);
    if (names.size() >= limits::layers)
        return fail("limit", fmt(tr("a level has at most %1 layers"), limits::layers));
    layer.name = uniqueName(layer.name, names);
    const auto [list, position] = placeOf(work.project.levels.edit(work.level).layers, work.chosenLayer());
    work.otherLayer = {};
    (layer.tiles() ? work.layer : work.otherLayer) = layer.id;
    list->insert(list->begin() + position + 1, std::move(layer));
    return {};
}

} // namespace

Layer& editLayer(Work& work)
{
    return *findLayer(work.project.levels.edit(work.level).layers, work.chosenLayer());
}

Status addLayer(Work& work, const QString& name, bool sameTiles)
{
    const LegendId legend = sameTiles ? findLayer(work.project.levels[work.level].layers, work.layer)->tiles()->legend
                                      : work.project.legends.add({});
    return insertAbove(work,
                       makeTileLayer(uniqueName(name, layerNames(work)), legend, work.project.levels[work.level].size));
}

Status addObjectLayer(Work& work, const QString& name)
{
    const LayerId chosen = std::exchange(work.otherLayer, work.project.levels[work.level].layers.back().id);
    Status added = insertAbove(work, {.id = LayerId::make(), .name = name, .content = ObjectLayer()});
    work.otherLayer = added ? work.otherLayer : chosen;
    return added;
}

Status duplicateLayer(Work& work)
{
    Layers copy{editLayer(work)};
    qsizetype count = layerNames(work).size();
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
    return insertAbove(work, copy.front());
}

Status renameLayer(Work& work, const QString& name)
{
    if (name.trimmed().isEmpty())
        return fail("bad-name", tr("a layer needs a name"));
    if (name.trimmed() != editLayer(work).name &&
        layerNames(work, work.chosenLayer()).contains(name.trimmed(), Qt::CaseInsensitive))
        return fail("name-taken", fmt(tr("this level already has a layer named “%1”"), name.trimmed()));
    editLayer(work).name = name.trimmed();
    return {};
}

bool canRemoveLayer(const Work& work)
{
    const Layers& layers = work.project.levels[work.level].layers;
    const Layers chosen{*findLayer(layers, work.chosenLayer())};
    return tileLayers(layers).size() > tileLayers(chosen).size();
}

void removeLayer(Work& work)
{
    if (!canRemoveLayer(work))
        return;
    Level& level = work.project.levels.edit(work.level);
    level.origin.layerFiles.remove(work.chosenLayer());
    const auto [list, position] = placeOf(level.layers, work.chosenLayer());
    list->erase(list->begin() + position);
    work.otherLayer = list->empty() ? LayerId() : list->at(std::max<std::ptrdiff_t>(0, position - 1)).id;
    dropUnusedLegends(work.project);
}

bool canMoveLayer(const Work& work, int places)
{
    const auto [list, position] = placeOf(work.project.levels[work.level].layers, work.chosenLayer());
    return position + places >= 0 && position + places < std::ssize(*list);
}

void moveLayer(Work& work, int places)
{
    if (!canMoveLayer(work, places))
        return;
    const auto [list, position] = placeOf(work.project.levels.edit(work.level).layers, work.chosenLayer());
    Layer layer = std::move(list->at(position));
    list->erase(list->begin() + position);
    list->insert(list->begin() + position + places, std::move(layer));
}

} // namespace tilestride
