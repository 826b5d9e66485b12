#include "core/render/block_painter.h"

#include "core/images/images.h"
#include "core/render/draw_order.h"
#include "core/render/free_layer_painter.h"
#include "core/render/tile_painter.h"
#include "core/resolve/depth_order.h"
#include <QPainter>

namespace tilestride {
namespace {

constexpr double dimmedOpacity = 0.25;

class BlockPainter {
public:
    BlockPainter(const LookResolver& looks, const RenderOptions& options, Pieces& pieces, const BlockRequest& request)
        : m_looks(looks), m_view(looks.view()), m_options(options), m_pieces(pieces), m_request(request),
          m_panes{m_view.level().lattice(), request.anchor}, m_reached(m_panes.pixelsOf(request.panes + request.reach))
    {
    }

    Block paint()
    {
        const Layers& layers = m_view.allLayers();
        const std::vector<DepthPass> passes =
            m_options.keyColors ? std::vector(layers.size(), DepthPass::Under) : depthPassesOf(layers);
        // Where a cell is a dot, nothing overlaps.
        const bool isFarOut = m_pieces.cellSize() == QSize(1, 1) && m_panes.lattice.boxSize() != QSize(1, 1);
        for (const DepthPass pass : {DepthPass::Under, DepthPass::Sorted, DepthPass::Over}) {
            if (pass == DepthPass::Sorted && !isFarOut && m_request.stride == 1) {
                paintByDepth(passes);
                continue;
            }
            int tileLayers = 0;
            for (std::size_t position = 0; position < layers.size(); ++position)
                if (const int tileLayer = layers[position].tiles() ? tileLayers++ : -1; passes[position] == pass)
                    paintLayer(layers[position], tileLayer);
        }
        if (!m_block.image.isNull() && isOpaque(m_block.image))
            m_block.image.reinterpretAsFormat(QImage::Format_RGB32);
        return std::move(m_block);
    }

private:
    void paintLayer(const Layer& layer, int tileLayer)
    {
        const double opacity = opacityOf(layer);
        if (opacity <= 0 ||
            (layer.tiles() ? !m_looks.spillsOn(tileLayer) && layer.tiles()->cells.hasNoChunksIn(
                                                                 m_view.level().latticeOf(layer).cellsOver(m_reached))
                           : m_options.keyColors))
            return;
        const auto paintOn = [&](QImage& target) {
            layer.tiles()   ? paintTiles(target, tileLayer)
            : layer.rules() ? paintRules(target, layer, opacity)
                            : paintFreeLayer(target, layer, opacity);
        };
        const bool tinted = layer.tint && !m_options.keyColors;
        const Blend blend = m_options.keyColors ? Blend::Normal : layer.blend;
        if (m_block.image.isNull())
            m_block.image = blankImage();
        if ((opacity >= 1 || !layer.tiles()) && !tinted && blend == Blend::Normal)
            return paintOn(m_block.image);
        QImage alone = blankImage();
        paintOn(alone);
        if (tinted)
            tintImage(alone, *layer.tint);
        QPainter painter(&m_block.image);
        painter.setOpacity(layer.tiles() ? opacity : 1);
        painter.setCompositionMode(compositionOf(blend));
        painter.drawImage(0, 0, alone);
    }

    void paintByDepth(const std::vector<DepthPass>& passes)
    {
        const Layers& layers = m_view.allLayers();
        bool showsAny = false;
        for (std::size_t position = 0; position < layers.size(); ++position)
            showsAny = showsAny || (passes[position] == DepthPass::Sorted && opacityOf(layers[position]) > 0);
        const std::vector<DepthItem> items = showsAny ? itemsByDepth(m_looks, m_reached) : std::vector<DepthItem>();
        if (items.empty() && m_request.figures.empty())
            return;
        if (m_block.image.isNull())
            m_block.image = blankImage();
        std::map<int, TilePainter> painters;
        auto figure = m_request.figures.begin();
        for (const DepthItem& item : items) {
            for (; figure != m_request.figures.end() && figure->depth < item.depth; ++figure)
                paintFigure(*figure);
            const Layer& layer = layers[item.layer];
            if (opacityOf(layer) <= 0)
                continue;
            if (item.object) {
                paintSortedObject(layer, *item.object);
                continue;
            }
            const QRgb tint = faded(layer.tint.value_or(noTint), opacityOf(layer));
            if (item.ofRule) {
                const Lattice lattice = m_looks.engineOf(layer.id).lattice(m_view);
                paintRuleSprite(Blitter(m_block.image), cornerOfRuleSprite(*item.ofRule, lattice, layer), *item.ofRule,
                                lattice, tint);
                continue;
            }
            auto painter = painters.find(item.layer);
            if (painter == painters.end()) {
                painter = painters.emplace(item.layer, tilePainterOf(item.tileLayer, m_block.image)).first;
                painter->second.setTint(tint);
            }
            painter->second.paint(item.cell,
                                  cornerInImage(m_view.level().latticeOf(layer).boxOf(item.cell).topLeft()) +
                                      m_pieces.scaled(layer.offset),
                                  {item.firstSprite, item.endSprite});
        }
        std::for_each(figure, m_request.figures.end(), [this](const Figure& rest) { paintFigure(rest); });
    }

    void paintFigure(const Figure& figure)
    {
        QPainter painter(&m_block.image);
        useLevelPixels(painter, {});
        painter.setOpacity(figure.opacity);
        painter.drawImage(figure.box, figure.picture);
    }

    void paintSortedObject(const Layer& layer, const MapObject& object)
    {
        QPainter painter(&m_block.image);
        useLevelPixels(painter, layer.offset);
        painter.setOpacity(opacityOf(layer));
        if (!layer.tint)
            return paintObject(painter, m_view.project(), object, m_pieces.images(), m_options, m_frameOf);
        const QRect covered =
            (object.toLevel() * painter.transform()).mapRect(object.drawnBox()).toAlignedRect() & m_block.image.rect();
        if (covered.isEmpty())
            return;
        QImage alone = allocated(QImage(covered.size(), QImage::Format_ARGB32_Premultiplied));
        alone.fill(0);
        QPainter apart(&alone);
        apart.setRenderHints(painter.renderHints());
        apart.setTransform(painter.transform() * QTransform::fromTranslate(-covered.x(), -covered.y()));
        paintObject(apart, m_view.project(), object, m_pieces.images(), m_options, m_frameOf);
        apart.end();
        tintImage(alone, *layer.tint);
        painter.resetTransform();
        painter.drawImage(covered.topLeft(), alone);
    }

    /// Of a level pixel.
    [[nodiscard]] QPoint cornerInImage(QPoint pixel) const
    {
        return m_pieces.scaled(pixel - m_panes.anchor) - inPixels(m_request.panes.topLeft(), m_pieces.cellSize());
    }

    /// Gives the pixels of a layer with that offset that the block shows.
    QRect useLevelPixels(QPainter& painter, QPoint offset) const
    {
        const QSize box = m_panes.lattice.boxSize();
        const QRect area = m_panes.pixelsOf(m_request.panes).translated(-offset);
        painter.scale(double(m_pieces.cellSize().width()) / m_request.stride / box.width(),
                      double(m_pieces.cellSize().height()) / m_request.stride / box.height());
        painter.translate(-area.topLeft());
        painter.setRenderHint(QPainter::SmoothPixmapTransform, m_pieces.cellSize().width() < box.width());
        return area;
    }

    [[nodiscard]] TilePainter tilePainterOf(int layer, QImage& image)
    {
        const LookResolver* own = m_looks.withOwnCells(layer);
        return {own ? *own : m_looks,
                own ? 0 : layer,
                m_options,
                own ? m_pieces.forCells(m_view.level().latticeOf(m_view.layers()[layer])) : m_pieces,
                m_request.timeMs,
                m_block,
                image};
    }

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
        QPainter painter(&target);
        painter.setOpacity(opacity);
        const QRect area = useLevelPixels(painter, layer.offset);
        if (layer.image())
            paintImageLayer(painter, area & QRect(-layer.offset, m_panes.lattice.sizeInPixels()), m_view.project(),
                            *layer.image(), m_pieces.images());
        else
            for (const MapObject* object :
                 inDrawingOrder(m_looks.objects().over(layer.id, area), *layer.objects(), m_panes.lattice))
                paintObject(painter, m_view.project(), *object, m_pieces.images(), m_options, m_frameOf);
    }

    /// As in LDtk, translucent sprites show through each other.
    void paintRules(QImage& image, const Layer& layer, double opacity)
    {
        const Lattice lattice = m_looks.engineOf(layer.id).lattice(m_view);
        const Blitter target(image);
        const QRgb tint = faded(noTint, opacity);
        if (m_request.stride == 1 && (lattice.isSquare() || m_pieces.cellSize() != QSize(1, 1))) {
            for (const RuleSprite& each : m_looks.ruleSpritesIn(layer.id, lattice.cellsOver(m_reached)))
                paintRuleSprite(target, cornerOfRuleSprite(each, lattice, layer), each, lattice, tint);
            return;
        }
        forEachPane(m_pieces.scaled(layer.offset / m_request.stride), [&](QPoint pane, QPoint corner) {
            for (const RuleSprite& each : m_looks.ruleSpritesIn(layer.id, rectOf(cellOfDot(pane, lattice))))
                paintRuleSprite(target, corner, each, lattice, tint);
        });
    }

    [[nodiscard]] QPoint cornerOfRuleSprite(const RuleSprite& each, const Lattice& lattice, const Layer& layer) const
    {
        // Where a cell is a dot, a shift of a pixel would move the sprite by a whole cell.
        const bool isDot = m_pieces.cellSize() == QSize(1, 1);
        return cornerInImage(isDot ? lattice.boxOf(each.home).topLeft()
                                   : lattice.boxOf(each.cell).topLeft() + each.shift) +
               m_pieces.scaled(layer.offset);
    }

    void paintRuleSprite(const Blitter& target, QPoint corner, const RuleSprite& each, const Lattice& lattice,
                         QRgb tint)
    {
        Pieces& pieces = lattice.boxSize() == m_panes.lattice.boxSize() ? m_pieces : m_pieces.forCells(lattice);
        const Sprite& sprite = m_view.project().sprites[each.sprite];
        const Piece& piece = pieces.sprite(m_view.project(), sprite, m_frameOf(sprite), each.flips);
        if (piece.pixels)
            target.draw(corner, pieces.tinted(piece, faded(tint, each.opacity)));
    }

    /// The cell that stands for a pane.
    [[nodiscard]] Cell cellOfDot(QPoint pane, const Lattice& lattice) const
    {
        const QSize box = m_panes.lattice.boxSize();
        return lattice.cellAt(m_panes.anchor + QPointF(box.width() / 2.0, box.height() / 3.0) + inPixels(pane, box));
    }

    /// Chunk by chunk, since reading the cells takes most of the time.
    void paintDots(TilePainter& tiles, QImage& image, Cell first) const
    {
        const int stride = m_request.stride;
        const int side = std::max(4, Grid::chunkSide / stride);
        auto* pixels = reinterpret_cast<QRgb*>(image.bits());
        forEachCell(QRect(0, 0, ceilDiv(image.width(), side), ceilDiv(image.height(), side)), [&](QPoint square) {
            const QRect dots = QRect(square * side, QSize(side, side)) & image.rect();
            for (QPoint corner = dots.topLeft(); corner.y() <= dots.bottom(); ++corner.ry())
                tiles.paintDots(first + Cell(corner.x() * stride, corner.y() * stride), stride, corner,
                                {pixels + indexOf(corner, image.size()), static_cast<std::size_t>(dots.width())});
        });
    }

    void paintTiles(QImage& image, int layer)
    {
        const LookResolver* own = m_looks.withOwnCells(layer);
        const Lattice lattice = m_view.level().latticeOf(m_view.layers()[layer]);
        TilePainter tiles = tilePainterOf(layer, image);
        const QPoint shift =
            m_options.keyColors ? QPoint() : m_pieces.scaled(m_view.layers()[layer].offset / m_request.stride);
        if (const QRect cells = m_request.panes.translated(lattice.cellAt(m_panes.anchor));
            lattice.isSquare() && !own && m_pieces.cellSize() == QSize(1, 1) && shift.isNull() &&
            m_request.reach.isNull() && lattice.bounds().contains(cells)) {
            paintDots(tiles, image, cells.topLeft());
        } else if (lattice.isSquare() && !own) {
            const Cell anchorCell = lattice.cellAt(m_panes.anchor);
            forEachPane(shift, [&](QPoint pane, QPoint corner) { tiles.paint(pane + anchorCell, corner); });
        } else if (m_pieces.cellSize() == QSize(1, 1)) {
            forEachPane(shift, [&](QPoint pane, QPoint corner) { tiles.paint(cellOfDot(pane, lattice), corner); });
        } else {
            const auto paintBox = [&](Cell cell, QPoint corner) { tiles.paint(cell, cornerInImage(corner) + shift); };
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
        forEachInOrder(area, m_panes.lattice.isSquare() ? m_view.level().settings.drawOrder : DrawOrder::RightDown,
                       visit);
    }

    const LookResolver& m_looks;
    const LevelView& m_view;
    const RenderOptions& m_options;
    Pieces& m_pieces;
    const BlockRequest& m_request;
    Panes m_panes;
    QRect m_reached; ///< The level pixels in which the cells lie that may draw into the block.
    Block m_block;
    std::function<int(const Sprite&)> m_frameOf = [this](const Sprite& sprite) {
        return frameInBlock(sprite, m_pieces, m_request.timeMs, m_block);
    };
};

} // namespace

Block paintBlock(const LookResolver& looks, const RenderOptions& options, Pieces& pieces, const BlockRequest& request)
{
    return BlockPainter(looks, options, pieces, request).paint();
}

} // namespace tilestride
