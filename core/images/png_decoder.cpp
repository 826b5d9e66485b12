#include "core/images/png_decoder.h"

#include <png.h>

#include <QBuffer>
#include <cstring>

namespace tilestride {
namespace {

/// libpng reports errors by longjmp, so the functions that call it hold no object with a destructor.
class PngReader {
public:
    explicit PngReader(QIODevice& source) : m_source(source)
    {
        m_png = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, onError, [](png_structp, png_const_charp) {});
        m_info = png_create_info_struct(m_png);
        png_set_read_fn(m_png, this, onRead);
        png_set_user_limits(m_png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); // Our own limits give the better message.
    }
    ~PngReader() { png_destroy_read_struct(&m_png, &m_info, nullptr); }
    Q_DISABLE_COPY_MOVE(PngReader)

    bool readHeader()
    {
        if (setjmp(png_jmpbuf(m_png)))
            return false;
        png_read_info(m_png, m_info);
        return true;
    }

    bool readRows(png_bytepp rows)
    {
        if (setjmp(png_jmpbuf(m_png)))
            return false;
        png_set_expand(m_png);
        png_set_strip_16(m_png);
        png_set_gray_to_rgb(m_png);
        png_set_add_alpha(m_png, 0xff, PNG_FILLER_AFTER);
        png_set_interlace_handling(m_png);
        png_read_update_info(m_png, m_info);
        png_read_image(m_png, rows);
        return true;
    }

    [[nodiscard]] QSize size() const
    {
        return {static_cast<int>(png_get_image_width(m_png, m_info)),
                static_cast<int>(png_get_image_height(m_png, m_info))};
    }

    [[nodiscard]] const QString& error() const { return m_error; }

private:
    static void onError(png_structp png, png_const_charp message)
    {
        static_cast<PngReader*>(png_get_error_ptr(png))->m_error = QString::fromUtf8(message);
        png_longjmp(png, 1);
    }

    static void onRead(png_structp png, png_bytep out, size_t count)
    {
        QIODevice& source = static_cast<PngReader*>(png_get_io_ptr(png))->m_source;
        if (source.read(reinterpret_cast<char*>(out), static_cast<qint64>(count)) != static_cast<qint64>(count))
            png_error(png, "the file ends too early");
    }

    QIODevice& m_source;
    QString m_error;
    png_structp m_png = nullptr;
    png_infop m_info = nullptr;
};

} // namespace

bool isPng(const QByteArray& bytes)
{
    return bytes.startsWith("\x89PNG");
}

QSize pngSizeOf(QIODevice& file)
{
    PngReader reader(file);
    return reader.readHeader() ? reader.size() : QSize();
}

Result<QImage> decodePng(const QByteArray& bytes, const QString& file,
                         Status (*checkSize)(qint64, qint64, const QString&))
{
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    PngReader reader(buffer);
    const auto damaged = [&] { return fail("bad-image", fmt(Tr::tr("the PNG is damaged: %1"), reader.error()), file); };
    if (!reader.readHeader())
        return damaged();
    TILESTRIDE_CHECK(checkSize(reader.size().width(), reader.size().height(), file));

    QImage image(reader.size(), QImage::Format_RGBA8888);
    if (image.isNull())
        return fail("limit", Tr::tr("there is not enough memory for this image"), file);
    std::vector<png_bytep> rows(image.height());
    for (int y = 0; y < image.height(); ++y)
        rows[y] = image.scanLine(y);
    if (!reader.readRows(rows.data()))
        return damaged();
    image.convertTo(QImage::Format_ARGB32);
    return image;
}

} // namespace tilestride
