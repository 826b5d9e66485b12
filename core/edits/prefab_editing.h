#pragma once

#include "core/document/document.h"

namespace tilestride {

/// The cells in which edits go to the prefab: the copy, and a rim for it to grow into.
[[nodiscard]] QRect workspaceOfCopy(const Project& project, const Level& level, const PrefabCopy& copy);
/// A Document::Finisher. It carries what was done to an edited copy into its prefab and the other copies, and forgets
/// the copies of which nothing is left.
void finishStepForPrefabs(const EditState& before, EditState& state);

} // namespace tilestride
