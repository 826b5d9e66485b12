#pragma once

#include "core/formats/map_format.h"

namespace tilestride {

/// What a save or an export would write. Making it touches no file.
struct WritePlan {
    std::vector<FileContent> files;
    Problems losses; ///< What the format cannot hold, and what is done about it.
    Project project; ///< The project to go on with, which keeps the keys that were handed out.
};

[[nodiscard]] Result<WritePlan> planExport(const Project& project, LevelId level, const ExportTarget& target);
/// Every target that the project's levels remember.
[[nodiscard]] Result<WritePlan> planRememberedExports(const Project& project);

/// Writes each level that differs from `saved` back to its origin, with a legend file beside it once it has
/// something that its format cannot hold. The problem's code is `needs-project` if a level has nowhere to go.
[[nodiscard]] Result<WritePlan> planSaveInPlace(const Project& project, const Project& saved);

/// Every file that a level which is saved in place is read from, whether it exists or not.
[[nodiscard]] QStringList originFiles(const Level& level);

} // namespace tilestride
