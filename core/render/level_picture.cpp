#include "core/render/level_picture.h"

#include "core/base/progress.h"
#include "core/images/png_encoder.h"

namespace tilestride {
namespace {

/// Draws one level from the top down.
class BandRenderer {
public:
    BandRenderer(const Project& project, LevelId level, SheetImages& images, const RenderOptions& options, double scale)
        : m_renderer(images), m_projection(Projection::of(project.levels[level].lattice(), scale)),
          size(m_projection.wholeLevel().size().expandedTo({1, 1}))
    {
        // The next band needs only the last row of blocks again.
        m_renderer.keepAtMost((qsizetype{size.width()} + 4 * bandHeight) * bandHeight * 4 * 3);
        m_renderer.setOptions(options);
        m_renderer.show(project, level);
    }

    void forEachBand(const std::function<void(const QRect& band)>& visit) const
    {
        for (int y = 0; y < size.height(); y += bandHeight) {
            reportProgress(y, size.height());
            visit(QRect(0, y, size.width(), bandHeight) & boundsOf(size));
        }
    }

    void draw(QPainter& painter, const QRect& band, qint64 timeMs)
    {
        m_renderer.draw(painter, m_projection, band, timeMs);
    }

private:
    static constexpr int bandHeight = 256;

    Renderer m_renderer;
    Projection m_projection;

public:
    const QSize size;
};

Status checkSizeOfPicture(const Level& level, double scale)
{
    return checkImageSize(qRound64(level.sizeInPixels().width() * scale),
                          qRound64(level.sizeInPixels().height() * scale), {});
}

} // namespace

Result<QImage> renderLevel(const Project& project, LevelId level, SheetImages& images, const RenderOptions& options,
                           double scale, qint64 timeMs)
{
    TILESTRIDE_CHECK(checkSizeOfPicture(project.levels[level], scale));
    BandRenderer renderer(project, level, images, options, scale);
    QImage image(renderer.size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return fail("limit", Tr::tr("there is not enough memory for this picture"));
    image.fill(0);
    QPainter painter(&image);
    renderer.forEachBand([&](const QRect& band) { renderer.draw(painter, band, timeMs); });
    painter.end();
    return image;
}

Result<QByteArray> renderLevelAsPng(const Project& project, LevelId level, SheetImages& images,
                                    const RenderOptions& options, double scale, qint64 timeMs, const BandMarker& mark)
{
    TILESTRIDE_CHECK(checkSizeOfPicture(project.levels[level], scale));
    std::optional<BandRenderer> renderer(std::in_place, project, level, images, options, scale);
    PngEncoder encoder(renderer->size);
    renderer->forEachBand([&](const QRect& band) {
        QImage image = allocated(QImage(band.size(), QImage::Format_ARGB32_Premultiplied));
        image.fill(0);
        QPainter painter(&image);
        painter.translate(-band.topLeft());
        renderer->draw(painter, band, timeMs);
        if (mark)
            mark(painter, band);
        painter.end();
        encoder.addRows(image);
    });
    renderer.reset();
    return std::move(encoder).finish();
}

} // namespace tilestride
