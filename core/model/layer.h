#pragma once

#include "core/model/grid.h"

#include <variant>

namespace tilestride {

struct TileLayer {
    LegendId legend;
    quint32 seed = 0; ///< Decides the random picks in `hash` mode.
    Grid cells;

    bool operator==(const TileLayer&) const = default;
};

struct Layer;
/// Bottom first.
using Layers = std::vector<Layer>;

struct GroupLayer {
    Layers layers;

    bool operator==(const GroupLayer&) const;
};

struct Layer {
    LayerId id;
    QString name;
    bool visible = true;
    bool locked = false;
    bool aboveHero = false;
    double opacity = 1;
    QPoint offset; ///< In level pixels. It moves the drawing only.
    std::variant<TileLayer, GroupLayer> content;

    [[nodiscard]] const TileLayer* tiles() const { return std::get_if<TileLayer>(&content); }
    [[nodiscard]] TileLayer* tiles() { return std::get_if<TileLayer>(&content); }
    [[nodiscard]] const GroupLayer* group() const { return std::get_if<GroupLayer>(&content); }
    [[nodiscard]] GroupLayer* group() { return std::get_if<GroupLayer>(&content); }

    bool operator==(const Layer&) const = default;
};

/// terrain, overlay, objects, mobs, and then "layer 5" and so on.
[[nodiscard]] QString defaultLayerName(int position);
/// The seed that a layer of this name starts with.
[[nodiscard]] quint32 seedFromName(const QString& name);
[[nodiscard]] Layer makeTileLayer(const QString& name, LegendId legend, QSize size);

/// Visits every layer of a tree in drawing order, a group before its members. Works on const and mutable trees.
template <typename Tree, typename Visit>
void forEachLayer(Tree& layers, const Visit& visit)
{
    for (auto& layer : layers) {
        visit(layer);
        if (auto* group = layer.group())
            forEachLayer(group->layers, visit);
    }
}

template <typename Tree>
[[nodiscard]] auto* findLayer(Tree& layers, LayerId id)
{
    decltype(layers.data()) found = nullptr;
    forEachLayer(layers, [&](auto& layer) { found = layer.id == id ? &layer : found; });
    return found;
}

/// The tile layers of a tree, bottom first.
template <typename Tree>
[[nodiscard]] auto tileLayers(Tree& layers)
{
    std::vector<decltype(layers.data())> found;
    forEachLayer(layers, [&](auto& layer) {
        if (layer.tiles())
            found.push_back(&layer);
    });
    return found;
}

/// The tile layers, bottom first, each with the visibility, lock, opacity and offset of its groups folded in.
[[nodiscard]] Layers effectiveTileLayers(const Layers& layers);

} // namespace tilestride
