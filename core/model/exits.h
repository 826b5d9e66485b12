#pragma once

#include "core/model/project.h"

#include <functional>

namespace tilestride {

/// Offers every exit of the project, of tiles, placed doors and prefabs, to `change`. Only records that it alters are
/// copied.
void changeExits(Project& project, const std::function<void(Exit&)>& change);

/// Makes exits agree with the levels: a bound exit takes its level's name, one whose level is gone keeps the name, and
/// one with only a name binds to the level that has it.
void relinkExits(Project& project);

/// Project files give each arrival its lasting cell. So a resize changes no other file, and an arrival that was placed
/// on another branch still means the same cell. These turn a project to that form and back.
[[nodiscard]] Project withLastingArrivals(Project project);
[[nodiscard]] Project withCurrentArrivals(Project project);

} // namespace tilestride
