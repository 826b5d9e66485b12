#include "core/base/paths.h"
#include "core/formats/keyed/draft.h"
#include "core/formats/keyed/spelling.h"
#include "core/images/images.h"
#include "core/model/free_keys.h"

#include "core/images/png_repainting.h"
#include <QFileInfo>

namespace tilestride {
namespace {

Status readKeyImage(FileContent&& file, int layer, Draft& draft)
{
    const auto image = decodeKeyImage(file.bytes, file.path);
    TILESTRIDE_CHECK(image);
    TILESTRIDE_CHECK(draft.setSize(image->size(), file.path));
    if (suffixOf(file.path) == "jpg" || suffixOf(file.path) == "jpeg")
        warn(draft.plan.warnings,
             {"lossy-image",
              Tr::tr("JPEG blurs colours, so one key may have become many; this map can be saved only as PNG"),
              file.path});
    CellSink sink(draft, layer, KeyKind::Color, file.path);
    std::vector<CellContent> row(image->width());
    for (int y = 0; y < image->height() && !sink.isFull(); ++y) {
        const auto* pixels = reinterpret_cast<const QRgb*>(image->constScanLine(y));
        std::transform(pixels, pixels + row.size(), row.begin(), [&](QRgb color) { return sink.place(color); });
        sink.writeRow(y, row);
    }
    return sink.finish();
}

/// Where a layer goes; nothing for an empty layer that has no file yet.
QString imageFileOf(const Writing& writing, const Layer& layer)
{
    const Origin& origin = writing.level.origin;
    if (writing.inPlace && (origin.layerFiles.contains(layer.id) || layer.tiles()->cells.isEmpty()))
        return origin.layerFiles.value(layer.id);
    if (!writing.inPlace && isImageName(writing.target.path))
        return writing.target.path;

    const QString folder = writing.inPlace ? folderOf(origin.path) : writing.target.path;
    const QString prefix = writing.inPlace && origin.legendFile.isEmpty() ? stemOf(origin.path) + u'-' : QString();
    QStringList taken;
    for (const QString& file : writing.layerFiles)
        taken << stemOf(file);
    for (;;) {
        const QString path = fmt("%1/%2.png", folder, uniqueName(prefix + safeFileName(layer.name), taken));
        if (!writing.inPlace || !QFileInfo::exists(path))
            return path;
        taken << stemOf(path);
    }
}

/// The layer's own file stays the kind of PNG that it is.
Result<QByteArray> keyImageFile(Writing& writing, const Layer& layer, const QImage& image, const QString& path)
{
    const Origin& origin = writing.level.origin;
    const Level* saved = writing.inPlace ? writing.inPlace->saved.levels.find(writing.level.id) : nullptr;
    const bool isItsOwn =
        origin.layerFiles.contains(layer.id) && realPath(origin.layerFiles[layer.id]) == realPath(path);
    const QPoint moved = saved                               ? origin.cornerMoved - saved->origin.cornerMoved
                         : imageSizeOf(path) == image.size() ? QPoint()
                                                             : origin.cornerMoved;
    Problems losses;
    const auto repainted =
        isItsOwn ? repaintedPng(readFile(path).value_or(QByteArray()), image, moved, losses) : std::nullopt;
    for (const Problem& loss : losses)
        warn(writing.losses, {loss.code, loss.message, path});
    return repainted ? *repainted : encodeKeyImage(image, path);
}

Status writeKeyImages(Writing& writing)
{
    for (const Layer& layer : writing.level.layers) {
        const QString path = imageFileOf(writing, layer);
        if (path.isEmpty())
            continue;
        const ProgressPart part(&layer - writing.level.layers.data(), std::ssize(writing.level.layers));
        writing.layerFiles[layer.id] = path;
        QImage image = allocated(QImage(writing.level.size, QImage::Format_ARGB32));
        bool anyEmpty = false;
        forEachKeyRow(writing.project, *layer.tiles(), KeyKind::Color, [&](int y, std::span<const Key> keys) {
            std::ranges::transform(keys, reinterpret_cast<QRgb*>(image.scanLine(y)), [&](Key key) {
                anyEmpty |= key == noKey;
                return key == noKey ? 0 : static_cast<QRgb>(key);
            });
        });
        if (const Tile* clear = tileWithKey(writing.project.legends[layer.tiles()->legend], KeyKind::Color, 0);
            clear && anyEmpty)
            warn(writing.losses,
                 {"blank-keyed", fmt(Tr::tr("empty cells of “%1” are written transparent, which means “%2”"),
                                     layer.name, clear->name)});

        // An image that already has these pixels stays as its own program wrote it.
        if (imageSizeOf(path) == image.size() &&
            readFile(path).and_then([&](const QByteArray& old) { return decodeKeyImage(old, path); }) == image)
            continue;
        const auto bytes = keyImageFile(writing, layer, image, path);
        TILESTRIDE_CHECK(bytes);
        writing.files.push_back({path, *bytes});
    }
    return {};
}

} // namespace

MapFormat pngFormat()
{
    return {
        .id = "png",
        .title = Tr::tr("Colour-key images"),
        .suffixes = {"png", "bmp"},
        .keys = KeyKind::Color,
        .hasLayers = true,
        .hasLayerFiles = true,
        .fillsFolder = true,
        .holds = {Feature::EmptyTileLayers},
        .probe =
            [](const ProbedFile& file) { return Verdict{isImageName(file.path) ? Sureness::Certain : Sureness::No}; },
        .read = readKeyImage,
        .write = writeKeyImages};
}

} // namespace tilestride
