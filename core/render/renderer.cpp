#include "core/render/renderer.h"

#include "core/images/images.h"
#include "core/model/change.h"

#include "core/base/progress.h"
#include <QPainter>
#include <Qt>

namespace tilestride {
namespace {

/// What a frame may spend on painting blocks, before it leaves the rest to the worker.
constexpr qint64 paintingBudgetNs = 1'000'000;
/// In cells of all layers: so few are always painted at once, and so many never.
constexpr qint64 trivialCells = 300;
constexpr qint64 costlyCells = 16384;
/// A level of so few cells is always drawn exactly.
constexpr qint64 smallLevelCells = qint64{128} * 128;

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

void Renderer::refineInBackground(const QObject* receiver, const std::function<void()>& redraw)
{
    m_worker = std::make_unique<BlockWorker>();
    QObject::connect(m_worker.get(), &BlockWorker::ready, receiver, redraw, Qt::QueuedConnection);
}

void Renderer::show(const Project& project, LevelId level)
{
    if (m_looks && this->level().id == level && m_looks->view().project() == project)
        return;
    LevelView view(project, level);
    const auto areas = m_looks && sameArt(m_looks->view(), view)
                           ? changedCells(m_looks->view().allLayers(), view.allLayers())
                           : std::nullopt;
    const bool sameGround = m_looks && this->level().id == level && this->level().size == view.level().size;
    const std::optional<BeyondEdges> beyond = m_looks ? std::optional(m_looks->beyond()) : std::nullopt;
    m_looks.emplace(std::move(view));
    if (!areas) {
        if (!sameGround)
            m_cache = std::make_unique<BlockCache>();
        measureReach();
        markAllStale();
        return;
    }
    const QRect bounds = this->level().bounds();
    const QMargins overhang(m_reach.right(), m_reach.bottom(), m_reach.left(), m_reach.top());
    if (!beyond->isSameAs(m_looks->beyond()))
        for (const QRect& rim : QRegion(bounds) - bounds.adjusted(1, 1, -1, -1))
            markStale(rim + overhang);
    const bool wraps = wrapsAround(m_looks->view());
    for (const QRect& area : *areas) {
        const QRect withNeighbours = area.adjusted(-1, -1, 1, 1);
        if (usesDotnetPicks(this->level()) || (wraps && !bounds.contains(withNeighbours)))
            return markStale(bounds);
        markStale(withNeighbours + overhang);
    }
}

void Renderer::setOptions(const RenderOptions& options)
{
    if (std::exchange(m_options, options) != options && m_looks)
        markAllStale();
}

void Renderer::markStale(const QRect& cells)
{
    m_cache->markStale(cells & level().bounds());
    m_changedDuringJob |= cells;
}

void Renderer::markAllStale()
{
    markStale(level().bounds());
    m_pieces.reset();
    m_dots.reset();
    m_earlier.reset();
    if (m_worker)
        m_worker->cancel();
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

void Renderer::prepare(const Detail& detail)
{
    if (std::exchange(m_imagesRevision, m_images.revision()) != m_images.revision())
        markAllStale();
    if (detail != m_cache->detail) {
        if (m_worker && m_cache->filledView)
            m_earlier = std::move(m_cache);
        m_cache = std::make_unique<BlockCache>();
        m_cache->detail = detail;
        m_pieces.reset();
        if (m_worker)
            m_worker->cancel();
    }
    if (!m_pieces)
        m_pieces.emplace(m_images, level().settings.tileSize, detail.cellSize);
    m_wanted.clear();
    if (!m_worker)
        return;
    for (auto& [cells, block] : m_worker->take()) {
        block.stale = m_changedDuringJob & cells;
        m_cache->store(detail.placesOver(cells).topLeft(), std::move(block));
        ++m_blocksPainted;
    }
}

bool Renderer::mayPaintNow(const QRect& cells) const
{
    const int stride = m_cache->detail.stride;
    const qint64 count = areaOf(cells.size()) / stride / stride * m_looks->view().layerCount();
    return !m_worker || areaOf(level().size) <= smallLevelCells ||
           (count <= trivialCells && areaOf(cells.size()) * 4 < areaOf({m_cache->detail.span, m_cache->detail.span})) ||
           (count <= costlyCells && !m_earlier && m_frameClock.nsecsElapsed() < paintingBudgetNs);
}

Block Renderer::paintNow(const QRect& cells, qint64 timeMs)
{
    ++m_blocksPainted;
    return paintBlock(*m_looks, m_options, *m_pieces, {cells, m_reach, m_cache->detail.stride, timeMs});
}

bool Renderer::patch(Block& block, const QRect& cells, qint64 timeMs)
{
    const Detail& detail = m_cache->detail;
    const int stride = detail.stride;
    const QPoint first(block.stale.left() / stride * stride, block.stale.top() / stride * stride);
    const QRect part(first, block.stale.bottomRight());
    if (block.image.isNull() || part == cells || !mayPaintNow(part))
        return false;
    const Block fresh = paintNow(part, timeMs);
    if (fresh.image.isNull())
        return false;
    if (fresh.image.hasAlphaChannel())
        block.image.reinterpretAsFormat(fresh.image.format());
    const QPoint steps = (first - cells.topLeft()) / stride;
    const Piece replacing{{}, reinterpret_cast<const QRgb*>(fresh.image.constBits()), fresh.image.rect(), true};
    Blitter(block.image).draw({steps.x() * detail.cellSize.width(), steps.y() * detail.cellSize.height()}, replacing);
    block.animated.insert(fresh.animated);
    block.stale = {};
    return true;
}

Block Renderer::standInFor(const QRect& cells)
{
    bool hadEarlier = m_earlier && m_earlier->detail.span <= 4 * m_cache->detail.span &&
                      m_cache->detail.span <= 4 * m_earlier->detail.span;
    forEachCell(hadEarlier ? m_earlier->detail.placesOver(cells) : QRect(),
                [&](QPoint place) { hadEarlier = hadEarlier && m_earlier->blocks.contains(place); });
    if (hadEarlier)
        return {.stale = cells, .standIn = Block::Earlier};
    if (!m_dots)
        m_dots.emplace(m_images, level().settings.tileSize, QSize(1, 1));
    constexpr int dotsAcross = 16;
    int stride = std::max(1, m_cache->detail.span / dotsAcross);
    while (m_cache->detail.span % stride != 0)
        ++stride;
    Block block = paintBlock(*m_looks, m_options, *m_dots, {cells, {}, stride});
    block.stale = cells;
    block.standIn = Block::Coarse;
    return block;
}

const Block& Renderer::blockAt(QPoint place, qint64 timeMs)
{
    const QRect cells = m_cache->detail.cellsAt(place, level().bounds());
    Block* cached = m_cache->blocks.object(place);
    if (cached && cached->stale != cells)
        for (const auto& [sprite, frame] : std::as_const(cached->animated).asKeyValueRange())
            if (m_looks->view().project().sprites[sprite].frameAt(timeMs) != frame)
                cached->stale = cells;
    if (cached && (cached->stale.isEmpty() || patch(*cached, cells, timeMs)))
        return *cached;
    if (mayPaintNow(cells))
        return m_cache->store(place, paintNow(cells, timeMs));
    m_wanted.push_back({cells, m_reach, m_cache->detail.stride, timeMs});
    return cached && (m_earlier || cached->standIn != Block::Earlier) ? *cached
                                                                      : m_cache->store(place, standInFor(cells));
}

void Renderer::drawEarlier(QPainter& painter, const Projection& projection, const QRect& cells, const QRect& clip)
{
    forEachCell(m_earlier->detail.placesOver(cells), [&](QPoint place) {
        if (const Block* block = m_earlier->blocks.object(place))
            m_stretcher.draw(painter, projection.pixelsOf(m_earlier->detail.cellsAt(place, level().bounds())),
                             block->image, projection.pixelsOf(cells) & clip, true);
    });
}

bool Renderer::draw(QPainter& painter, const Projection& projection, const QRect& clip, qint64 timeMs,
                    const QBrush& ground)
{
    const QRect cells = m_looks ? projection.cellsIn(clip) & level().bounds() : QRect();
    if (cells.isEmpty())
        return false;
    m_frameClock.start();
    const Detail detail = Detail::forCells(projection.cell, level().settings.tileSize);
    prepare(detail);
    // However large the screen, the blocks in view have to fit, or refining them would never end.
    if (const qsizetype inView = areaOf(clip.size()) * 4 * 4; m_worker && inView > m_cache->blocks.maxCost())
        m_cache->blocks.setMaxCost(inView);

    painter.setBrushOrigin(projection.origin);
    bool animated = false;
    forEachCell(detail.placesOver(cells), [&](QPoint place) {
        const Block& block = blockAt(place, timeMs);
        const QRect shown = detail.cellsAt(place, level().bounds());
        animated = animated || !block.animated.isEmpty();
        if (ground != Qt::NoBrush && (block.image.isNull() || block.image.hasAlphaChannel()))
            painter.fillRect(projection.pixelsOf(shown) & clip, ground);
        if (block.standIn == Block::Earlier)
            drawEarlier(painter, projection, shown, clip);
        else
            m_stretcher.draw(painter, projection.pixelsOf(shown), block.image, clip, block.standIn != Block::No);
    });
    if (m_wanted.empty()) {
        m_cache->filledView = true;
        m_earlier.reset();
    } else if (!m_worker->isBusy()) {
        m_changedDuringJob = {};
        m_worker->start({*m_looks, m_options, m_images, detail.cellSize, m_wanted});
    }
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
    constexpr int bandHeight = 512;
    for (int y = 0; y < image.height(); y += bandHeight) {
        reportProgress(y, image.height());
        renderer.draw(painter, projection, QRect(0, y, image.width(), bandHeight) & image.rect(), timeMs);
    }
    painter.end();
    return image;
}

} // namespace tilestride
