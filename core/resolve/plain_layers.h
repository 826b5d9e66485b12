#pragma once

#include "core/resolve/look_resolver.h"

namespace tilestride {

/// What is worked out when a level is drawn, turned into cells.

/// In the `foreign` of a tile whose sprite has been shifted by some pixels. There may be hundreds of such shifts.
inline constexpr auto shiftedTileKey = "@shifted";

/// Replaces a rule layer by as many tile layers as it takes to draw the same. They share a new legend. Returns false if
/// so many sprites lie over each other that some had to change their order.
bool applyRules(Project& project, LevelId level, LayerId layer);
/// Whether a level is still within the limits afterwards.
[[nodiscard]] Status checkPlainLayers(const Level& level);
/// For a format that holds art and no rules: applies all of a level's, and gives a layer of its own to whatever a
/// transition draws on empty cells. Gives the names of the layers whose order could not be kept.
QStringList makeLayersPlain(Project& project, LevelId level);

} // namespace tilestride
