#include "core/formats/baked/baked_depth.h"

#include "core/base/progress.h"
#include "core/resolve/depth_order.h"

namespace tilestride {

void bakePass(Record& record, const LevelView& view, LayerId layer)
{
    const Layers& layers = view.allLayers();
    const auto position = std::ranges::find(layers, layer, &Layer::id) - layers.begin();
    record.addIf(isSortedByDepth(layers), "pass",
                 depthPassNames.at(static_cast<int>(depthPassesOf(layers).at(position))));
}

QByteArray depthText(const LookResolver& looks, const std::vector<int>& firstPlanes)
{
    const LevelView& view = looks.view();
    std::vector<int> objectLayersBelow{0};
    for (const Layer& layer : view.allLayers())
        objectLayersBelow.push_back(objectLayersBelow.back() + (layer.objects() ? 1 : 0));
    const std::vector<DepthItem> items = itemsByDepth(looks, boundsOf(view.level().sizeInPixels()), FlatCells::LeftOut);
    QByteArray text = "[";
    const auto addEntry = [&](const DepthItem& item, const char* list, qint64 position, const char* member,
                              qint64 index) {
        text += text.size() > 1 ? ",\n    {\"y\": " : "\n    {\"y\": ";
        text += item.depth ? QByteArray::number(*item.depth, 'g', 12) : "null";
        text.append(list)
            .append(QByteArray::number(position))
            .append(member)
            .append(QByteArray::number(index))
            .append('}');
    };
    for (const DepthItem& item : items) {
        reportProgress(&item - items.data(), std::ssize(items));
        const Layer& layer = view.allLayers()[item.layer];
        if (item.object) {
            addEntry(item, R"(, "objectLayer": )", objectLayersBelow[item.layer], R"(, "object": )",
                     layer.objects()->objects.positionOf(item.object->id));
            continue;
        }
        const Grid& cells = layer.tiles()->cells;
        const Tile& tile = view.legend(item.tileLayer).tiles[cells.at(item.cell).tile()];
        const LookResolver* own = looks.withOwnCells(item.tileLayer);
        const qsizetype count =
            (own ? *own : looks).spritesAt(own ? 0 : item.tileLayer, item.cell, tile).sprites.size();
        for (int sprite = item.firstSprite; sprite < count; ++sprite)
            addEntry(item, R"(, "plane": )", firstPlanes[item.tileLayer] + sprite, R"(, "cell": )",
                     qint64(indexOf(item.cell, cells.size())));
    }
    return text + ']';
}

} // namespace tilestride
