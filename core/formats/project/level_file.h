#pragma once

#include "core/base/problem.h"
#include "core/model/project.h"

namespace tilestride {

/// Paths in a level file are relative to `folder`, the project's.
[[nodiscard]] QByteArray levelText(const Level& level, const QString& folder);
/// `project` has the legends that the level refers to.
[[nodiscard]] Result<Level> readLevelFile(const QString& path, const Project& project, const QString& folder,
                                          Problems* warnings = nullptr);

} // namespace tilestride
