#pragma once

#include "core/resolve/look_resolver.h"

namespace tilestride {

/// When a layer is drawn in a level that is sorted by depth. Without a sorted layer, all are `Under`.
enum class DepthPass { Under, Sorted, Over };
inline constexpr std::array depthPassNames{"under", "sorted", "over"};

/// For each of a level's effective layers. The hero is drawn over all ordinary layers, so for him to get behind
/// something, its layer and all above it have to be sorted. Those that cannot be are drawn over the rest.
[[nodiscard]] std::vector<DepthPass> depthPassesOf(const Layers& layers);
[[nodiscard]] bool isSortedByDepth(const Layers& layers);

/// A cell or an object of a sorted layer.
struct DepthItem {
    std::optional<double> depth; ///< The level's y at which it stands. Nothing, if it lies flat.
    int layer = 0;               ///< Among all of the view's layers.
    int tileLayer = -1;          ///< Among its tile layers.
    Cell cell;
    const MapObject* object = nullptr;
    /// Which of the cell's sprites. A tile that is grass with a tree on it is two items, of which the grass lies flat.
    int firstSprite = 0;
    int endSprite = std::numeric_limits<int>::max();
    std::shared_ptr<const RuleSprite> ofRule; ///< If the layer has rules.
};

enum class FlatCells { Included, LeftOut };

/// The cells whose boxes touch `pixels`, and the objects that are drawn there. They come in drawing order: what lies
/// flat by layers, and then what stands by depth.
[[nodiscard]] std::vector<DepthItem> itemsByDepth(const LookResolver& looks, const QRect& pixels,
                                                  FlatCells flat = FlatCells::Included);

/// Where something stands that is drawn in a box: at the sprite's pivot, or else at the bottom.
[[nodiscard]] double depthOfBox(const QRectF& box, const Sprite* sprite);

} // namespace tilestride
