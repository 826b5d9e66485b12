#pragma once

#include "core/formats/ldtk/json.h"
#include "core/model/project.h"

namespace tilestride::ldtk {

/// The levels of one world and one storey. Levels are joined wherever they touch, so each region is set below those
/// before it.
struct Region {
    int world = -1;
    int depth = 0;
    QPoint shift; ///< From the file's positions to places.
    QRect bounds; ///< Of its levels' places.
};

/// A linear world has none.
[[nodiscard]] std::vector<Region> regionsOf(const Json& root);
[[nodiscard]] std::optional<QPoint> placeOf(const Json& level, const std::vector<Region>& regions);

struct Placement {
    int world = -1;
    int depth = 0;
    std::optional<QPoint> position; ///< None in a linear world.
    QPoint place;                   ///< The same, among the project's levels.
};

/// Where the levels of a project go in the tree that it was read from. `read` has their records in that tree. A level
/// joins the region that it touches or lies in. Otherwise it stays in its own, and a new one takes the nearest.
[[nodiscard]] QHash<LevelId, Placement> placementsOf(const Project& project, const Json& root,
                                                     const QHash<LevelId, Json>& read);

} // namespace tilestride::ldtk
