#include "core/render/block_cache.h"

#include <cmath>

namespace tilestride {

Detail Detail::forCells(QSizeF cell, const Lattice& lattice)
{
    const QSize tileSize = lattice.boxSize();
    constexpr int blockPixels = 256;
    const auto side = [](double onScreen, int native) {
        // Whole multiples of the tile size keep pixels square, and give labels and finer sheets room to be sharp.
        constexpr int largest = 64;
        if (onScreen == std::floor(onScreen) && onScreen <= largest) // The blocks then need no stretching.
            return static_cast<int>(onScreen);
        return onScreen > native
                   ? native * std::clamp(static_cast<int>(onScreen) / native, 1, std::max(1, largest / native))
                   : std::max(1, static_cast<int>(std::ceil(onScreen - 1e-6)));
    };
    Detail detail{.cellSize = {side(cell.width(), tileSize.width()), side(cell.height(), tileSize.height())}};
    // Slanted cells lie half a box apart, which has to be whole pixels. A cell of fewer than that is a dot.
    if (QSize& size = detail.cellSize; !lattice.isSquare() && size != tileSize)
        size = cell.width() < 3 ? QSize(1, 1) : QSize(ceilDiv(size.width(), 2), ceilDiv(size.height(), 2)) * 2;
    // Far out, a block's pixel covers from 0.7 to 1.4 of the screen's.
    while (detail.stride * std::max(cell.width(), cell.height()) < 0.7)
        detail.stride *= 2;
    detail.span =
        detail.stride * std::max(1, blockPixels / std::max(detail.cellSize.width(), detail.cellSize.height()));
    return detail;
}

QRect Detail::placesOver(const QRect& panes) const
{
    return panes.isEmpty() ? QRect()
                           : QRect(QPoint(floorDiv(panes.left(), span), floorDiv(panes.top(), span)),
                                   QPoint(floorDiv(panes.right(), span), floorDiv(panes.bottom(), span)));
}

QRect Detail::panesAt(QPoint place, const QRect& within) const
{
    return QRect(place * span, QSize(span, span)) & within;
}

Block& BlockCache::store(QPoint place, Block block)
{
    const qsizetype cost = std::min(blocks.maxCost(), block.image.sizeInBytes() + qsizetype{1024});
    blocks.insert(place, new Block(std::move(block)), cost);
    return *blocks.object(place);
}

void BlockCache::markStale(const QRect& panes)
{
    const auto mark = [&](QPoint place) {
        if (Block* block = blocks.object(place))
            block->stale |= detail.panesAt(place, panes);
    };
    if (const QRect places = detail.placesOver(panes); areaOf(places.size()) < blocks.size())
        forEachCell(places, mark);
    else
        std::ranges::for_each(blocks.keys(), mark);
}

} // namespace tilestride
