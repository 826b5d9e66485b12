#include "core/document/samples.h"

#include "core/base/text.h"
#include "core/files/files.h"

#include <QDirIterator>

namespace tilestride {

std::vector<Sample> samples()
{
    return {{Tr::tr("Town and dungeon"), Tr::tr("An adventure with keys and blocks"), "world.tilestride"},
            {Tr::tr("Cliffs"), Tr::tr("A platformer with boots to find"), "cliffs.tilestride"},
            {Tr::tr("Courtyard"), Tr::tr("Isometric, with a key and a crate"), "courtyard.tilestride"},
            {Tr::tr("Isles"), Tr::tr("Hexagons, with a boat to find"), "isles.tilestride"},
            {Tr::tr("Island"), Tr::tr("A world of 256×256 cells"), "island.tilestride"},
            {Tr::tr("Cellar"), Tr::tr("Two linked text rooms"), "rooms/Cellar.txt"}};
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
