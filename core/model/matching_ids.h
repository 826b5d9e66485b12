#pragma once

#include "core/model/project.h"

namespace tilestride {

/// Gives a level that was read afresh from a map, which holds no ids, those of the level that it replaces: its own, and
/// those of the layers, legends, tiles and transitions that are still there. Its legends are in `project`, and no other
/// level uses them.
void takeOverIds(Project& project, Level& fresh, const Level& old);

} // namespace tilestride
