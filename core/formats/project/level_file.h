#pragma once

#include "core/base/problem.h"
#include "core/files/files.h"
#include "core/model/project.h"

namespace tilestride {

inline constexpr auto levelHeading = "tilestride-level";
/// In the order of Layer::content's alternatives.
inline constexpr std::array layerKeywords{"layer", "group", "objects", "image"};

/// Paths in a level file are relative to `folder`, the project's.
[[nodiscard]] StreamedFile levelFile(const Level& level, const QString& path, const QString& folder);

/// Adds the level to a project that has the legends which it refers to.
[[nodiscard]] Status readLevelFile(const FileContent& file, Project& project, const QString& folder,
                                   Problems& warnings);

} // namespace tilestride
