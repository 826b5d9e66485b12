#pragma once

#include "core/load_save/reading.h"
#include "core/load_save/write_plan.h"

namespace tilestride {

[[nodiscard]] QString legendFileOf(const Origin& origin);
/// Every file that a level which is saved in place is read from, whether it exists or not.
[[nodiscard]] QStringList originFiles(const Level& level);

/// The files that a project is kept in: its own and its levels', or the maps that were opened. None if it is untitled.
[[nodiscard]] QStringList keepingFiles(const Project& project, const Source& source);

/// Those, and all else that it is read and drawn from.
[[nodiscard]] QStringList pathsInUse(const Project& project, const Source& source);

/// Refuses a plan that would write over a file that the work depends on: one that it is kept in or was read with, a
/// sheet, or any project's file, tileset or template. Only a level's own file may get that level again. The code is
/// `file-in-use`.
[[nodiscard]] Status checkOutputs(const WritePlan& plan, const Source& source);

} // namespace tilestride
