#pragma once

#include "core/render/block_painter.h"
#include "core/render/free_layer_painter.h"
#include "core/render/over.h"

namespace tilestride {

/// The frame to draw of a sprite. The block notes it, so that it is painted again when that changes.
[[nodiscard]] inline int frameInBlock(const Sprite& sprite, const Pieces& pieces, qint64 timeMs, Block& block)
{
    if (!pieces.animates(sprite))
        return 0;
    return block.animated[sprite.id] = sprite.frameAt(timeMs);
}

/// Draws the tiles of one layer into a block's image.
class TilePainter {
public:
    TilePainter(const LookResolver& looks, int layer, const RenderOptions& options, Pieces& pieces, qint64 timeMs,
                Block& block, QImage& image)
        : m_looks(looks), m_view(looks.view()), m_layer(layer), m_cells(m_view.cells(layer)), m_options(options),
          m_pieces(pieces), m_plainPieces(pieces.plainOn(m_view.layers()[layer].id)), m_timeMs(timeMs), m_block(block),
          m_target(image)
    {
    }

    /// `corner` is that of the cell's box in the image. Of a tile with several sprites, only those in the range are
    /// drawn.
    void paint(Cell cell, QPoint corner, std::pair<int, int> range = {0, std::numeric_limits<int>::max()})
    {
        const CellContent content = m_cells.at(cell);
        if (!content) {
            if (m_drawsOnEmptyCells)
                paintLooks(corner, cell, noTile(), 0, range);
            return;
        }
        if (const Piece* piece = m_plainPieces.get(content.bits(), [&] { return plainPiece(content); }))
            draw(corner, *piece);
        else if (const Tile* tile = shownTile(content))
            paintLooks(corner, cell, *tile, content.flips(), range);
    }

    /// Far out, where each of a row's pixels stands for every `stride`th cell. It gives what paint() would.
    void paintDots(Cell first, int stride, QPoint corner, std::span<QRgb> pixels)
    {
        m_dots.resize(1 << dotBits);
        for (int x = 0; x < std::ssize(pixels); ++x) {
            const Cell cell = first + Cell(x * stride, 0);
            const CellContent content = m_cells.at(cell);
            Dot& dot = m_dots[content.bits() * 0x9e3779b97f4a7c15ULL >> (64 - dotBits)];
            if (dot.content != content || !dot.isKnown) [[unlikely]]
                dot = dotOf(content);
            if (dot.isPlain) [[likely]]
                pixels[x] = over(dot.color, pixels[x]);
            else
                paint(cell, corner + QPoint(x, 0));
        }
    }

    /// Multiplies each piece by a colour, for a layer that cannot be tinted as a whole.
    void setTint(QRgb tint) { m_tint = tint; }

private:
    struct Dot {
        CellContent content;
        QRgb color = 0;
        bool isKnown = false;
        bool isPlain = false; ///< It is that one pixel in every cell.
    };
    static constexpr int dotBits = 12;

    Dot dotOf(CellContent content)
    {
        if (!content)
            return {content, 0, true, !m_drawsOnEmptyCells};
        const Piece* piece = m_plainPieces.get(content.bits(), [&] { return plainPiece(content); });
        const bool isPlain = piece && piece->area == QRect(0, 0, 1, 1) && m_tint == noTint;
        return {content, isPlain ? *piece->pixels : 0, true, isPlain};
    }

    void draw(QPoint corner, const Piece& piece)
    {
        m_target.draw(corner, m_tint == noTint ? piece : m_pieces.tinted(piece, m_tint));
    }

    [[nodiscard]] const Tile* shownTile(CellContent content) const
    {
        const Tile* tile = m_view.legend(m_layer).tiles.find(content.tile());
        return tile && !(m_options.withoutMobs && isMobRole(tile->role)) ? tile : nullptr;
    }

    /// The one piece that a tile is drawn as in every cell and at all times, if there is one.
    const Piece* plainPiece(CellContent content)
    {
        const Tile* tile = shownTile(content);
        if (!tile || (!m_options.keyColors && showsTransitions() && m_looks.hasTransitions(m_layer, tile->id)))
            return nullptr;
        if (m_options.keyColors || !tile->looks)
            return &swatchOf(*tile);
        const Sprite* sprite = m_view.project().sprites.find(onlySprite(*tile));
        if (!sprite || m_pieces.animates(*sprite))
            return nullptr;
        const Piece& piece = m_pieces.sprite(m_view.project(), *sprite, 0, content.flips());
        return piece.pixels ? &piece : &swatchOf(*tile);
    }

    void paintLooks(QPoint corner, Cell cell, const Tile& tile, unsigned flips, std::pair<int, int> range)
    {
        if (!tile.looks)
            draw(corner, swatchOf(tile));
        const CellSprites drawn = m_looks.spritesAt(m_layer, cell, tile, showsTransitions());
        for (int depth = range.first; depth < drawn.sprites.size() && depth < range.second; ++depth) {
            const bool own = depth < drawn.own;
            const Sprite& sprite = m_view.project().sprites[drawn.sprites[depth]];
            const Piece& piece = m_pieces.sprite(m_view.project(), sprite,
                                                 frameInBlock(sprite, m_pieces, m_timeMs, m_block), own ? flips : 0);
            if (piece.pixels || (depth == 0 && tile.id))
                draw(corner, piece.pixels ? piece : swatchOf(tile));
        }
    }

    const Piece& swatchOf(const Tile& tile)
    {
        const auto& kind = m_options.label;
        return m_pieces.swatch(swatchColor(tile.keys),
                               kind && tile.keys[*kind] ? keyText(*kind, *tile.keys[*kind]) : QString());
    }

    /// A tile that is reduced to one pixel has no room for them.
    [[nodiscard]] bool showsTransitions() const
    {
        return m_options.transitions &&
               (m_pieces.cellSize() != QSize(1, 1) || m_view.level().settings.tileSize == QSize(1, 1));
    }

    const LookResolver& m_looks;
    const LevelView& m_view;
    int m_layer;
    const Grid& m_cells;
    const RenderOptions& m_options;
    Pieces& m_pieces;
    Memo<const Piece*>& m_plainPieces;
    qint64 m_timeMs;
    Block& m_block;
    Blitter m_target;
    std::vector<Dot> m_dots;
    QRgb m_tint = noTint;
    bool m_drawsOnEmptyCells = !m_options.keyColors && showsTransitions() && m_looks.spillsOn(m_layer);
};

} // namespace tilestride
