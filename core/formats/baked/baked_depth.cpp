#include "core/formats/baked/baked_depth.h"

#include "core/resolve/depth_order.h"

namespace tilestride {

void bakePass(Record& record, const LevelView& view, LayerId layer)
{
    const Layers& layers = view.allLayers();
    const auto position = std::ranges::find(layers, layer, &Layer::id) - layers.begin();
    record.addIf(isSortedByDepth(layers), "pass",
                 depthPassNames.at(static_cast<int>(depthPassesOf(layers).at(position))));
}

void bakeDepth(Record& top, const LookResolver& looks, const std::vector<int>& firstPlanes)
{
    const Layers& layers = looks.view().allLayers();
    if (!isSortedByDepth(layers))
        return;
    std::vector<int> objectLayersBelow{0};
    for (const Layer& layer : layers)
        objectLayersBelow.push_back(objectLayersBelow.back() + (layer.objects() ? 1 : 0));
    QStringList records;
    for (const DepthItem& item : itemsByDepth(looks, boundsOf(looks.view().level().sizeInPixels()))) {
        const Layer& layer = layers[item.layer];
        Record record;
        record.add("y", item.depth ? *item.depth : QJsonValue());
        if (item.object) {
            records << record.add("objectLayer", objectLayersBelow[item.layer])
                           .add("object", layer.objects()->objects.positionOf(item.object->id))
                           .text();
            continue;
        }
        const Grid& cells = layer.tiles()->cells;
        const Tile& tile = looks.view().legend(item.tileLayer).tiles[cells.at(item.cell).tile()];
        const LookResolver* own = looks.withOwnCells(item.tileLayer);
        const qsizetype count =
            (own ? *own : looks).spritesAt(own ? 0 : item.tileLayer, item.cell, tile).sprites.size();
        for (int sprite = item.firstSprite; sprite < count && sprite < item.endSprite; ++sprite)
            records << Record(record)
                           .add("plane", firstPlanes[item.tileLayer] + sprite)
                           .add("cell", qint64(indexOf(item.cell, cells.size())))
                           .text();
    }
    top.addJson("depth", jsonBlock(records, 1));
}

} // namespace tilestride
