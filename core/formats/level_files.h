#pragma once

#include "core/model/project.h"

namespace tilestride {

/// Without its suffix.
inline constexpr auto gameIndexName = "game";

/// `<level>.<suffix>` in a folder for each level. Names that would clash on some file system, with each other or with
/// those that are `taken`, get a number.
[[nodiscard]] QHash<LevelId, QString> filesOfLevels(const Project& project, const QString& folder,
                                                    const QString& suffix, const QStringList& taken = {});

} // namespace tilestride
