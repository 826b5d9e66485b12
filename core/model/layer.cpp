#include "core/model/layer.h"

#include "core/base/hash.h"

namespace tilestride {

bool GroupLayer::operator==(const GroupLayer&) const = default;

QString defaultLayerName(int position)
{
    constexpr std::array names{"terrain", "overlay", "objects", "mobs"};
    return position < std::ssize(names) ? names[position] : "layer " + QString::number(position + 1);
}

quint32 seedFromName(const QString& name)
{
    return hashOf(name.toUtf8());
}

Layer makeTileLayer(const QString& name, LegendId legend, QSize size)
{
    return {.id = LayerId::make(), .name = name, .content = TileLayer{legend, seedFromName(name), Grid(size)}};
}

Layers effectiveTileLayers(const Layers& layers)
{
    Layers flat;
    for (const Layer& layer : layers) {
        if (layer.tiles()) {
            flat.push_back(layer);
            continue;
        }
        for (Layer& member : effectiveTileLayers(layer.group()->layers)) {
            member.visible = member.visible && layer.visible;
            member.locked = member.locked || layer.locked;
            member.aboveHero = member.aboveHero || layer.aboveHero;
            member.opacity *= layer.opacity;
            member.offset += layer.offset;
            flat.push_back(std::move(member));
        }
    }
    return flat;
}

} // namespace tilestride
