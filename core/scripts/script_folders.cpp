#include "core/scripts/script_folders.h"

#include "core/base/paths.h"
#include "core/merge/git.h"
#include <QDir>
#include <QStandardPaths>

namespace tilestride {

QString userScriptsFolder()
{
    return QDir(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)).filePath("Tilestride/scripts");
}

QString projectScriptsFolder(const QString& home)
{
    if (home.isEmpty())
        return {};
    const QString own = folderOf(realPath(home));
    const QString top = repositoryAbove(own);
    for (QDir folder(own); true; folder.cdUp()) {
        if (QFileInfo(folder.filePath(projectScriptsName)).isDir())
            return folder.filePath(projectScriptsName);
        if (top.isEmpty() || folder.path().size() <= top.size() || folder.isRoot())
            return QDir(own).filePath(projectScriptsName);
    }
}

QStringList scriptsIn(const QString& folder)
{
    QStringList paths;
    for (const QFileInfo& file :
         folder.isEmpty() ? QFileInfoList() : QDir(folder).entryInfoList({"*.js"}, QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

} // namespace tilestride
