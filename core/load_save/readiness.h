#pragma once

#include "core/model/project.h"

namespace tilestride {

/// Whether it came from a game's file, has something painted, and has nothing solid and no start.
[[nodiscard]] bool needsSetUp(const Project& project, LevelId level);
/// Whether its set-up is that of all levels, since they come from one file and share their layers.
[[nodiscard]] bool isSetUpTogether(const Project& project, LevelId level);

} // namespace tilestride
