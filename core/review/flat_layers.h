#pragma once

#include "core/model/layer.h"

namespace tilestride {

/// A tree of layers as a list, in drawing order. A group in it has no members of its own.
struct FlatLayer {
    LayerId id;
    LayerId group;
    Layer layer;

    bool operator==(const FlatLayer&) const = default;
};

[[nodiscard]] Table<FlatLayer> flatLayers(const Layers& layers);
/// A layer whose group is not there is in none.
[[nodiscard]] Layers layerTree(const Table<FlatLayer>& flat);

} // namespace tilestride
