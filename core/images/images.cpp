#include "core/images/images.h"

#include "core/base/colors.h"
#include "core/base/limits.h"
#include "core/base/out_of_memory.h"
#include "core/base/paths.h"
#include "core/files/files.h"
#include "core/images/embedded_images.h"
#include "core/images/png_decoder.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>
#include <QImageReader>
#include <QImageWriter>
#include <new>

namespace tilestride {
namespace {

using SizeCheck = Status (*)(qint64, qint64, const QString&);

Result<QImage> decodeImage(const QByteArray& bytes, const QString& file, SizeCheck checkSize)
{
    if (isPng(bytes))
        return decodePng(bytes, file, checkSize);

    QBuffer buffer;
    buffer.setData(bytes);
    // Some types show only in the name. This is no PNG, though, whatever it is called.
    QImageReader reader(&buffer, suffixOf(file) == "png" ? QByteArray() : suffixOf(file).toLatin1());
    QImageReader::setAllocationLimit(limits::imagePixels * 8 >> 20);
    if (const QSize size = reader.size(); size.isValid()) {
        if (size.isEmpty())
            return fail("bad-image", Tr::tr("this picture has no pixels"), file);
        TILESTRIDE_CHECK(checkSize(size.width(), size.height(), file));
    }
    const QImage image = reader.read();
    if (image.isNull())
        return fail("bad-image", fmt(Tr::tr("this is not an image that can be read: %1"), reader.errorString()), file);
    TILESTRIDE_CHECK(checkSize(image.width(), image.height(), file));
    if (image.depth() != 64)
        return allocated(image.convertToFormat(QImage::Format_ARGB32));

    // Qt rounds 16-bit values, where games take the high byte.
    const QImage deep = allocated(image.convertToFormat(QImage::Format_RGBA64));
    QImage narrow = allocated(QImage(deep.size(), QImage::Format_ARGB32));
    forEachCell(deep.rect(), [&](Cell at) {
        const QRgba64 pixel = reinterpret_cast<const QRgba64*>(deep.constScanLine(at.y()))[at.x()];
        narrow.setPixel(at, qRgba(pixel.red() >> 8, pixel.green() >> 8, pixel.blue() >> 8, pixel.alpha() >> 8));
    });
    return narrow;
}

} // namespace

QImage allocated(QImage image)
{
    if (image.isNull())
        throw std::bad_alloc();
    return image;
}

Result<QImage> decodeKeyImage(const QByteArray& bytes, const QString& file)
{
    Result<QImage> image = decodeImage(bytes, file, limits::checkLevelSize);
    if (image) {
        auto* pixels = reinterpret_cast<QRgb*>(image->bits());
        std::transform(pixels, pixels + areaOf(image->size()), pixels, normalKey);
    }
    return image;
}

Result<QImage> readImage(const QString& path)
{
    const auto decode = [&](const QByteArray& bytes) { return decodeImage(bytes, path, checkImageSize); };
    return withinMemory([&] {
               return isEmbeddedImage(path) ? decode(embeddedImageBytes(path)) : readFile(path).and_then(decode);
           })
        .map_error([&](Problem problem) {
            problem.file = isEmbeddedImage(path) ? fileNameOf(path) : path;
            return problem;
        });
}

QSize imageSizeOf(const QString& path)
{
    if (isEmbeddedImage(path)) {
        QBuffer buffer;
        buffer.setData(embeddedImageBytes(path));
        buffer.open(QIODevice::ReadOnly);
        return isPng(buffer.data()) ? pngSizeOf(buffer) : QImageReader(&buffer).size();
    }
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    return isPng(file.peek(4)) ? pngSizeOf(file) : QImageReader(path).size();
}

Result<QByteArray> encodeKeyImage(const QImage& image, const QString& file)
{
    const QString type = suffixOf(file);
    if (type == "png" || !isImageName(file))
        return encodePng(image, file);

    QBuffer buffer;
    QImageWriter writer(&buffer, type.toLatin1());
    writer.setQuality(100);
    const bool lossy = type == "jpg" || type == "jpeg";
    if (!lossy && writer.write(image) && decodeKeyImage(buffer.data(), file) == image)
        return buffer.data();
    return fail(
        "lossy-image",
        fmt(Tr::tr("a %1 file cannot be written with exactly these colours; save the map as PNG"), type.toUpper()),
        file);
}

bool isImageName(const QString& path)
{
    const QString suffix = suffixOf(path);
    // Listing the other types loads Qt's image plug-ins, which the common names have no need of.
    if (suffix == "png" || suffix == "txt" || suffix == "csv")
        return suffix == "png";
    return QImageReader::supportedImageFormats().contains(suffix.toLatin1());
}

Status checkImageSize(qint64 width, qint64 height, const QString& file)
{
    if (width <= limits::imageSide && height <= limits::imageSide && width * height <= limits::imagePixels)
        return {};
    return fail("limit",
                fmt(Tr::tr("a picture of %1×%2 pixels is past the limit of %3 a side and %4 in all"), width, height,
                    limits::imageSide, limits::imagePixels),
                file);
}

} // namespace tilestride
