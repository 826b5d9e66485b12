#pragma once

#include "core/art/sheet_images.h"
#include "core/render/blit.h"

#include "core/art/sprite_pixels.h"
#include "core/base/memo.h"
#include <deque>
#include <map>
#include <unordered_map>

namespace tilestride {

/// A cell of one colour. A label needs a QGuiApplication, and is left out where it would be too small to read.
[[nodiscard]] QImage swatchImage(QRgb color, const QString& label, QSize size, const Lattice& lattice = {});

inline constexpr QRgb noTint = 0xffffffff;

[[nodiscard]] inline QRgb faded(QRgb tint, double opacity)
{
    return qRgba(qRed(tint), qGreen(tint), qBlue(tint), qRound(qAlpha(tint) * opacity));
}

/// Sprites and swatches, scaled for cells of one size on screen.
class Pieces {
public:
    Pieces(SheetImages& images, const Lattice& lattice, QSize cellSize);

    /// At the same scale, for a layer with a cell size of its own.
    [[nodiscard]] Pieces& forCells(const Lattice& own);
    /// Cells that are too small show only the first frame.
    [[nodiscard]] bool animates(const Sprite& sprite) const;

    [[nodiscard]] SheetImages& images() const { return *m_images; }
    [[nodiscard]] QSize cellSize() const { return m_cellSize; }
    /// The piece's image is null if the frame has no pixels.
    [[nodiscard]] const Piece& sprite(const Project& project, const Sprite& sprite, int frame, unsigned flips);
    [[nodiscard]] const Piece& swatch(QRgb color, const QString& label);
    /// One of these pieces, multiplied by a colour.
    [[nodiscard]] const Piece& tinted(const Piece& piece, QRgb tint);
    /// For the tiles of a layer, by a cell's bits: the one piece that draws it, or null. Pieces never move.
    [[nodiscard]] Memo<const Piece*>& plainOn(LayerId layer) { return m_plain[layer]; }

    /// A distance in level pixels, on screen.
    [[nodiscard]] QPoint scaled(QPoint levelPixels) const
    {
        const auto along = [](qint64 pixels, int cell, int tile) {
            return static_cast<int>(cell == tile ? pixels : floorDiv<qint64>(pixels * cell, tile));
        };
        return {along(levelPixels.x(), m_cellSize.width(), m_tileSize.width()),
                along(levelPixels.y(), m_cellSize.height(), m_tileSize.height())};
    }

private:
    /// Of an area from a cell's top left.
    [[nodiscard]] QRect scaled(const QRect& levelPixels) const;

    SheetImages* m_images;
    Lattice m_lattice;
    QSize m_tileSize; ///< The level pixels that `m_cellSize` shows.
    QSize m_cellSize;
    std::deque<Piece> m_made;
    QHash<std::pair<quint64, unsigned>, const Piece*> m_sprites;
    std::map<std::pair<QRgb, QString>, Piece> m_swatches;
    std::map<std::pair<const Piece*, QRgb>, Piece> m_tinted;
    std::map<LayerId, Memo<const Piece*>> m_plain;
    std::map<Point, std::unique_ptr<Pieces>> m_ofOwnCells;
};

/// A tile as the palette shows it: each look that is sure to appear, with its first pick.
[[nodiscard]] QImage tilePicture(const Project& project, const Tile& tile, SheetImages& images, QSize size,
                                 std::optional<KeyKind> label = std::nullopt);

} // namespace tilestride
