#include "core/render/pieces.h"
#include "core/render/free_layer_painter.h"

#include <QPainter>

namespace tilestride {

QImage swatchImage(QRgb color, const QString& label, QSize size, const Lattice& lattice)
{
    QImage image = cellOfColor(color, size, lattice);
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

Pieces::Pieces(SheetImages& images, const Lattice& lattice, QSize cellSize)
    : m_images(&images), m_lattice(lattice), m_tileSize(lattice.boxSize()), m_cellSize(cellSize)
{
}

Pieces& Pieces::forCells(const Lattice& own)
{
    std::unique_ptr<Pieces>& pieces = m_ofOwnCells[plain(own.boxSize())];
    if (!pieces) {
        pieces = std::make_unique<Pieces>(*m_images, own, m_cellSize);
        if (m_cellSize != QSize(1, 1)) // Otherwise each cell is a dot.
            pieces->m_tileSize = m_tileSize;
    }
    return *pieces;
}

bool Pieces::animates(const Sprite& sprite) const
{
    constexpr int smallestAnimatedCell = 4;
    return sprite.frames.size() > 1 && m_cellSize.width() >= std::min(smallestAnimatedCell, m_tileSize.width());
}

QRect Pieces::scaled(const QRect& levelPixels) const
{
    if (m_cellSize == QSize(1, 1) && !m_lattice.isSquare())
        return {0, 0, 1, 1};
    // Cells that do not begin on whole pixels would leave gaps, if their ends were rounded down too.
    const QPoint end = levelPixels.bottomRight() + QPoint(1, 1);
    const bool fillsPanes = m_lattice.isSquare() && m_lattice.boxSize() == m_tileSize;
    const QPoint corner = scaled(levelPixels.topLeft());
    const QPoint extent = (fillsPanes ? scaled(end) : -scaled(-end)) - corner;
    return {corner, QSize(extent.x(), extent.y()).expandedTo({1, 1})};
}

const Piece& Pieces::sprite(const Project& project, const Sprite& sprite, int frame, unsigned flips)
{
    const std::pair key(sprite.id.value, static_cast<unsigned>(frame) << flipBits | flips);
    if (const auto known = m_sprites.constFind(key); known != m_sprites.constEnd())
        return **known;
    const QRect area = scaled(areaOfSprite(sprite, m_lattice, flips));
    const QImage pixels = posed(m_images->frame(project, sprite, frame), sprite, m_lattice, flips);
    // A soft rim would let what is below show between two that meet.
    const bool meetsOthers = !m_lattice.isSquare() || (sprite.band && sprite.band->isPartOfCell());
    m_made.push_back(makePiece((meetsOthers ? resizedWithHardRim : resized)(pixels, area.size()), area.topLeft()));
    return *(m_sprites[key] = &m_made.back());
}

const Piece& Pieces::swatch(QRgb color, const QString& label)
{
    Piece& piece = m_swatches[{color, label}];
    if (piece.image.isNull())
        piece = makePiece(swatchImage(color, label, scaled(boundsOf(m_lattice.boxSize())).size(), m_lattice));
    return piece;
}

const Piece& Pieces::tinted(const Piece& piece, QRgb tint)
{
    if (tint == noTint || !piece.pixels)
        return piece;
    Piece& made = m_tinted[{&piece, tint}];
    if (!made.pixels) {
        QImage image = piece.image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
        tintImage(image, tint);
        made = makePiece(image, piece.area.topLeft());
    }
    return made;
}

QImage tilePicture(const Project& project, const Tile& tile, SheetImages& images, QSize size,
                   std::optional<KeyKind> label)
{
    QImage picture = swatchImage(0, {}, size);
    QPainter painter(&picture);
    bool lacksArt = !tile.looks || (tile.looks->empty() && tile.foreign.contains(drawnByRulesKey));
    for (const Look& look : tile.looks.value_or(Looks())) {
        if (look.picks.empty() || (look.chance.value_or(100) < 100 && tile.looks->size() > 1))
            continue;
        const Sprite& sprite = project.sprites[look.picks.front().sprite];
        const QImage pixels = images.frame(project, sprite, 0);
        QRect place(QPoint(), sprite.size.value_or(pixels.isNull() ? size : pixels.size())
                                  .scaled(size, Qt::KeepAspectRatio)
                                  .expandedTo({1, 1}));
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
