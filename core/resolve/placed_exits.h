#pragma once

#include "core/resolve/level_view.h"

namespace tilestride {

/// A way out of a level: a placed door, or a run of touching cells whose tiles lead to the same place.
struct PlacedExit {
    QRect area;
    Exit exit;
    DoorId door; ///< Null for a tile's own exit.
};

/// The exits that touch an area. Its cost follows the area.
[[nodiscard]] std::vector<PlacedExit> exitsIn(const LevelView& view, const QRect& area);

enum class Arrival { Fine, NoLevel, Outside, Solid };

[[nodiscard]] Arrival checkArrival(const Project& project, const Exit& exit);
/// What is wrong, as a sentence; empty if nothing is.
[[nodiscard]] QString describeArrival(const Project& project, const Exit& exit);

} // namespace tilestride
