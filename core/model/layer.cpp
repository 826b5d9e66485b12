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

Layer withSettingsOfGroup(Layer member, const Layer& group)
{
    member.visible = member.visible && group.visible;
    member.locked = member.locked || group.locked;
    member.aboveHero = member.aboveHero || group.aboveHero;
    member.byDepth = member.byDepth || group.byDepth;
    member.opacity *= group.opacity;
    member.offset += group.offset;
    member.blend = member.blend == Blend::Normal ? group.blend : member.blend;
    member.solid = member.solid || group.solid;
    member.parallax = {member.parallax.x() * group.parallax.x(), member.parallax.y() * group.parallax.y()};
    if (group.tint) {
        const QColor a = QColor::fromRgba(*group.tint);
        const QColor b = QColor::fromRgba(member.tint.value_or(0xffffffff));
        member.tint = QColor::fromRgbF(a.redF() * b.redF(), a.greenF() * b.greenF(), a.blueF() * b.blueF(),
                                       a.alphaF() * b.alphaF())
                          .rgba();
    }
    return member;
}

Layers effectiveLayers(const Layers& layers)
{
    Layers flat;
    for (const Layer& layer : layers) {
        if (!layer.group()) {
            flat.push_back(layer);
            continue;
        }
        for (Layer& member : effectiveLayers(layer.group()->layers))
            flat.push_back(withSettingsOfGroup(std::move(member), layer));
    }
    return flat;
}

Layers effectiveTileLayers(const Layers& layers)
{
    Layers flat = effectiveLayers(layers);
    std::erase_if(flat, [](const Layer& layer) { return !layer.tiles(); });
    return flat;
}

const Layer* layerNamed(const Layers& layers, const QString& name)
{
    const Layer* found = nullptr;
    forEachLayer(layers, [&](const Layer& layer) {
        found = !found && layer.name.compare(name, Qt::CaseInsensitive) == 0 ? &layer : found;
    });
    return found;
}

const Layer* tileLayerNamed(const Layers& layers, const QString& name)
{
    for (const Layer* layer : tileLayers(layers))
        if (layer->name.compare(name, Qt::CaseInsensitive) == 0)
            return layer;
    return nullptr;
}

std::vector<LooseRuleLayer> looseRuleLayers(const Layers& layers)
{
    std::vector<LooseRuleLayer> loose;
    int below = 0;
    for (const Layer& layer : effectiveLayers(layers)) {
        below += layer.tiles() ? 1 : 0;
        if (layer.rules())
            loose.push_back({layer, below});
    }
    return loose;
}

void insertRuleLayers(Layers& tileLayers, const std::vector<LooseRuleLayer>& loose)
{
    for (const auto& [layer, above] : loose) {
        int below = 0;
        tileLayers.insert(
            std::ranges::find_if(tileLayers,
                                 [&, most = above](const Layer& each) { return each.tiles() && ++below > most; }),
            layer);
    }
}

} // namespace tilestride
