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

/// A cell that doors arrive on.
struct ArrivalMark {
    Cell cell;
    QString from; ///< The name of the level that has the door.
};

/// The arrivals in a level, of placed doors and of the tiles that levels may hold. Its cost does not follow the cells.
[[nodiscard]] std::vector<ArrivalMark> arrivalsIn(const Project& project, LevelId level);

enum class Arrival { Fine, NoLevel, Outside, Solid };

/// `target` is the level that the exit leads to, or null if there is none.
[[nodiscard]] Arrival checkArrival(const LevelView* target, const Exit& exit);
/// What is wrong, as a sentence; empty if nothing is.
[[nodiscard]] QString describeArrival(const Project& project, const Exit& exit);

} // namespace tilestride
