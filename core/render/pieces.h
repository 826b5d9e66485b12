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
[[nodiscard]] QImage swatchImage(QRgb color, const QString& label, QSize size);

/// Sprites and swatches, scaled for cells of one size on screen.
class Pieces {
public:
    Pieces(SheetImages& images, QSize tileSize, QSize cellSize);

    [[nodiscard]] SheetImages& images() const { return *m_images; }
    [[nodiscard]] QSize cellSize() const { return m_cellSize; }
    /// The piece's image is null if the frame has no pixels.
    [[nodiscard]] const Piece& sprite(const Project& project, const Sprite& sprite, int frame, unsigned flips);
    [[nodiscard]] const Piece& swatch(QRgb color, const QString& label);
    /// For the tiles of a layer, by a cell's bits: the one piece that draws it, or null. Pieces never move.
    [[nodiscard]] Memo<const Piece*>& plainOn(int layer) { return m_plain[layer]; }

    /// A distance in level pixels, on screen.
    [[nodiscard]] QPoint scaled(QPoint levelPixels) const;

private:
    SheetImages* m_images;
    QSize m_tileSize;
    QSize m_cellSize;
    std::deque<Piece> m_made;
    QHash<std::pair<quint64, unsigned>, const Piece*> m_sprites;
    std::map<std::pair<QRgb, QString>, Piece> m_swatches;
    std::map<int, Memo<const Piece*>> m_plain;
};

/// A tile as the palette shows it: each look that is sure to appear, with its first pick.
[[nodiscard]] QImage tilePicture(const Project& project, const Tile& tile, SheetImages& images, QSize size,
                                 std::optional<KeyKind> label = std::nullopt);

} // namespace tilestride
