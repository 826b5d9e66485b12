#include "widgets/controls/recent_files.h"

#include <QFileInfo>
#include <QSettings>

namespace tilestride {

QList<QStringList> recentFiles()
{
    QList<QStringList> recent;
    for (const QVariant& entry : QSettings().value("recent").toList())
        if (const QStringList paths = entry.toStringList(); QFileInfo::exists(paths.value(0)))
            recent << paths;
    return recent;
}

void noteRecentFiles(const QStringList& paths)
{
    constexpr int kept = 8;
    QVariantList recent = QSettings().value("recent").toList();
    if (paths.isEmpty() || recent.value(0).toStringList() == paths)
        return;
    recent.removeIf([&](const QVariant& entry) { return entry.toStringList() == paths; });
    recent.prepend(paths);
    QSettings().setValue("recent", recent.mid(0, kept));
}

} // namespace tilestride
