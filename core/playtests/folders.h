#pragma once

#include <QStringList>

/// What testers leave is kept beside the project's *home*: the project file or the map that was opened.
namespace tilestride {

/// "world.replays" and "world.notes", beside "world.tilestride". Empty for a project without a home.
[[nodiscard]] QString replaysFolderOf(const QString& home);
[[nodiscard]] QString notesFolderOf(const QString& home);

/// The paths of a folder's files with a suffix in any letter case, in the order of their names.
[[nodiscard]] QStringList filesIn(const QString& folder, const QString& suffix, bool alsoBelow = false);

} // namespace tilestride
