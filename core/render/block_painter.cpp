#include "core/render/block_painter.h"

#include "core/images/images.h"
#include "core/render/free_layer_painter.h"
#include <QPainter>

namespace tilestride {
namespace {

constexpr double dimmedOpacity = 0.25;
constexpr int smallestAnimatedCell = 4;

class BlockPainter {
public:
    BlockPainter(const LookResolver& looks, const RenderOptions& options, Pieces& pieces, const BlockRequest& request)
        : m_looks(looks), m_view(looks.view()), m_options(options), m_pieces(pieces), m_request(request),
          m_drawn((request.cells + request.reach) & m_view.level().bounds())
    {
    }

    Block paint()
    {
        int tileLayers = 0;
        for (const Layer& layer : m_view.allLayers()) {
            const int position = layer.tiles() ? tileLayers++ : -1;
            const double opacity = opacityOf(layer);
            if (opacity <= 0 || (layer.tiles() ? layer.tiles()->cells.hasNoChunksIn(m_drawn) : m_options.keyColors))
                continue;
            const auto paintOn = [&](QImage& target) {
                layer.tiles() ? paintLayer(target, position) : paintFreeLayer(target, layer, opacity);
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
        QImage image(ceilDiv(m_request.cells.width(), m_request.stride) * m_pieces.cellSize().width(),
                     ceilDiv(m_request.cells.height(), m_request.stride) * m_pieces.cellSize().height(),
                     QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        return allocated(std::move(image));
    }

    /// As in Tiled, translucent objects show through each other.
    void paintFreeLayer(QImage& target, const Layer& layer, double opacity)
    {
        const QSize tile = m_view.level().settings.tileSize;
        const QRectF area = QTransform::fromScale(tile.width(), tile.height())
                                .mapRect(QRectF(m_request.cells))
                                .translated(-layer.offset);
        QPainter painter(&target);
        painter.setOpacity(opacity);
        painter.scale(double(m_pieces.cellSize().width()) / m_request.stride / tile.width(),
                      double(m_pieces.cellSize().height()) / m_request.stride / tile.height());
        painter.translate(-area.topLeft());
        painter.setRenderHint(QPainter::SmoothPixmapTransform, m_pieces.cellSize().width() < tile.width());
        if (layer.image())
            paintImageLayer(painter, area, m_view.project(), *layer.image(), m_pieces.images());
        else
            paintObjectLayer(painter, area, m_view.project(), *layer.objects(), m_pieces.images(), m_options,
                             [this](const Sprite& sprite) { return frameOf(sprite); });
    }

    void paintLayer(QImage& image, int layer)
    {
        const Blitter target(image);
        Memo<const Piece*>& plainPieces = m_pieces.plainOn(layer);
        const Grid& cells = m_view.cells(layer);
        const int stride = m_request.stride;
        const QSize size = m_pieces.cellSize();
        const QPoint shift = m_options.keyColors ? QPoint() : m_pieces.scaled(m_view.layers()[layer].offset / stride);

        const DrawOrder order = m_view.level().settings.drawOrder;
        const bool upwards = order == DrawOrder::RightUp || order == DrawOrder::LeftUp;
        const bool leftwards = order == DrawOrder::LeftDown || order == DrawOrder::LeftUp;
        const QRect steps(QPoint(ceilDiv(m_drawn.left(), stride), ceilDiv(m_drawn.top(), stride)),
                          QPoint(floorDiv(m_drawn.right(), stride), floorDiv(m_drawn.bottom(), stride)));
        const QPoint firstCorner = shift - QPoint(m_request.cells.left() / stride * size.width(),
                                                  m_request.cells.top() / stride * size.height());
        for (int row = 0; row < steps.height(); ++row) {
            const int y = upwards ? steps.bottom() - row : steps.top() + row;
            for (int column = 0; column < steps.width(); ++column) {
                const int x = leftwards ? steps.right() - column : steps.left() + column;
                const Cell cell(x * stride, y * stride);
                const CellContent content = cells.at(cell);
                if (!content)
                    continue;
                const QPoint corner = firstCorner + QPoint(x * size.width(), y * size.height());
                if (const Piece* piece = plainPieces.get(content.bits(), [&] { return plainPiece(layer, content); }))
                    target.draw(corner, *piece);
                else if (const Tile* tile = shownTile(layer, content))
                    paintCell(target, corner, layer, cell, *tile, content.flips());
            }
        }
    }

    [[nodiscard]] const Tile* shownTile(int layer, CellContent content) const
    {
        const Tile* tile = m_view.legend(layer).tiles.find(content.tile());
        return tile && !(m_options.withoutMobs && isMobRole(tile->role)) ? tile : nullptr;
    }

    /// The one piece that a tile is drawn as in every cell and at all times, if there is one.
    const Piece* plainPiece(int layer, CellContent content)
    {
        const Tile* tile = shownTile(layer, content);
        if (!tile || (!m_options.keyColors && showsTransitions() && m_looks.hasTransitions(layer, tile->id)))
            return nullptr;
        if (m_options.keyColors || !tile->looks)
            return &swatchOf(*tile);
        const Sprite* sprite = m_view.project().sprites.find(onlySprite(*tile));
        if (!sprite || isAnimated(*sprite))
            return nullptr;
        const Piece& piece = m_pieces.sprite(m_view.project(), *sprite, 0, content.flips());
        return piece.pixels ? &piece : &swatchOf(*tile);
    }

    void paintCell(const Blitter& target, QPoint corner, int layer, Cell cell, const Tile& tile, unsigned flips)
    {
        if (!tile.looks)
            target.draw(corner, swatchOf(tile));
        const CellSprites drawn = m_looks.spritesAt(layer, cell, tile, showsTransitions());
        for (int depth = 0; depth < drawn.sprites.size(); ++depth) {
            const bool own = depth < drawn.own;
            const Sprite& sprite = m_view.project().sprites[drawn.sprites[depth]];
            const Piece& piece = m_pieces.sprite(m_view.project(), sprite, frameOf(sprite), own ? flips : 0);
            if (piece.pixels || depth == 0)
                target.draw(corner, piece.pixels ? piece : swatchOf(tile));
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

    [[nodiscard]] bool isAnimated(const Sprite& sprite) const
    {
        return sprite.frames.size() > 1 &&
               m_pieces.cellSize().width() >= std::min(smallestAnimatedCell, m_view.level().settings.tileSize.width());
    }

    int frameOf(const Sprite& sprite)
    {
        if (!isAnimated(sprite))
            return 0;
        return m_block.animated[sprite.id] = sprite.frameAt(m_request.timeMs);
    }

    const LookResolver& m_looks;
    const LevelView& m_view;
    const RenderOptions& m_options;
    Pieces& m_pieces;
    const BlockRequest& m_request;
    QRect m_drawn;
    Block m_block;
};

} // namespace

Block paintBlock(const LookResolver& looks, const RenderOptions& options, Pieces& pieces, const BlockRequest& request)
{
    return BlockPainter(looks, options, pieces, request).paint();
}

} // namespace tilestride
