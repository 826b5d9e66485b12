#include "core/images/png_samples.h"

#include "core/base/limits.h"

#include <png.h>

#include <QScopeGuard>
#include <QtEndian>
#include <span>

namespace tilestride {
namespace {

[[noreturn]] void jumpOnPngError(png_structp png, png_const_charp /*message*/)
{
    png_longjmp(png, 1);
}

void ignorePngWarning(png_structp /*png*/, png_const_charp /*message*/) {}

int channelsOf(int type)
{
    return type == PngSamples::Indexed ? 1 : (type & 2 ? 3 : 1) + (type & 4 ? 1 : 0);
}

QByteArray samplesAsBytes(std::span<const quint16> samples, int depth)
{
    QByteArray bytes;
    for (const quint16 sample : samples)
        bytes.append(depth == 16 ? 1 : 0, static_cast<char>(sample >> 8)).append(static_cast<char>(sample));
    return bytes;
}

/// libpng reports errors by longjmp, so nothing with a destructor lives across the calls that can fail.
bool readAllSamples(png_structp png, png_infop info, PngSamples& samples)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_read_info(png, info);
    if (!limits::checkLevelSize(png_get_image_width(png, info), png_get_image_height(png, info)))
        return false;
    samples.size = {static_cast<int>(png_get_image_width(png, info)),
                    static_cast<int>(png_get_image_height(png, info))};
    samples.type = png_get_color_type(png, info);
    samples.depth = png_get_bit_depth(png, info);
    samples.isInterlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
    png_colorp colors = nullptr;
    png_bytep alphas = nullptr;
    png_color_16p clear = nullptr;
    int colorCount = 0;
    int alphaCount = 0;
    png_get_PLTE(png, info, &colors, &colorCount);
    png_get_tRNS(png, info, &alphas, &alphaCount, &clear);
    for (int index = 0; samples.type == PngSamples::Indexed && index < colorCount; ++index)
        samples.palette << qRgba(colors[index].red, colors[index].green, colors[index].blue,
                                 index < alphaCount ? alphas[index] : 255);
    if (clear && samples.type == PngSamples::Grey)
        samples.clearPixel = samplesAsBytes(std::array{clear->gray}, samples.depth);
    if (clear && samples.type == PngSamples::Rgb)
        samples.clearPixel = samplesAsBytes(std::array{clear->red, clear->green, clear->blue}, samples.depth);
    png_set_packing(png);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    const qint64 rowBytes = qint64{samples.size.width()} * samples.pixelBytes();
    samples.pixels.fill(0, rowBytes * samples.size.height());
    for (int row = 0; row < passes * samples.size.height(); ++row)
        png_read_row(png, reinterpret_cast<png_bytep>(samples.pixels.data()) + row % samples.size.height() * rowBytes,
                     nullptr);
    return true;
}

bool writeAllSamples(png_structp png, png_infop info, const PngSamples& samples)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_IHDR(png, info, samples.size.width(), samples.size.height(), samples.depth, samples.type,
                 samples.isInterlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    std::array<png_color, 256> colors{};
    std::array<png_byte, 256> alphas{};
    int alphaCount = 0;
    for (int index = 0; index < samples.palette.size(); ++index) {
        const QRgb color = samples.palette[index];
        colors.at(index) = {static_cast<png_byte>(qRed(color)), static_cast<png_byte>(qGreen(color)),
                            static_cast<png_byte>(qBlue(color))};
        alphas.at(index) = static_cast<png_byte>(qAlpha(color));
        alphaCount = qAlpha(color) < 255 ? index + 1 : alphaCount;
    }
    if (!samples.palette.isEmpty())
        png_set_PLTE(png, info, colors.data(), static_cast<int>(samples.palette.size()));
    if (alphaCount > 0)
        png_set_tRNS(png, info, alphas.data(), alphaCount, nullptr);
    constexpr qint64 mostBytesToSqueeze = 1 << 20;
    png_set_compression_level(png, samples.pixels.size() > mostBytesToSqueeze ? 1 : 6);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_check_for_invalid_index(png, 0);
    png_write_info(png, info);
    png_set_packing(png);
    const int rows = png_set_interlace_handling(png) * samples.size.height();
    for (int row = 0; row < rows; ++row)
        png_write_row(png, reinterpret_cast<png_const_bytep>(
                               samples.at(qint64{row % samples.size.height()} * samples.size.width()).data()));
    png_write_end(png, nullptr);
    return true;
}

} // namespace

int PngSamples::pixelBytes() const
{
    return channelsOf(type) * (depth == 16 ? 2 : 1);
}

QRgba64 PngSamples::colorOf(QByteArrayView pixel) const
{
    if (type == Indexed)
        return QRgba64::fromArgb32(palette.value(static_cast<quint8>(pixel.front()), qRgb(0, 0, 0)));
    const auto sample = [&](qsizetype channel) {
        return static_cast<quint16>(depth == 16 ? qFromBigEndian<quint16>(pixel.data() + 2 * channel)
                                                : static_cast<quint8>(pixel[channel]) * 0xffff / ((1 << depth) - 1));
    };
    const bool isGrey = channelsOf(type) < 3;
    const quint16 alpha = type & 4 ? sample(channelsOf(type) - 1) : pixel == clearPixel ? 0 : 0xffff;
    return QRgba64::fromRgba64(sample(0), sample(isGrey ? 0 : 1), sample(isGrey ? 0 : 2), alpha);
}

std::optional<QByteArray> PngSamples::pixelFor(QRgba64 color) const
{
    if (type == Indexed) {
        const auto found = std::ranges::find_if(palette, [&](QRgb entry) {
            return color.isTransparent() ? qAlpha(entry) == 0 : entry == color.toArgb32();
        });
        return found == palette.end() ? std::nullopt
                                      : std::optional(QByteArray(1, static_cast<char>(found - palette.begin())));
    }
    if (color.isTransparent() && !clearPixel.isEmpty())
        return clearPixel;
    std::vector<quint16> samples{color.red(), color.green(), color.blue()};
    samples.resize(channelsOf(type) < 3 ? 1 : 3);
    if (type & 4)
        samples.push_back(color.alpha());
    for (quint16& sample : samples)
        sample >>= 16 - depth;
    const QByteArray pixel = samplesAsBytes(samples, depth);
    return quint64{colorOf(pixel)} == quint64{color} ? std::optional(pixel) : std::nullopt;
}

std::optional<PngSamples> readPngSamples(const QByteArray& bytes)
{
    QByteArrayView rest = bytes;
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, jumpOnPngError, ignorePngWarning);
    png_infop info = png_create_info_struct(png);
    const auto cleanUp = qScopeGuard([&] { png_destroy_read_struct(&png, &info, nullptr); });
    png_set_read_fn(png, &rest, [](png_structp reader, png_bytep out, size_t count) {
        QByteArrayView& left = *static_cast<QByteArrayView*>(png_get_io_ptr(reader));
        if (std::cmp_less(left.size(), count))
            png_error(reader, "the file ends too early");
        std::copy_n(left.begin(), count, out);
        left = left.sliced(static_cast<qsizetype>(count));
    });
    PngSamples samples;
    return info && readAllSamples(png, info, samples) ? std::optional(samples) : std::nullopt;
}

QByteArray pngOf(const PngSamples& samples)
{
    QByteArray bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, jumpOnPngError, ignorePngWarning);
    png_infop info = png_create_info_struct(png);
    const auto cleanUp = qScopeGuard([&] { png_destroy_write_struct(&png, &info); });
    const auto collect = [](png_structp writer, png_bytep data, size_t count) {
        static_cast<QByteArray*>(png_get_io_ptr(writer))
            ->append(reinterpret_cast<const char*>(data), static_cast<qsizetype>(count));
    };
    png_set_write_fn(png, &bytes, collect, [](png_structp) {});
    return info && writeAllSamples(png, info, samples) ? bytes : QByteArray();
}

} // namespace tilestride
