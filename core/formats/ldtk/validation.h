#pragma once

#include "core/formats/ldtk/json.h"

namespace tilestride::ldtk {

/// The largest uid and tile number that are read.
inline constexpr int largestUid = (1 << 24) - 1;

/// These hold what is read to its kinds and limits, so that nothing after them has to. A problem names its line.

/// Levels in files of their own are left to checkLevel().
[[nodiscard]] Status checkProject(const Json& root, const QString& file);
[[nodiscard]] Status checkLevel(const Json& level, const Json& root, const QString& file);

} // namespace tilestride::ldtk
