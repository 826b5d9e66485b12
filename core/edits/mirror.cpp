#include "core/edits/mirror.h"

#include "core/base/regions.h"
#include "core/edits/clip_turning.h"

namespace tilestride {

Cell Mirror::imageOf(Cell cell) const
{
    if (!lattice.isSquare())
        return lattice.moved(area.center(),
                             mirroredWay(lattice.wayBetween(area.center(), cell), flips, lattice.tiling()));
    return {flips & FlipHorizontal ? area.left() + area.right() - cell.x() : cell.x(),
            flips & FlipVertical ? area.top() + area.bottom() - cell.y() : cell.y()};
}

QRegion Mirror::imageOf(const QRegion& region) const
{
    std::vector<QRect> spans;
    std::vector<Cell> cells;
    for (const QRect& rect : region) {
        if (!lattice.isSquare())
            forEachCell(rect, [&](Cell cell) { cells.push_back(imageOf(cell)); });
        for (int y = rect.top(); y <= rect.bottom() && lattice.isSquare(); ++y)
            spans.push_back(rectBetween(imageOf(Cell(rect.left(), y)), imageOf(Cell(rect.right(), y))));
    }
    return lattice.isSquare() ? regionOfSpans(std::move(spans)) : regionOfCells(std::move(cells));
}

QPointF Mirror::middle() const
{
    return lattice.isSquare() ? QRectF(lattice.pixelsOf(area)).center() : lattice.centreOf(area.center());
}

std::vector<Mirror> mirrorsAbout(const Lattice& lattice, const QRect& area, unsigned flips)
{
    std::vector<Mirror> mirrors;
    for (const unsigned each :
         {unsigned{FlipHorizontal}, unsigned{FlipVertical}, unsigned{FlipHorizontal | FlipVertical}})
        if ((flips & each) == each)
            mirrors.push_back({lattice, area, each});
    return mirrors;
}

} // namespace tilestride
