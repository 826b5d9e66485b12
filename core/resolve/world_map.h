#pragma once

#include "core/model/project.h"

namespace tilestride {

/// One or more doors from a level to a place.
struct WorldLink {
    LevelId from;
    QRect area;
    LevelId to; ///< Null for a door that leads nowhere.
    Cell arrival;
    bool broken = false;
};

[[nodiscard]] std::vector<WorldLink> worldLinks(const Project& project);
/// The top left of each level's card. Those that the designer has not placed stand in columns by their distance in
/// doors from the start level, and those that no door joins to it in groups below. No such card covers another.
[[nodiscard]] QHash<LevelId, QPoint> layOutWorld(const Project& project, const std::vector<WorldLink>& links,
                                                 QSize pitch);

} // namespace tilestride
