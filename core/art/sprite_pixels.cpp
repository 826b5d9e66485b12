#include "core/art/sprite_pixels.h"

#include <QTransform>

namespace tilestride {

QImage flipped(const QImage& image, unsigned flips)
{
    const QImage turned =
        flips & FlipDiagonal ? image.transformed(QTransform().rotate(90)).mirrored(true, false) : image;
    return turned.mirrored((flips & FlipHorizontal) != 0, (flips & FlipVertical) != 0);
}

QImage resized(const QImage& image, QSize size)
{
    if (image.isNull() || image.size() == size)
        return image;
    const bool smaller = size.width() < image.width() && size.height() < image.height();
    return image.scaled(size, Qt::IgnoreAspectRatio, smaller ? Qt::SmoothTransformation : Qt::FastTransformation);
}

QRect areaOfSprite(const Sprite& sprite, QSize tileSize, unsigned flips)
{
    const QSize size = sprite.size.value_or(tileSize);
    if (!sprite.size || !(flips & FlipDiagonal))
        return {sprite.offset, size};
    return {sprite.offset + QPoint(0, size.height() - size.width()), size.transposed()};
}

} // namespace tilestride
