#include "core/images/png_encoder.h"

#include "core/base/out_of_memory.h"

#include <QtEndian>

#include <libdeflate.h>

#include <memory>

// libpng and Qt compress with zlib, which takes several times as long as libdeflate.
namespace tilestride {
namespace {

QByteArray bigEndianBytes(qsizetype number)
{
    QByteArray bytes(4, Qt::Uninitialized);
    qToBigEndian(static_cast<quint32>(number), bytes.data());
    return bytes;
}

/// `fill` appends the chunk's data.
void appendPngChunk(QByteArray& file, const char* type, const std::function<void()>& fill)
{
    const qsizetype start = file.size();
    file += bigEndianBytes(0) + type;
    fill();
    const qsizetype size = file.size() - start - 8;
    qToBigEndian(static_cast<quint32>(size), file.data() + start);
    file += bigEndianBytes(libdeflate_crc32(0, file.constData() + start + 4, size + 4));
}

} // namespace

PngEncoder::PngEncoder(QSize size) : m_size(size)
{
    m_rows.reserve((qsizetype{size.width()} * 4 + 1) * size.height());
}

void PngEncoder::addRows(const QImage& band)
{
    const QImage rgba = allocated(band.convertToFormat(QImage::Format_RGBA8888));
    for (int y = 0; y < rgba.height(); ++y)
        m_rows.append('\0').append(reinterpret_cast<const char*>(rgba.constScanLine(y)), qsizetype{m_size.width()} * 4);
}

QByteArray PngEncoder::finish() &&
{
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(1), libdeflate_free_compressor);
    if (!compressor)
        throw std::bad_alloc();
    QByteArray file("\x89PNG\r\n\x1a\n");
    // Eight bits a sample, RGBA, and no interlacing.
    appendPngChunk(file, "IHDR", [&] {
        file += bigEndianBytes(m_size.width()) + bigEndianBytes(m_size.height()) + QByteArray("\x08\x06\0\0\0", 5);
    });
    appendPngChunk(file, "IDAT", [&] {
        const QByteArray rows = std::move(m_rows);
        const qsizetype start = file.size();
        const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), rows.size());
        file.resize(start + static_cast<qsizetype>(room));
        file.resize(start + static_cast<qsizetype>(libdeflate_zlib_compress(compressor.get(), rows.constData(),
                                                                            rows.size(), file.data() + start, room)));
    });
    appendPngChunk(file, "IEND", [] {});
    file.squeeze();
    return file;
}

Result<QByteArray> encodePng(const QImage& image, const QString& file)
{
    TILESTRIDE_CHECK(checkImageSize(image.width(), image.height(), file));
    constexpr int bandHeight = 256;
    const auto bytes = withinMemory([&]() -> Result<QByteArray> {
        PngEncoder encoder(allocated(image).size());
        for (int y = 0; y < image.height(); y += bandHeight)
            encoder.addRows(image.copy(0, y, image.width(), std::min(bandHeight, image.height() - y)));
        return std::move(encoder).finish();
    });
    return bytes ? bytes : fail("write-failed", Tr::tr("there is not enough memory to write this image"), file);
}

} // namespace tilestride
