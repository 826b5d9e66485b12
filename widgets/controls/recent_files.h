#pragma once

#include <QList>
#include <QStringList>

namespace tilestride {

/// What was last opened or saved and is still there, newest first. Several files are the layers of one level.
[[nodiscard]] QList<QStringList> recentFiles();
void noteRecentFiles(const QStringList& paths);

} // namespace tilestride
