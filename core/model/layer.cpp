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

Layers effectiveLayers(const Layers& layers)
{
    Layers flat;
    for (const Layer& layer : layers) {
        if (!layer.group()) {
            flat.push_back(layer);
            continue;
        }
        for (Layer& member : effectiveLayers(layer.group()->layers)) {
            member.visible = member.visible && layer.visible;
            member.locked = member.locked || layer.locked;
            member.aboveHero = member.aboveHero || layer.aboveHero;
            member.opacity *= layer.opacity;
            member.offset += layer.offset;
            member.blend = member.blend == Blend::Normal ? layer.blend : member.blend;
            member.solid = member.solid || layer.solid;
            member.parallax = {member.parallax.x() * layer.parallax.x(), member.parallax.y() * layer.parallax.y()};
            if (layer.tint) {
                const QColor a = QColor::fromRgba(*layer.tint);
                const QColor b = QColor::fromRgba(member.tint.value_or(0xffffffff));
                member.tint = QColor::fromRgbF(a.redF() * b.redF(), a.greenF() * b.greenF(), a.blueF() * b.blueF(),
                                               a.alphaF() * b.alphaF())
                                  .rgba();
            }
            flat.push_back(std::move(member));
        }
    }
    return flat;
}

Layers effectiveTileLayers(const Layers& layers)
{
    Layers flat = effectiveLayers(layers);
    std::erase_if(flat, [](const Layer& layer) { return !layer.tiles(); });
    return flat;
}

} // namespace tilestride
