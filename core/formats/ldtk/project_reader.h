#pragma once

#include "core/formats/ldtk/project_tree.h"
#include "core/model/project.h"

namespace tilestride::ldtk {

/// A tree as a project, and where the project's records are in the tree.
struct ReadProject {
    Project project; ///< Its levels have no origins.
    Problems warnings;
    QHash<LevelId, Json> levels;
    QHash<std::pair<LevelId, ObjectId>, QString> entityIids;
};

enum class StoredTiles { Compare, Ignore };

[[nodiscard]] Result<ReadProject> projectOfTree(const Json& root, const QString& path, StoredTiles stored);
/// What a level's play starts from, until a play file says otherwise.
[[nodiscard]] LevelSettings usualSettings(QSize tileSize);

} // namespace tilestride::ldtk
