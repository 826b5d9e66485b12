#pragma once

#include "core/edits/layer_arranging.h"

namespace tilestride {

/// The order of the levels, and their folders. A folder is there for as long as a level is in it.

/// Makes the levels of each folder follow its first.
void gatherFolders(Project& project);
/// Puts levels above or below another in the list, or without one at its end, and into a folder or none.
void moveLevels(Project& project, const QList<LevelId>& levels, LevelId target, Placing placing, const QString& folder);
[[nodiscard]] QStringList folderNames(const Project& project);
/// With no new name, its levels are left in no folder. With another folder's, the two become one.
void renameFolder(Project& project, const QString& from, const QString& to);

} // namespace tilestride
