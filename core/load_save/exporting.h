#pragma once

#include "core/formats/map_format.h"
#include "core/load_save/write_plan.h"

namespace tilestride {

/// The target's path for what the user typed. A name that ends in a slash is a folder, where a format of one file gets
/// `<level>.<suffix>`.
[[nodiscard]] QString exportPathOf(const QString& typed, const MapFormat& format, const Level& level);

/// With a target for all levels, `level` may be any.
[[nodiscard]] Result<WritePlan> planExport(const Project& project, LevelId level, const ExportTarget& target);
/// Every target that the project and its levels remember, each with a level to give planExport().
[[nodiscard]] std::vector<std::pair<LevelId, ExportTarget>> rememberedExports(const Project& project);
[[nodiscard]] Result<WritePlan> planRememberedExports(const Project& project);

} // namespace tilestride
