#include "core/playtests/folders.h"

#include "core/base/paths.h"

#include <QDirIterator>

namespace tilestride {
namespace {

QString folderBeside(const QString& home, const QString& suffix)
{
    return home.isEmpty() ? QString() : QDir(folderOf(home)).filePath(stemOf(home) + suffix);
}

} // namespace

QString replaysFolderOf(const QString& home)
{
    return folderBeside(home, ".replays");
}

QString notesFolderOf(const QString& home)
{
    return folderBeside(home, ".notes");
}

QStringList filesIn(const QString& folder, const QString& suffix, bool alsoBelow)
{
    QStringList paths;
    for (QDirIterator each(folder, {"*." + suffix}, QDir::Files,
                           alsoBelow ? QDirIterator::Subdirectories : QDirIterator::NoIteratorFlags);
         !folder.isEmpty() && each.hasNext();)
        paths << each.next();
    paths.sort();
    return paths;
}

} // namespace tilestride
