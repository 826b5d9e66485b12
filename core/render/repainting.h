#pragma once

#include "core/resolve/look_resolver.h"

namespace tilestride {

/// What has to be painted again when a renderer goes from one snapshot to the next.

struct Repainting {
    std::vector<QRect> cells;
    std::vector<QRect> pixels; ///< Of the level, where the pictures of objects were or are.
};

/// What differs in `later`, once `earlier` has been given its bounds. Nothing, if more than cells and objects may.
[[nodiscard]] std::optional<Repainting> repaintedSince(const LookResolver& earlier, const LookResolver& later,
                                                       const QRect& frame);
/// Whether a change to these cells may show anywhere in the level.
[[nodiscard]] bool showsFarAway(const LookResolver& looks, const QRect& cells);
/// How far from a cell any transition or rule looks, in axial steps.
[[nodiscard]] int sightOfLooks(const LookResolver& looks);
/// The cells that may draw something else because those of an area differ. Both have the same bounds.
[[nodiscard]] QRect cellsAffected(const LookResolver& before, const LookResolver& after, const QRect& area);

} // namespace tilestride
