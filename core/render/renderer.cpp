#include "core/render/renderer.h"

#include "core/base/images.h"
#include "core/model/change.h"

#include <QPainter>
#include <Qt>

namespace tilestride {
namespace {

constexpr int blockPixels = 256;
constexpr qsizetype cacheBytes = qsizetype{96} << 20;

bool sameArt(const LevelView& a, const LevelView& b)
{
    if (a.project().sheets != b.project().sheets || a.project().sprites != b.project().sprites ||
        a.project().objectTypes != b.project().objectTypes || a.level().settings != b.level().settings ||
        a.layerCount() != b.layerCount())
        return false;
    for (int layer = 0; layer < a.layerCount(); ++layer)
        if (&a.legend(layer) != &b.legend(layer) && a.legend(layer) != b.legend(layer))
            return false;
    return true;
}

bool wrapsAround(const LevelView& view)
{
    for (int layer = 0; layer < view.layerCount(); ++layer)
        if (view.legend(layer).transitions.findIf([](const Transition& each) { return each.outside == Outside::Wrap; }))
            return true;
    return false;
}

} // namespace

Renderer::Renderer(SheetImages& images) : m_images(images), m_blocks(cacheBytes) {}

void Renderer::show(const Project& project, LevelId level)
{
    LevelView view(project, level);
    const auto areas = m_looks && sameArt(m_looks->view(), view)
                           ? changedCells(m_looks->view().allLayers(), view.allLayers())
                           : std::nullopt;
    m_looks.emplace(std::move(view));
    if (!areas) {
        measureReach();
        forgetAll();
        return;
    }
    const Level& shown = m_looks->view().level();
    const bool wraps = wrapsAround(m_looks->view());
    for (const QRect& area : *areas) {
        const QRect withNeighbours = area.adjusted(-1, -1, 1, 1);
        if (usesDotnetPicks(shown) || (wraps && !shown.bounds().contains(withNeighbours)))
            m_blocks.clear();
        else
            forgetCells(withNeighbours + QMargins(m_reach.right(), m_reach.bottom(), m_reach.left(), m_reach.top()));
    }
}

void Renderer::setOptions(const RenderOptions& options)
{
    if (std::exchange(m_options, options) != options)
        m_blocks.clear();
}

void Renderer::forgetAll()
{
    m_blocks.clear();
    m_pieces.reset();
}

void Renderer::forgetCells(const QRect& cells)
{
    if (m_blocks.isEmpty())
        return;
    const int span = m_detail.span;
    forEachCell({QPoint(cells.left() / span, cells.top() / span), QPoint(cells.right() / span, cells.bottom() / span)},
                [this](QPoint place) { m_blocks.remove(place); });
}

void Renderer::measureReach()
{
    const LevelView& view = m_looks->view();
    const QSize tile = view.level().settings.tileSize;
    QRect sprites = boundsOf(tile);
    for (const Sprite& sprite : view.project().sprites)
        sprites |= areaOfSprite(sprite, tile, 0) | areaOfSprite(sprite, tile, FlipDiagonal);
    QRect covered = sprites;
    for (const Layer& layer : view.layers())
        covered |= sprites.translated(layer.offset);
    // What overhangs to the right is drawn by cells on the left, and so on.
    m_reach = {covered.right() / tile.width(), covered.bottom() / tile.height(), ceilDiv(-covered.left(), tile.width()),
               ceilDiv(-covered.top(), tile.height())};
}

Renderer::Detail Renderer::detailFor(QSizeF cell) const
{
    const QSize tile = m_looks->view().level().settings.tileSize;
    const auto side = [](double onScreen, int native) {
        // Whole multiples of the tile size keep pixels square, and give labels and finer sheets room to be sharp.
        constexpr int largest = 64;
        return onScreen > native
                   ? native * std::clamp(static_cast<int>(onScreen) / native, 1, std::max(1, largest / native))
                   : std::max(1, static_cast<int>(std::ceil(onScreen - 1e-6)));
    };
    Detail detail{.cellSize = {side(cell.width(), tile.width()), side(cell.height(), tile.height())}};
    while (detail.stride * 2 * std::max(cell.width(), cell.height()) <= 1)
        detail.stride *= 2;
    detail.span =
        detail.stride * std::max(1, blockPixels / std::max(detail.cellSize.width(), detail.cellSize.height()));
    return detail;
}

Block Renderer::blockAt(QPoint place, qint64 timeMs)
{
    const auto isCurrent = [&](const Block& block) {
        for (const auto& [sprite, frame] : block.animated.asKeyValueRange())
            if (m_looks->view().project().sprites[sprite].frameAt(timeMs) != frame)
                return false;
        return true;
    };
    if (const Block* cached = m_blocks.object(place); cached && isCurrent(*cached))
        return *cached;
    const QRect cells =
        QRect(place * m_detail.span, QSize(m_detail.span, m_detail.span)) & m_looks->view().level().bounds();
    Block block = paintBlock(*m_looks, m_options, *m_pieces, {cells, m_reach, m_detail.stride, timeMs});
    ++m_blocksPainted;
    m_blocks.insert(place, new Block(block), block.image.sizeInBytes() + qsizetype{sizeof(Block)});
    return block;
}

bool Renderer::draw(QPainter& painter, const Projection& projection, const QRect& clip, qint64 timeMs)
{
    if (!m_looks)
        return false;
    const Level& level = m_looks->view().level();
    const QRect cells = projection.cellsIn(clip) & level.bounds();
    if (cells.isEmpty())
        return false;

    const Detail detail = detailFor(projection.cell);
    if (std::exchange(m_detail, detail) != detail || m_imagesRevision != m_images.revision())
        forgetAll();
    m_imagesRevision = m_images.revision();
    if (!m_pieces)
        m_pieces.emplace(m_images, level.settings.tileSize, detail.cellSize);

    painter.save();
    painter.setClipRect(clip, Qt::IntersectClip);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    bool animated = false;
    const int span = detail.span;
    const QRect places(QPoint(cells.left() / span, cells.top() / span),
                       QPoint(cells.right() / span, cells.bottom() / span));
    forEachCell(places, [&](QPoint place) {
        const Block block = blockAt(place, timeMs);
        animated = animated || !block.animated.isEmpty();
        if (!block.image.isNull())
            painter.drawImage(projection.pixelsOf(QRect(place * span, QSize(span, span)) & level.bounds()),
                              block.image);
    });
    painter.restore();
    return animated;
}

Result<QImage> renderLevel(const Project& project, LevelId level, SheetImages& images, const RenderOptions& options,
                           double scale, qint64 timeMs)
{
    const Level& drawn = project.levels[level];
    const Projection projection{QSizeF(drawn.settings.tileSize) * scale, {}};
    TILESTRIDE_CHECK(checkImageSize(qRound64(drawn.size.width() * projection.cell.width()),
                                    qRound64(drawn.size.height() * projection.cell.height()), {}));
    QImage image(projection.pixelsOf(drawn.bounds()).size().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return fail("limit", tr("there is not enough memory for this picture"));
    image.fill(0);
    Renderer renderer(images);
    renderer.setOptions(options);
    renderer.show(project, level);
    QPainter painter(&image);
    renderer.draw(painter, projection, image.rect(), timeMs);
    painter.end();
    return image;
}

} // namespace tilestride
