#include "core/images/images.h"

#include <libdeflate.h>

#include <cstdlib>
#include <memory>

namespace {

/// stb's own deflate is ten times slower. stb frees the result.
unsigned char* deflateForStb(unsigned char* data, int size, int* packedSize, int level)
{
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!compressor)
        return nullptr;
    const size_t room = libdeflate_zlib_compress_bound(compressor.get(), size);
    auto* packed = static_cast<unsigned char*>(std::malloc(room));
    if (packed)
        *packedSize = static_cast<int>(libdeflate_zlib_compress(compressor.get(), data, size, packed, room));
    return packed;
}

} // namespace

#define STBIW_ZLIB_COMPRESS deflateForStb
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

namespace tilestride {

Result<QByteArray> encodePng(const QImage& image, const QString& file)
{
    [[maybe_unused]] static const bool configured = [] {
        stbi_write_png_compression_level = 1;
        stbi_write_force_png_filter = 0;
        return true;
    }();
    // The limit also keeps stb's byte counts within an int.
    TILESTRIDE_CHECK(checkImageSize(image.width(), image.height(), file));

    const QImage rgba = image.convertToFormat(QImage::Format_RGBA8888);
    QByteArray bytes;
    const auto collect = [](void* out, void* data, int size) {
        static_cast<QByteArray*>(out)->append(static_cast<const char*>(data), size);
    };
    if (rgba.isNull() || !stbi_write_png_to_func(collect, &bytes, rgba.width(), rgba.height(), 4, rgba.constBits(),
                                                 static_cast<int>(rgba.bytesPerLine())))
        return fail("write-failed", Tr::tr("there is not enough memory to write this image"), file);
    return bytes;
}

} // namespace tilestride
