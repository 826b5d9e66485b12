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

} // namespace tilestride
