#pragma once

#include "core/model/project.h"

namespace tilestride {

/// Gives a level that was read afresh from a map, which holds no ids, those of the level that it replaces: its own, and
/// those of the layers, legends, tiles and transitions that are still there. Its legends are in `project`, and no other
/// level uses them.
void takeOverIds(Project& project, Level& fresh, const Level& old);

/// A map's file numbers its objects and doors in its own way, so those that were made here come back from it with other
/// ids. Gives them those ids in the project that was saved, and in the one that has been edited since.
void takeOverNumbers(const Project& read, Project& saved, Project& edited);

} // namespace tilestride
