#include "core/document/samples.h"

#include "core/base/text.h"
#include "core/files/files.h"

#include <QDirIterator>

namespace tilestride {

std::vector<Sample> samples()
{
    return {{tr("Town and dungeon"), tr("An adventure with keys and blocks"), "world.tilestride"},
            {tr("Cliffs"), tr("A platformer with boots to find"), "cliffs.tilestride"},
            {tr("Courtyard"), tr("Isometric, with a key and a crate"), "courtyard.tilestride"},
            {tr("Isles"), tr("Hexagons, with a boat to find"), "isles.tilestride"},
            {tr("Island"), tr("A world of 256×256 cells"), "island.tilestride"},
            {tr("Cellar"), tr("Two linked text rooms"), "rooms/Cellar.txt"}};
}

QString installedPath(const QString& name)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" TILESTRIDE_DATA_FROM_PROGRAM "/" + name);
}

Result<QString> copyOfSample(const Sample& sample, const QString& folder)
{
    const QDir installed(installedPath("sample_maps"));
    const QDir copy(folder);
    if (copy.exists(sample.file))
        return copy.filePath(sample.file);
    TILESTRIDE_CHECK(readFile(installed.filePath(sample.file)));
    std::vector<FileContent> files;
    for (QDirIterator each(installed.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        const auto bytes = readFile(each.next());
        TILESTRIDE_CHECK(bytes);
        if (const QString name = installed.relativeFilePath(each.filePath()); !copy.exists(name))
            files.push_back({copy.filePath(name), *bytes});
    }
    return writeFiles(files).map([&] { return copy.filePath(sample.file); });
}

} // namespace tilestride
