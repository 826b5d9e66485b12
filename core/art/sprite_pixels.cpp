#include "core/art/sprite_pixels.h"

#include "core/base/limits.h"
#include <QPainter>
#include <QTransform>

namespace tilestride {

namespace {

QTransform turnOf(unsigned flips)
{
    return QTransform().rotate((flips & Turn60 ? 60 : 0) + (flips & Turn120 ? 120 : 0));
}

/// Counted from the top left that it had before.
QRect turnedBounds(QSize size, unsigned flips)
{
    const QPointF middle = QRectF(boundsOf(size)).center();
    constexpr double rounding = 1e-6;
    return turnOf(flips)
        .mapRect(QRectF(-middle, size))
        .translated(middle)
        .adjusted(rounding, rounding, -rounding, -rounding)
        .toAlignedRect();
}

/// Its size and offset, in the pixels of a level whose cells have that box.
QRect placeOfSprite(const Sprite& sprite, QSize box)
{
    if (!sprite.forCell)
        return {sprite.offset, sprite.size.value_or(box)};
    const QSize cell = *sprite.forCell;
    const auto along = [](int pixels, int to, int from) {
        return static_cast<int>(std::clamp<qint64>(floorDiv<qint64>(qint64{2} * pixels * to + from, qint64{2} * from),
                                                   -limits::spriteSide, limits::spriteSide));
    };
    const QSize size = sprite.size.value_or(cell);
    return {QPoint(along(sprite.offset.x(), box.width(), cell.width()),
                   along(sprite.offset.y(), box.height(), cell.height())),
            QSize(along(size.width(), box.width(), cell.width()), along(size.height(), box.height(), cell.height()))
                .expandedTo({1, 1})};
}

QImage mirroredImage(const QImage& image, bool across, bool down)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
    return image.flipped(Qt::Orientations().setFlag(Qt::Horizontal, across).setFlag(Qt::Vertical, down));
#else
    return image.mirrored(across, down);
#endif
}

} // namespace

QImage flipped(const QImage& image, unsigned flips)
{
    const QImage swapped =
        flips & FlipDiagonal ? mirroredImage(image.transformed(QTransform().rotate(90)), true, false) : image;
    QImage mirrored = mirroredImage(swapped, (flips & FlipHorizontal) != 0, (flips & FlipVertical) != 0);
    if (!(flips & hexTurns) || image.isNull())
        return mirrored;
    const QRect bounds = turnedBounds(mirrored.size(), flips);
    const QPointF middle = QRectF(mirrored.rect()).center();
    QImage turned(bounds.size(), QImage::Format_ARGB32_Premultiplied);
    turned.fill(0);
    QPainter painter(&turned);
    painter.translate(middle - bounds.topLeft());
    painter.setTransform(turnOf(flips), true);
    painter.drawImage(-middle, mirrored);
    painter.end();
    return turned;
}

QImage resized(const QImage& image, QSize size)
{
    if (image.isNull() || image.size() == size)
        return image;
    const bool smaller = size.width() < image.width() && size.height() < image.height();
    return image.scaled(size, Qt::IgnoreAspectRatio, smaller ? Qt::SmoothTransformation : Qt::FastTransformation);
}

QImage resizedWithHardRim(const QImage& image, QSize size)
{
    if (size.width() >= image.width() || size.height() >= image.height())
        return resized(image, size);
    QImage inside = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(inside.bits()), areaOf(inside.size())))
        pixel = qAlpha(pixel) == 0 ? 0 : ~QRgb{0};
    const QImage coverage = resized(inside, size);
    QImage small = resized(image, size).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    // Where four cells meet, none covers more than a quarter.
    const int least = areaOf(size) <= 4 ? 1 : 255 / 6;
    forEachCell(small.rect(), [&](QPoint at) {
        const int covered = qAlpha(coverage.pixel(at));
        const auto whole = [covered](int part) {
            return covered < 1 ? 0 : std::min(255, (part * 255 + covered / 2) / covered);
        };
        const QRgb pixel = small.pixel(at);
        small.setPixel(at, covered < least ? 0
                                           : qRgba(whole(qRed(pixel)), whole(qGreen(pixel)), whole(qBlue(pixel)),
                                                   whole(qAlpha(pixel))));
    });
    return small;
}

QImage cellOfColor(QRgb color, QSize size, const Lattice& lattice)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(qPremultiply(color));
    if (!lattice.isSquare() && size.width() > 2) {
        // A pixel is the cell's if its middle is. One that is only touched is too, where sizes have been rounded.
        const QRect box = lattice.boxOf({0, 0});
        const QSizeF pixel(double(box.width()) / size.width(), double(box.height()) / size.height());
        const double spare = pixel.width() > 1 ? 0.45 : 0.01;
        forEachCell(image.rect(), [&](QPoint at) {
            const auto isInside = [&](double across, double down) {
                return lattice
                    .cellAt(box.topLeft() +
                            QPointF((at.x() + across) * pixel.width(), (at.y() + down) * pixel.height()))
                    .isNull();
            };
            if (!isInside(0.5 - spare, 0.5) && !isInside(0.5 + spare, 0.5) && !isInside(0.5, 0.5 - spare) &&
                !isInside(0.5, 0.5 + spare))
                image.setPixel(at, 0);
        });
    }
    return image;
}

QRect areaOfSprite(const Sprite& sprite, const Lattice& lattice, unsigned flips)
{
    const QSize box = lattice.boxSize();
    QRect area = placeOfSprite(sprite, box);
    if (!sprite.size && !lattice.isSquare() && !sprite.frames.empty()) {
        const QSize frame = sprite.frames.front().rect.size().expandedTo({1, 1});
        const qint64 height = (qint64{frame.height()} * box.width() + frame.width() / 2) / frame.width();
        area.setTop(area.bottom() + 1 - static_cast<int>(std::clamp<qint64>(height, 1, limits::spriteSide)));
    }
    if ((sprite.size || !lattice.isSquare()) && flips & FlipDiagonal)
        area = {area.topLeft() + QPoint(0, area.height() - area.width()), area.size().transposed()};
    if (flips & hexTurns)
        area = turnedBounds(area.size(), flips).translated(area.topLeft());
    return area.translated(shiftOfPose(sprite, lattice, flips));
}

QPoint shiftOfPose(const Sprite& sprite, const Lattice& lattice, unsigned flips)
{
    if (sprite.forCell && sprite.size && (flips & ~FlipVertical) == FlipHorizontal) {
        const QRect place = placeOfSprite(sprite, lattice.boxSize());
        return {lattice.boxSize().width() - place.width() - 2 * place.left(), 0};
    }
    if (sprite.size || lattice.isSquare() || flips == 0 || flips & FlipDiagonal)
        return {};
    const QPointF middle = QRectF(areaOfSprite(sprite, lattice)).center() - QRectF({}, lattice.boxSize()).center();
    const QPointF mirrored(flips & FlipHorizontal ? -middle.x() : middle.x(),
                           flips & FlipVertical ? -middle.y() : middle.y());
    return (turnOf(flips).map(mirrored) - middle).toPoint();
}

QImage posed(const QImage& frame, const Sprite& sprite, const Lattice& lattice, unsigned flips)
{
    const QImage upright = flipped(frame, flips & squareFlips);
    if (!(flips & hexTurns))
        return upright;
    return flipped(resized(upright, areaOfSprite(sprite, lattice, flips & squareFlips).size()), flips & hexTurns);
}

} // namespace tilestride
