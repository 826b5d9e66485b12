#include "core/base/limits.h"
#include "core/formats/tiled/conversion.h"
#include "core/formats/tiled/object_text.h"
#include "core/formats/tiled/patching.h"
#include "core/formats/tiled/terrain_sets.h"

namespace tilestride::tiled {
namespace {

void takeEdgesFromLayout(Level& level)
{
    if (QJsonObject& layout = level.origin.layout; layout.value("infinite").toBool()) {
        level.settings.grows = true;
        layout.remove("infinite");
    }
}

void takeLooksFromForeign(Layers& layers)
{
    for (Layer& layer : layers) {
        takeBlendFromForeign(layer);
        if (layer.group())
            takeLooksFromForeign(layer.group()->layers);
        for (const MapObject& old : layer.objects() ? Table<MapObject>(layer.objects()->objects) : Table<MapObject>()) {
            if (!old.foreign.contains("text") && !old.foreign.contains("opacity"))
                continue;
            MapObject& object = layer.objects()->objects.edit(old.id);
            object.text = textFrom(object.foreign.take("text"));
            object.opacity = std::clamp(object.foreign.take("opacity").toDouble(1), 0.0, 1.0);
        }
    }
}

} // namespace

bool hasParallax(const Level& level)
{
    bool any = false;
    forEachLayer(level.layers, [&](const Layer& layer) { any |= layer.parallax != QPointF(1, 1); });
    return any;
}

void takeBlendFromForeign(Layer& layer)
{
    if (const int blend = positionAmong(blendNames, layer.foreign.value("mode")); blend >= 0) {
        layer.blend = static_cast<Blend>(blend);
        layer.foreign.remove("mode");
    }
}

void takeSettingsFromLayout(Level& level)
{
    QJsonObject& layout = level.origin.layout;
    takeEdgesFromLayout(level);
    for (const DrawOrder order : {DrawOrder::RightUp, DrawOrder::LeftDown, DrawOrder::LeftUp}) {
        if (layout.value("renderorder") == drawOrderNames.at(static_cast<int>(order))) {
            level.settings.drawOrder = order;
            layout.remove("renderorder");
        }
    }
    if (level.settings.parallaxOrigin ||
        (!hasParallax(level) && !layout.contains("parallaxoriginx") && !layout.contains("parallaxoriginy")))
        return;
    const QPointF corner = MapFrame(layout, level, cornerInMap(level)).cornerPixels();
    const auto along = [&](const char* key, double from) {
        return qRound(
            std::clamp<double>(layout.value(key).toDouble() - from, -limits::worldCoordinate, limits::worldCoordinate));
    };
    level.settings.parallaxOrigin = {along("parallaxoriginx", corner.x()), along("parallaxoriginy", corner.y())};
}

void upgradeLevel(Level& level, Project& project)
{
    takeTerrainSetsFromLayout(level, project);
    takeEdgesFromLayout(level);
    if (level.origin.layout.contains(keptTextKey) || !level.origin.layout.contains("@corner"))
        return;
    takeSettingsFromLayout(level);
    takeLooksFromForeign(level.layers);
}

} // namespace tilestride::tiled
