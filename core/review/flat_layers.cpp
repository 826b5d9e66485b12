#include "core/review/flat_layers.h"

#include "core/model/layer.h"

namespace tilestride {

namespace {

void addFlatLayers(Table<FlatLayer>& flat, const Layers& layers, LayerId group)
{
    for (Layer layer : layers) {
        const Layers members = layer.group() ? std::exchange(layer.group()->layers, {}) : Layers();
        flat.add({layer.id, group, layer});
        addFlatLayers(flat, members, layer.id);
    }
}

Layers layersInGroup(const Table<FlatLayer>& flat, LayerId group)
{
    Layers layers;
    for (const FlatLayer& each : flat)
        if ((flat.find(each.group) ? each.group : LayerId()) == group)
            if (GroupLayer* inner = layers.emplace_back(each.layer).group())
                inner->layers = layersInGroup(flat, each.id);
    return layers;
}

} // namespace

Table<FlatLayer> flatLayers(const Layers& layers)
{
    Table<FlatLayer> flat;
    addFlatLayers(flat, layers, {});
    return flat;
}

Layers layerTree(const Table<FlatLayer>& flat)
{
    return layersInGroup(flat, {});
}

} // namespace tilestride
