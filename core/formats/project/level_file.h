#pragma once

#include "core/base/problem.h"
#include "core/files/files.h"
#include "core/formats/json/fields.h"
#include "core/model/project.h"

namespace tilestride {

inline constexpr auto levelHeading = "tilestride-level";
/// In the order of Layer::content's alternatives.
inline constexpr std::array layerKeywords{"layer", "group", "objects", "image", "rules"};

/// As members of the `level` record.
[[nodiscard]] QJsonObject displacementJson(const std::optional<Displacement>& displacement);
[[nodiscard]] std::optional<Displacement> readDisplacement(Fields& fields);

/// Paths in a level file are relative to `folder`, the project's. The level's arrivals must be lasting ones.
[[nodiscard]] StreamedFile levelFile(const Level& level, const QString& path, const QString& folder);

/// Adds the level to a project that has the legends which it refers to.
[[nodiscard]] Status readLevelFile(const FileContent& file, Project& project, const QString& folder,
                                   Problems& warnings);

} // namespace tilestride
