#include "core/images/art_file.h"

#include "core/base/limits.h"
#include "core/base/out_of_memory.h"
#include "core/base/paths.h"
#include "core/files/files.h"
#include "core/images/art_parts.h"
#include "core/images/aseprite_art.h"
#include "core/images/atlas_art.h"
#include "core/images/images.h"

#include <QCollator>
#include <QDir>
#include <QFileInfo>
#include <QImageReader>

namespace tilestride {
namespace {

bool isAnimatedGif(const QString& path)
{
    return suffixOf(path) == "gif" && !isBuiltIn(path) && QImageReader(path).imageCount() > 1;
}

Result<ArtFile> readAnimatedGif(const QString& path)
{
    QImageReader reader(path);
    const QSize size = reader.size().expandedTo({1, 1});
    const int count = reader.imageCount();
    TILESTRIDE_CHECK(checkImageSize(size.width(), size.height(), path));
    TILESTRIDE_CHECK(limits::checkArtPixels(areaOf(size) * count, path));
    const FrameLayout layout(size, count);
    TILESTRIDE_CHECK(checkImageSize(layout.size().width(), layout.size().height(), path));
    ArtFile art{.image = clearImage(layout.size()), .firstFrame = layout.rectOf(0), .cell = size};
    ArtPart whole{.name = stemOf(path)};
    for (int frame = 0; frame < count; ++frame) {
        const QImage pixels = reader.read();
        if (pixels.isNull())
            return fail("bad-image", fmt(Tr::tr("frame %1 cannot be read: %2"), frame + 1, reader.errorString()), path);
        copyInto(art.image, layout.rectOf(frame).topLeft(),
                 allocated(pixels.convertToFormat(QImage::Format_ARGB32).copy(boundsOf(size))));
        constexpr int usualMs = 100; // For a frame that gives no time.
        whole.frames.push_back(
            {{}, layout.rectOf(frame), reader.nextImageDelay() > 0 ? reader.nextImageDelay() : usualMs});
    }
    PartList parts;
    parts.add(std::move(whole));
    return parts.take(path).map([&](std::vector<ArtPart> taken) {
        art.parts = std::move(taken);
        return std::move(art);
    });
}

Result<ArtFile> readArtWithImage(const QString& path)
{
    if (isAsepriteName(path))
        return readFile(path).and_then([&](const QByteArray& bytes) { return readAsepriteArt(bytes, path); });
    if (isAnimatedGif(path))
        return readAnimatedGif(path);
    return readImage(path).map([](QImage image) {
        const QRect all = image.rect();
        return ArtFile{.image = std::move(image), .firstFrame = all};
    });
}

Result<ArtFile> readFolder(const QString& folder)
{
    const QStringList names = artNamesIn(folder);
    if (names.size() > limits::legendTiles)
        return fail("limit", fmt(Tr::tr("a folder of art holds at most %1 images"), limits::legendTiles), folder);
    ArtFile collection;
    PartList parts;
    // Of tree.png and the tree.aseprite that it was exported from, the first is "tree".
    QHash<QString, QString> owners;
    for (const QString& name : names)
        if (QString& owner = owners[stemOf(name)]; owner.isEmpty() || isAsepriteName(owner))
            owner = name;
    qint64 pixels = 0;
    for (const QString& name : names) {
        collection.otherFiles << QDir(folder).filePath(name);
        Result<ArtFile> art = readArtWithImage(collection.otherFiles.last());
        if (!art) {
            collection.skipped.push_back(art.error());
            continue;
        }
        TILESTRIDE_CHECK(limits::checkArtPixels(pixels += areaOf(art->image.size()), folder));
        collection.pictures[name] = art->image;
        const QString title = owners[stemOf(name)] == name ? stemOf(name) : name;
        if (art->parts.empty())
            art->parts.push_back({stemOf(name), {{{}, art->firstFrame}}});
        for (ArtPart& part : art->parts) {
            part.name = part.name == stemOf(name) ? title : title + u'/' + part.name;
            for (ArtFrame& frame : part.frames)
                frame.picture = name;
            parts.add(std::move(part));
        }
    }
    return parts.take(folder).map([&](std::vector<ArtPart> taken) {
        collection.parts = std::move(taken);
        return std::move(collection);
    });
}

} // namespace

const ArtPart* ArtFile::partNamed(const QString& name) const
{
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive})
        for (const ArtPart& part : parts)
            if (part.name.compare(name, sensitivity) == 0)
                return &part;
    return nullptr;
}

Result<ArtFile> readArt(const QString& path)
{
    return withinMemory([&] {
        if (!isBuiltIn(path) && QFileInfo(path).isDir())
            return readFolder(path);
        if (suffixOf(path) == "json")
            return readFile(path).and_then([&](const QByteArray& bytes) { return readAtlasArt(bytes, path); });
        return readArtWithImage(path);
    });
}

bool isArtName(const QString& path)
{
    return isAsepriteName(path) || isImageName(path);
}

bool isComposedArt(const QString& path)
{
    if (path.isEmpty() || isBuiltIn(path))
        return false;
    return isAsepriteName(path) || suffixOf(path) == "json" || QFileInfo(path).isDir() || isAnimatedGif(path);
}

QStringList artNamesIn(const QString& folder)
{
    QStringList names = QDir(folder).entryList(QDir::Files, QDir::Name);
    names.removeIf([](const QString& name) { return !isArtName(name); });
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    std::ranges::stable_sort(names, collator);
    return names;
}

} // namespace tilestride
