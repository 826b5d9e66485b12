#include "core/render/renderer.h"

#include "core/model/reframing.h"
#include "core/render/repainting.h"
#include <QPainter>
#include <Qt>

namespace tilestride {
namespace {

/// What a frame may spend on painting blocks, before it leaves the rest to the worker.
constexpr qint64 paintingBudgetNs = 1'000'000;
/// And what it may spend, if it then needs no stand-in at all.
constexpr qint64 finishingBudgetNs = 10'000'000;
/// In cells of all layers: so few are always painted at once, and so many never.
constexpr qint64 trivialCells = 300;
constexpr qint64 costlyCells = 16384;
/// A level of so few cells is always drawn exactly.
constexpr qint64 smallLevelCells = qint64{128} * 128;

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
    const bool sameLevel = m_looks && this->level().id == level;
    const Lattice before = m_panes.lattice;
    const QRect frame = sameLevel ? frameAmong(this->level(), view.level()) : view.level().bounds();
    const std::optional<LookResolver> earlier = std::exchange(m_looks, std::nullopt);
    m_looks.emplace(std::move(view), earlier ? &*earlier : nullptr);
    const auto changed = earlier ? repaintedSince(*earlier, *m_looks, frame) : std::nullopt;
    m_panes.lattice = this->level().lattice();
    if (!changed) {
        if (!sameLevel || before != m_panes.lattice || frame != before.bounds()) {
            m_cache = std::make_unique<BlockCache>();
            m_panes.anchor = {};
        }
        m_levelPanes = m_panes.overPixels(boundsOf(m_panes.lattice.sizeInPixels()));
        measureReach();
        markAllStale();
        return;
    }
    if (frame != before.bounds())
        followFrame(before, frame);
    const QRect bounds = this->level().bounds();
    const int sight = sightOfLooks(*m_looks);
    if (!earlier->beyond().isSameAs(m_looks->beyond()))
        for (const QRect& rim : QRegion(bounds) - bounds.adjusted(1, 1, -1, -1))
            markStaleAround(m_panes.lattice.around(rim, sight));
    // A large fill is mostly out of view, so its rules are not run to see what it has changed.
    constexpr std::size_t mostCompared = 16;
    const bool compares =
        frame == before.bounds() && changed->cells.size() <= mostCompared && earlier->view().level().id == level;
    for (const QRect& pixels : changed->pixels)
        markStale(m_panes.overPixels(pixels) + QMargins(1, 1, 1, 1));
    for (const QRect& area : changed->cells) {
        if (showsFarAway(*m_looks, area))
            return markStale(extent());
        markStaleAround(compares ? cellsAffected(*earlier, *m_looks, area) : m_panes.lattice.around(area, sight));
    }
}

void Renderer::followFrame(const Lattice& before, const QRect& area)
{
    m_panes.anchor -= before.cornerOfPart(area);
    const QRect formerPanes = std::exchange(m_levelPanes, m_panes.overPixels(boundsOf(m_panes.lattice.sizeInPixels())));
    m_earlier.reset();
    if (m_worker)
        m_worker->cancel();
    const Detail& detail = m_cache->detail;
    for (const QPoint place : before.isSquare() ? m_cache->blocks.keys() : QList<QPoint>())
        if (detail.panesAt(place, formerPanes) != detail.panesAt(place, m_levelPanes))
            m_cache->blocks.remove(place);
    for (const QRect& strip : QRegion(before.bounds().translated(-area.topLeft())) ^ level().bounds())
        markStaleAround(m_panes.lattice.around(strip, sightOfLooks(*m_looks)));
}

QRect Renderer::extent() const
{
    // Art that rises above a slanted level would lose its top.
    const QMargins overhang(m_reach.right(), m_reach.bottom(), m_reach.left(), m_reach.top());
    return m_panes.lattice.isSquare() ? m_levelPanes : m_levelPanes + overhang;
}

QRect Renderer::panesAt(const Detail& detail, QPoint place) const
{
    return m_panes.lattice.isSquare() ? detail.panesAt(place, m_levelPanes)
                                      : QRect(place * detail.span, QSize(detail.span, detail.span));
}

void Renderer::setOptions(const RenderOptions& options)
{
    if (std::exchange(m_options, options) != options && m_looks)
        markAllStale();
}

void Renderer::markStale(const QRect& panes)
{
    m_cache->markStale(m_panes.lattice.isSquare() ? panes & m_levelPanes : panes);
    m_changedDuringJob |= panes;
}

void Renderer::markStaleAround(const QRect& cells)
{
    const QMargins around = QMargins(m_reach.right(), m_reach.bottom(), m_reach.left(), m_reach.top()) +
                            (m_panes.lattice.isSquare() ? 0 : 1);
    // The bounds of a long diagonal would take in much that has not changed.
    constexpr int piece = 64;
    const QSize step = m_panes.lattice.tiling().shape == CellShape::Isometric ? QSize(piece, piece) : cells.size();
    for (int y = cells.top(); y <= cells.bottom(); y += step.height())
        for (int x = cells.left(); x <= cells.right(); x += step.width())
            markStale(m_panes.overCells(QRect(Cell(x, y), step) & cells) + around);
}

void Renderer::markAllStale()
{
    for (const QPoint place : m_cache->blocks.keys())
        m_cache->blocks.object(place)->stale = panesAt(m_cache->detail, place);
    m_pieces.reset();
    m_dots.reset();
    m_earlier.reset();
    if (m_worker)
        m_worker->cancel();
}

void Renderer::measureReach()
{
    const LevelView& view = m_looks->view();
    const QSize tile = m_panes.lattice.boxSize();

    std::vector<unsigned> poses{0, FlipDiagonal, FlipHorizontal};
    if (!m_panes.lattice.isSquare())
        poses.push_back(FlipHorizontal | FlipVertical);
    for (unsigned flips = Turn60; m_panes.lattice.tiling().isHexagonal() && flips < hexTurns; ++flips)
        poses.push_back(flips);
    std::map<Point, QRect> spritesByBox;
    QRect covered = boundsOf(tile);
    for (const Layer& layer : view.layers()) {
        const Lattice lattice = view.level().latticeOf(layer);
        QRect& sprites = spritesByBox[plain(lattice.boxSize())];
        if (sprites.isNull()) {
            sprites = boundsOf(lattice.boxSize());
            for (const Sprite& sprite : view.project().sprites)
                for (const unsigned flips : poses)
                    sprites |= areaOfSprite(sprite, lattice, flips);
            // A cell of another size may begin anywhere in a pane.
            sprites.adjust(0, 0, layer.tiles()->cellSize ? tile.width() : 0,
                           layer.tiles()->cellSize ? tile.height() : 0);
        }
        covered |= sprites | sprites.translated(layer.offset);
    }
    for (const Layer* layer : ruleLayers(view.allLayers())) {
        const RuleEngine& engine = m_looks->engineOf(layer->id);

        const QRect sprites = (engine.extent() | boundsOf(tile))
                                  .adjusted(0, 0, engine.usesLevelCells() ? 0 : tile.width(),
                                            engine.usesLevelCells() ? 0 : tile.height());
        covered |= sprites | sprites.translated(layer->offset);
    }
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
        m_cache->blocks.setMaxCost(m_budgetBytes);
        m_pieces.reset();
        if (m_worker)
            m_worker->cancel();
    }
    if (!m_pieces)
        m_pieces.emplace(m_images, m_panes.lattice, detail.cellSize);
    m_wanted.clear();
    if (!m_worker)
        return;
    for (auto& [panes, block] : m_worker->take()) {
        block.stale = m_changedDuringJob & panes;
        m_cache->store(detail.placesOver(panes).topLeft(), std::move(block));
        ++m_blocksPainted;
    }
}

bool Renderer::mayPaintNow(const QRect& panes) const
{
    const int stride = m_cache->detail.stride;
    const qint64 count = areaOf(panes.size()) / stride / stride * m_looks->view().layerCount();
    return !m_worker || areaOf(level().size) <= smallLevelCells ||
           (count <= trivialCells && areaOf(panes.size()) * 4 < areaOf({m_cache->detail.span, m_cache->detail.span})) ||
           (count <= costlyCells && hasTimeToPaint());
}

bool Renderer::hasTimeToPaint() const
{
    const qint64 elapsed = m_frameClock.nsecsElapsed();
    const qint64 painted = m_blocksPainted - m_paintedBeforeFrame;
    return elapsed < paintingBudgetNs || (m_wanted.empty() && elapsed < finishingBudgetNs &&
                                          elapsed * m_lackingInFrame < finishingBudgetNs * painted);
}

Block Renderer::paintNow(const QRect& panes, qint64 timeMs)
{
    ++m_blocksPainted;
    return paintBlock(*m_looks, m_options, *m_pieces, {panes, m_reach, m_cache->detail.stride, timeMs, m_panes.anchor});
}

bool Renderer::patch(Block& block, const QRect& panes, qint64 timeMs)
{
    const Detail& detail = m_cache->detail;
    const int stride = detail.stride;
    const QPoint within = block.stale.topLeft() - panes.topLeft();
    const QPoint steps(within.x() / stride, within.y() / stride);
    const QPoint first = panes.topLeft() + steps * stride;
    const QRect part(first, block.stale.bottomRight());
    if (block.image.isNull() || part == panes || !mayPaintNow(part))
        return false;
    const Block fresh = paintNow(part, timeMs);
    if (fresh.image.isNull())
        return false;
    if (fresh.image.hasAlphaChannel())
        block.image.reinterpretAsFormat(fresh.image.format());

    const Piece replacing{{}, reinterpret_cast<const QRgb*>(fresh.image.constBits()), fresh.image.rect(), true};
    Blitter(block.image).draw({steps.x() * detail.cellSize.width(), steps.y() * detail.cellSize.height()}, replacing);
    block.animated.insert(fresh.animated);
    block.stale = {};
    return true;
}

Block Renderer::standInFor(const QRect& panes)
{
    bool hadEarlier = m_earlier && m_earlier->detail.span <= 4 * m_cache->detail.span &&
                      m_cache->detail.span <= 4 * m_earlier->detail.span;
    forEachCell(hadEarlier ? m_earlier->detail.placesOver(panes) : QRect(),
                [&](QPoint place) { hadEarlier = hadEarlier && m_earlier->blocks.contains(place); });
    if (hadEarlier)
        return {.stale = panes, .standIn = Block::Earlier};
    if (!m_dots)
        m_dots.emplace(m_images, m_panes.lattice, QSize(1, 1));
    constexpr int dotsAcross = 16;
    int stride = std::max(1, m_cache->detail.span / dotsAcross);
    while (m_cache->detail.span % stride != 0)
        ++stride;
    Block block = paintBlock(*m_looks, m_options, *m_dots, {panes, {}, stride, 0, m_panes.anchor});
    block.stale = panes;
    block.standIn = Block::Coarse;
    return block;
}

const Block& Renderer::blockAt(QPoint place, qint64 timeMs)
{
    const QRect panes = panesAt(m_cache->detail, place);
    Block* cached = m_cache->blocks.object(place);
    if (cached && cached->stale != panes)
        for (const auto& [sprite, frame] : std::as_const(cached->animated).asKeyValueRange())
            if (m_looks->view().project().sprites[sprite].frameAt(timeMs) != frame)
                cached->stale = panes;
    if (cached && (cached->stale.isEmpty() || patch(*cached, panes, timeMs)))
        return *cached;
    if (mayPaintNow(panes))
        return m_cache->store(place, paintNow(panes, timeMs));
    m_wanted.push_back({panes, m_reach, m_cache->detail.stride, timeMs, m_panes.anchor});
    return cached && (m_earlier || cached->standIn != Block::Earlier) ? *cached
                                                                      : m_cache->store(place, standInFor(panes));
}

void Renderer::drawEarlier(QPainter& painter, const Projection& projection, const QRect& panes, const QRect& clip)
{
    forEachCell(m_earlier->detail.placesOver(panes), [&](QPoint place) {
        if (const Block* block = m_earlier->blocks.object(place))
            m_stretcher.draw(painter, m_panes.onScreen(projection, panesAt(m_earlier->detail, place)), block->image,
                             m_panes.onScreen(projection, panes) & clip, true);
    });
}

void Renderer::paintGround(QPainter& painter, const Projection& projection, const QRect& pixels,
                           const QBrush& ground) const
{
    const Projection onCells{projection.cell, projection.origin, m_panes.lattice};
    const QRect cells = onCells.cellsIn(pixels);
    if (m_panes.lattice.isSquare() || level().bounds().contains(cells))
        return painter.fillRect(pixels, ground);
    painter.save();
    painter.setClipRect(pixels, Qt::IntersectClip);
    onCells.fill(painter, cells & level().bounds(), ground);
    painter.restore();
}

bool Renderer::draw(QPainter& painter, const Projection& projection, const QRect& clip, qint64 timeMs,
                    const QBrush& ground)
{
    const QRect panes = m_looks ? m_panes.seenIn(projection, clip) & extent() : QRect();
    if (panes.isEmpty())
        return false;
    m_frameClock.start();
    const Detail detail = Detail::forCells(projection.cell, m_panes.lattice);
    prepare(detail);
    // However large the screen, the blocks in view have to fit, or refining them would never end.
    if (const qsizetype inView = areaOf(clip.size()) * 4 * 4; m_worker && inView > m_cache->blocks.maxCost())
        m_cache->blocks.setMaxCost(inView);

    m_paintedBeforeFrame = m_blocksPainted;
    m_lackingInFrame = 0;
    forEachCell(detail.placesOver(panes), [&](QPoint place) {
        const Block* block = m_cache->blocks.object(place);
        m_lackingInFrame += !block || !block->stale.isEmpty() || !block->animated.isEmpty() ? 1 : 0;
    });

    painter.setBrushOrigin(projection.origin);
    bool animated = false;
    forEachCell(detail.placesOver(panes), [&](QPoint place) {
        const Block& block = blockAt(place, timeMs);
        const QRect shown = panesAt(detail, place);
        const QRect pixels = m_panes.onScreen(projection, shown);
        animated = animated || !block.animated.isEmpty();
        if (ground != Qt::NoBrush && (block.image.isNull() || block.image.hasAlphaChannel()))
            paintGround(painter, projection, pixels & clip, ground);
        if (block.standIn == Block::Earlier)
            drawEarlier(painter, projection, shown, clip);
        else
            m_stretcher.draw(painter, pixels, block.image, clip, block.standIn != Block::No);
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

void Renderer::drawWithFigures(QPainter& painter, const Projection& projection, const QRect& clip, qint64 timeMs,
                               std::vector<Figure> figures)
{
    prepare(Detail::forCells(projection.cell, m_panes.lattice));
    std::ranges::stable_sort(figures, {}, &Figure::depth);
    const QRect panes = m_panes.seenIn(projection, clip);
    const Block block =
        paintBlock(*m_looks, m_options, *m_pieces,
                   {panes, m_reach, m_cache->detail.stride, timeMs, m_panes.anchor, std::move(figures)});
    m_stretcher.draw(painter, m_panes.onScreen(projection, panes), block.image, clip);
}

} // namespace tilestride
