#include "core/render/pieces.h"

#include <QPainter>

namespace tilestride {

QImage swatchImage(QRgb color, const QString& label, QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(qPremultiply(color));
    const int room = std::min(size.height() * 6 / 10, size.width() * 3 / (2 * std::max(2, int(label.size()))));
    if (!label.isEmpty() && room >= 6) {
        QPainter painter(&image);
        QFont font = painter.font();
        font.setPixelSize(room);
        painter.setFont(font);
        painter.setPen(qGray(color) > 120 ? QColor(0, 0, 0, 190) : QColor(255, 255, 255, 150));
        painter.drawText(image.rect(), Qt::AlignCenter, label);
    }
    return image;
}

Pieces::Pieces(SheetImages& images, QSize tileSize, QSize cellSize)
    : m_images(&images), m_tileSize(tileSize), m_cellSize(cellSize)
{
}

QPoint Pieces::scaled(QPoint levelPixels) const
{
    return {floorDiv(levelPixels.x() * m_cellSize.width(), m_tileSize.width()),
            floorDiv(levelPixels.y() * m_cellSize.height(), m_tileSize.height())};
}

const Piece& Pieces::sprite(const Project& project, const Sprite& sprite, int frame, unsigned flips)
{
    const std::pair key(sprite.id.value, static_cast<unsigned>(frame) << 3 | flips);
    if (const auto known = m_sprites.constFind(key); known != m_sprites.constEnd())
        return **known;
    const QRect area = areaOfSprite(sprite, m_tileSize, flips);
    const QPoint corner = scaled(area.topLeft());
    const QPoint extent = scaled(area.bottomRight() + QPoint(1, 1)) - corner;
    const QImage pixels = flipped(m_images->frame(project, sprite, frame), flips);
    m_made.push_back(makePiece(resized(pixels, QSize(extent.x(), extent.y()).expandedTo({1, 1})), corner));
    return *(m_sprites[key] = &m_made.back());
}

const Piece& Pieces::swatch(QRgb color, const QString& label)
{
    Piece& piece = m_swatches[{color, label}];
    if (piece.image.isNull())
        piece = makePiece(swatchImage(color, label, m_cellSize));
    return piece;
}

QImage tilePicture(const Project& project, const Tile& tile, SheetImages& images, QSize size,
                   std::optional<KeyKind> label)
{
    QImage picture = swatchImage(0, {}, size);
    QPainter painter(&picture);
    bool lacksArt = !tile.looks;
    for (const Look& look : tile.looks.value_or(Looks())) {
        if (look.picks.empty() || (look.chance.value_or(100) < 100 && tile.looks->size() > 1))
            continue;
        const Sprite& sprite = project.sprites[look.picks.front().sprite];
        const QImage pixels = images.frame(project, sprite, 0);
        QRect place(QPoint(), sprite.size ? sprite.size->scaled(size, Qt::KeepAspectRatio).expandedTo({1, 1}) : size);
        place.moveCenter(picture.rect().center());
        painter.drawImage(place.topLeft(), resized(pixels, place.size()));
        lacksArt = lacksArt || pixels.isNull();
    }
    if (lacksArt) {
        const QString text = label && tile.keys[*label] ? keyText(*label, *tile.keys[*label]) : QString();
        painter.drawImage(0, 0, swatchImage(swatchColor(tile.keys), text, size));
    }
    painter.end();
    return picture;
}

} // namespace tilestride
