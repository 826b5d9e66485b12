#pragma once

#include "core/model/legend.h"

namespace tilestride {

/// A place for one sprite of a transition. In a legend file that sprite is named `<transition>-<slot>`.
struct Slot {
    QString name;
    Border border; ///< The case that it shows.
    int point = 0; ///< On the dual grid, that is which cells have the terrain: top left 1, top right 2, and so on.
};

/// The corners of a cell, in the order of those bits.
inline constexpr std::array allCorners{CornerTopLeft, CornerTopRight, CornerBottomLeft, CornerBottomRight};

/// The slots that an artist fills, in the order of a strip.
[[nodiscard]] std::vector<Slot> slotsOf(TransitionLayout layout, const Tiling& tiling = {});
/// Those of all tilings, since a transition keeps its art when its level changes shape.
[[nodiscard]] std::vector<Slot> everySlotOf(TransitionLayout layout);
/// The slot that shows these sides of a hexagon.
[[nodiscard]] QString hexSlot(int sides);
[[nodiscard]] QString pointSlot(int point);
/// The slots that a cell draws, in order. It is not for the dual grid.
[[nodiscard]] QStringList slotsDrawn(TransitionLayout layout, Border border);
/// The slot that holds one quarter of another.
[[nodiscard]] QString quarterSlot(const QString& slot, int corner);
/// The slot itself for 0, and then "slot-v2" and so on.
[[nodiscard]] QString variantSlot(const QString& slot, int variant);
/// The sprites of a slot and of its variants. Each cell shows one of them, at random.
[[nodiscard]] std::vector<SpriteId> variantsIn(const Transition& transition, const QString& slot);
[[nodiscard]] bool hasVariants(const Transition& transition);

/// Whether a cell is put together from the quarters of several slots.
[[nodiscard]] constexpr bool usesQuarters(TransitionLayout layout)
{
    return layout >= TransitionLayout::Nine && layout != TransitionLayout::Corners;
}

[[nodiscard]] constexpr bool isTall(TransitionLayout layout)
{
    return layout == TransitionLayout::RpgTall || layout == TransitionLayout::Cliff;
}

} // namespace tilestride
