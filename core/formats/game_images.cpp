#include "core/formats/game_images.h"

#include "core/base/paths.h"
#include "core/images/art_file.h"
#include "core/images/images.h"

namespace tilestride {

QString imageForGames(Writing& writing, const Sheet& sheet, SheetExtent extent)
{
    const bool isWhole = extent == SheetExtent::AllFrames;
    const bool staysInFolder = writing.target.forEngines;
    if (!staysInFolder && (!isComposedArt(sheet.image) || (!isWhole && isImageName(sheet.image))))
        return sheet.image;
    const QString path = fmt("%1/%2.%3%4.png", folderOf(writing.target.path),
                             staysInFolder ? QString("game") : stemOf(writing.target.path),
                             isWhole ? "sheet" : "picture", writing.project.sheets.positionOf(sheet.id) + 1);
    if (std::ranges::count(writing.files, path, &FileContent::path) > 0)
        return path;
    const Result<QByteArray> png = readArt(sheet.image).and_then([&](const ArtFile& art) -> Result<QByteArray> {
        if (art.image.isNull())
            return fail("bad-image", Tr::tr("this is a collection, and not one image"), sheet.image);
        return encodePng(isWhole ? art.image : art.image.copy(art.firstFrame), path);
    });
    if (!png) {
        warn(writing.losses, {"sheet-missing", png.error().message, png.error().file});
        return sheet.image;
    }
    writing.files.push_back({path, *png});
    return path;
}

void warnOfLargeImage(Problems& losses, QSize size, const QString& path)
{
    constexpr int safeSide = 4096;
    if (std::max(size.width(), size.height()) > safeSide)
        warn(losses,
             {"large-image",
              fmt(Tr::tr("it has %1 pixels, and some graphics cards load no more than %2 a side"), size, safeSide),
              path});
}

} // namespace tilestride
