#pragma once

#include "core/base/problem.h"
#include "core/merge/conflict.h"
#include "core/model/project.h"

namespace tilestride {

struct MergedProject {
    Project project;
    Conflicts conflicts; ///< There the project has our side, or the side that did not delete.
};

/// Merges two projects that come from `base`, as the merge driver would merge their files. Seeing all files at once, it
/// also keeps a level that one side deleted and the other edited, and the tiles and art that a level has come to use.
[[nodiscard]] Result<MergedProject> mergeProjects(const Project& base, const Project& ours, const Project& theirs,
                                                  OurDeletions deletions = OurDeletions::Yield);

} // namespace tilestride
