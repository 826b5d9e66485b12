#pragma once

#include "core/model/project.h"

namespace tilestride {

/// These offer records to `change`, and copy only those that it alters.

/// Of the levels and the prefabs.
void changeObjects(Project& project, const std::function<void(MapObject&)>& change);
/// Of levels, layers, objects, types and tiles. `home` is null for what belongs to no level.
void changeProperties(Project& project, const std::function<void(Properties&, LevelId home)>& change);
/// Empties the references to objects that are gone.
void forgetReferences(Project& project, const std::function<bool(Reference)>& isGone);

} // namespace tilestride
