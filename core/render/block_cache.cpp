#include "core/render/block_cache.h"

#include <cmath>

namespace tilestride {

Detail Detail::forCells(QSizeF cell, QSize tileSize)
{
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
    // Far out, a block's pixel covers from 0.7 to 1.4 of the screen's.
    while (detail.stride * std::max(cell.width(), cell.height()) < 0.7)
        detail.stride *= 2;
    detail.span =
        detail.stride * std::max(1, blockPixels / std::max(detail.cellSize.width(), detail.cellSize.height()));
    return detail;
}

QRect Detail::placesOver(const QRect& cells) const
{
    return {QPoint(cells.left() / span, cells.top() / span), QPoint(cells.right() / span, cells.bottom() / span)};
}

QRect Detail::cellsAt(QPoint place, const QRect& level) const
{
    return QRect(place * span, QSize(span, span)) & level;
}

Block& BlockCache::store(QPoint place, Block block)
{
    const qsizetype cost = std::min(blocks.maxCost(), block.image.sizeInBytes() + qsizetype{1024});
    blocks.insert(place, new Block(std::move(block)), cost);
    return *blocks.object(place);
}

void BlockCache::markStale(const QRect& cells)
{
    const auto mark = [&](QPoint place) {
        if (Block* block = blocks.object(place))
            block->stale |= detail.cellsAt(place, cells);
    };
    if (const QRect places = detail.placesOver(cells); areaOf(places.size()) < blocks.size())
        forEachCell(places, mark);
    else
        std::ranges::for_each(blocks.keys(), mark);
}

} // namespace tilestride
