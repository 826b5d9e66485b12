#pragma once

#include <QStringList>

namespace tilestride {

inline constexpr auto projectScriptsName = "tilestride-scripts";

/// The user's own scripts, which need no permission.
[[nodiscard]] QString userScriptsFolder();
/// The folder of that name beside a project or a map, or else the nearest above it within its git repository. If there
/// is none, where it would be beside it. Empty for a project that has no file.
[[nodiscard]] QString projectScriptsFolder(const QString& home);
/// In the order of their names.
[[nodiscard]] QStringList scriptsIn(const QString& folder);

} // namespace tilestride
