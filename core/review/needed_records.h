#pragma once

#include "core/model/project.h"

namespace tilestride {

/// Gives a project every record that it refers to and lacks, from the version that its parts were taken from.
void bringNeededRecords(Project& project, const Project& source);
/// Those that a sprite or an image layer shows.
[[nodiscard]] QSet<SheetId> sheetsInUse(const Project& project);

} // namespace tilestride
