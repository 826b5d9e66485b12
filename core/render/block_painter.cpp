#include "core/render/block_painter.h"

#include "core/images/images.h"
#include "core/render/free_layer_painter.h"
#include <QPainter>

namespace tilestride {
namespace {

constexpr double dimmedOpacity = 0.25;

/// Notes it in the block.
int frameOf(const Sprite& sprite, const Pieces& pieces, qint64 timeMs, Block& block)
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

    /// `corner` is that of the cell's box in the image.
    void paint(Cell cell, QPoint corner)
    {
        const CellContent content = m_cells.at(cell);
        if (!content)
            return;
        if (const Piece* piece = m_plainPieces.get(content.bits(), [&] { return plainPiece(content); }))
            m_target.draw(corner, *piece);
        else if (const Tile* tile = shownTile(content))
            paintLooks(corner, cell, *tile, content.flips());
    }

private:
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

    void paintLooks(QPoint corner, Cell cell, const Tile& tile, unsigned flips)
    {
        if (!tile.looks)
            m_target.draw(corner, swatchOf(tile));
        const CellSprites drawn = m_looks.spritesAt(m_layer, cell, tile, showsTransitions());
        for (int depth = 0; depth < drawn.sprites.size(); ++depth) {
            const bool own = depth < drawn.own;
            const Sprite& sprite = m_view.project().sprites[drawn.sprites[depth]];
            const Piece& piece = m_pieces.sprite(m_view.project(), sprite, frameOf(sprite, m_pieces, m_timeMs, m_block),
                                                 own ? flips : 0);
            if (piece.pixels || depth == 0)
                m_target.draw(corner, piece.pixels ? piece : swatchOf(tile));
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
};

class BlockPainter {
public:
    BlockPainter(const LookResolver& looks, const RenderOptions& options, Pieces& pieces, const BlockRequest& request)
        : m_looks(looks), m_view(looks.view()), m_options(options), m_pieces(pieces), m_request(request),
          m_panes{m_view.level().lattice(), request.anchor}, m_reached(m_panes.pixelsOf(request.panes + request.reach))
    {
    }

    Block paint()
    {
        int tileLayers = 0;
        for (const Layer& layer : m_view.allLayers()) {
            const int position = layer.tiles() ? tileLayers++ : -1;
            const double opacity = opacityOf(layer);
            if (opacity <= 0 || (layer.tiles() ? layer.tiles()->cells.hasNoChunksIn(
                                                     m_view.level().latticeOf(layer).cellsOver(m_reached))
                                               : m_options.keyColors))
                continue;
            const auto paintOn = [&](QImage& target) {
                layer.tiles() ? paintTiles(target, position) : paintFreeLayer(target, layer, opacity);
            };
            const bool tinted = layer.tint && !m_options.keyColors;
            const Blend blend = m_options.keyColors ? Blend::Normal : layer.blend;
            if (m_block.image.isNull())
                m_block.image = blankImage();
            if ((opacity >= 1 || !layer.tiles()) && !tinted && blend == Blend::Normal) {
                paintOn(m_block.image);
                continue;
            }
            QImage alone = blankImage();
            paintOn(alone);
            if (tinted)
                tintImage(alone, *layer.tint);
            QPainter painter(&m_block.image);
            painter.setOpacity(layer.tiles() ? opacity : 1);
            painter.setCompositionMode(compositionOf(blend));
            painter.drawImage(0, 0, alone);
        }
        if (!m_block.image.isNull() && isOpaque(m_block.image))
            m_block.image.reinterpretAsFormat(QImage::Format_RGB32);
        return std::move(m_block);
    }

private:
    [[nodiscard]] double opacityOf(const Layer& layer) const
    {
        if (!layer.visible || m_options.hidden.contains(layer.id))
            return 0;
        return layer.opacity * (m_options.focus && m_options.focus != layer.id ? dimmedOpacity : 1);
    }

    [[nodiscard]] QImage blankImage() const
    {
        QImage image(ceilDiv(m_request.panes.width(), m_request.stride) * m_pieces.cellSize().width(),
                     ceilDiv(m_request.panes.height(), m_request.stride) * m_pieces.cellSize().height(),
                     QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        return allocated(std::move(image));
    }

    /// As in Tiled, translucent objects show through each other.
    void paintFreeLayer(QImage& target, const Layer& layer, double opacity)
    {
        const QSize box = m_panes.lattice.boxSize();
        const QRect area = m_panes.pixelsOf(m_request.panes).translated(-layer.offset);
        QPainter painter(&target);
        painter.setOpacity(opacity);
        painter.scale(double(m_pieces.cellSize().width()) / m_request.stride / box.width(),
                      double(m_pieces.cellSize().height()) / m_request.stride / box.height());
        painter.translate(-area.topLeft());
        painter.setRenderHint(QPainter::SmoothPixmapTransform, m_pieces.cellSize().width() < box.width());
        if (layer.image())
            paintImageLayer(painter, area & QRect(-layer.offset, m_panes.lattice.sizeInPixels()), m_view.project(),
                            *layer.image(), m_pieces.images());
        else
            paintObjectLayer(
                painter, area, m_view.project(), m_panes.lattice, *layer.objects(), m_pieces.images(), m_options,
                [this](const Sprite& sprite) { return frameOf(sprite, m_pieces, m_request.timeMs, m_block); });
    }

    void paintTiles(QImage& image, int layer)
    {
        const LookResolver* own = m_looks.withOwnCells(layer);
        const Lattice lattice = m_view.level().latticeOf(m_view.layers()[layer]);
        TilePainter tiles(own ? *own : m_looks, own ? 0 : layer, m_options, own ? m_pieces.forCells(lattice) : m_pieces,
                          m_request.timeMs, m_block, image);
        const QPoint shift =
            m_options.keyColors ? QPoint() : m_pieces.scaled(m_view.layers()[layer].offset / m_request.stride);
        const QPoint first = m_request.panes.topLeft();
        if (lattice.isSquare() && !own) {
            const Cell anchorCell = lattice.cellAt(m_panes.anchor);
            forEachPane(shift, [&](QPoint pane, QPoint corner) { tiles.paint(pane + anchorCell, corner); });
        } else if (m_pieces.cellSize() == QSize(1, 1)) {
            const QSize box = m_panes.lattice.boxSize();
            const QPointF probe = m_panes.anchor + QPointF(box.width() / 2.0, box.height() / 3.0);
            forEachPane(shift, [&](QPoint pane, QPoint corner) {
                tiles.paint(lattice.cellAt(probe + inPixels(pane, box)), corner);
            });
        } else {
            const QPoint toImage = shift - inPixels(first, m_pieces.cellSize());
            const auto paintBox = [&](Cell cell, QPoint corner) {
                tiles.paint(cell, m_pieces.scaled(corner - m_panes.anchor) + toImage);
            };
            if (own)
                inDrawOrder(lattice.cellsOver(m_reached) & lattice.bounds(),
                            [&](Cell cell) { paintBox(cell, inPixels(cell, lattice.boxSize())); });
            else
                lattice.forEachBoxOver(m_reached, paintBox);
        }
    }

    /// Visits the panes that stand for the others, each with its top left in the image.
    template <typename Visit>
    void forEachPane(QPoint shift, const Visit& visit) const
    {
        const int stride = m_request.stride;
        const QPoint first = m_request.panes.topLeft();
        const QSize size = m_pieces.cellSize();
        const QRect panes =
            ((m_request.panes + m_request.reach) & m_panes.overCells(m_panes.lattice.bounds())).translated(-first);
        inDrawOrder({QPoint(ceilDiv(panes.left(), stride), ceilDiv(panes.top(), stride)),
                     QPoint(floorDiv(panes.right(), stride), floorDiv(panes.bottom(), stride))},
                    [&](QPoint step) {
                        visit(first + QPoint(step.x() * stride, step.y() * stride), shift + inPixels(step, size));
                    });
    }

    template <typename Visit>
    void inDrawOrder(const QRect& area, const Visit& visit) const
    {
        const DrawOrder order = m_panes.lattice.isSquare() ? m_view.level().settings.drawOrder : DrawOrder::RightDown;
        const bool upwards = order == DrawOrder::RightUp || order == DrawOrder::LeftUp;
        const bool leftwards = order == DrawOrder::LeftDown || order == DrawOrder::LeftUp;
        for (int row = 0; row < area.height(); ++row)
            for (int column = 0; column < area.width(); ++column)
                visit(QPoint(leftwards ? area.right() - column : area.left() + column,
                             upwards ? area.bottom() - row : area.top() + row));
    }

    const LookResolver& m_looks;
    const LevelView& m_view;
    const RenderOptions& m_options;
    Pieces& m_pieces;
    const BlockRequest& m_request;
    Panes m_panes;
    QRect m_reached; ///< The level pixels in which the cells lie that may draw into the block.
    Block m_block;
};

} // namespace

Block paintBlock(const LookResolver& looks, const RenderOptions& options, Pieces& pieces, const BlockRequest& request)
{
    return BlockPainter(looks, options, pieces, request).paint();
}

} // namespace tilestride
