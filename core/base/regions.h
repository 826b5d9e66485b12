#pragma once

#include "core/base/geometry.h"

#include <QLine>
#include <QRegion>

#include <vector>

namespace tilestride {

/// A region of rectangles one cell high that neither overlap nor touch end to end. It is far quicker than uniting them.
[[nodiscard]] QRegion regionOfSpans(std::vector<QRect> spans);

/// Of cells that all differ.
[[nodiscard]] QRegion regionOfCells(std::vector<Cell> cells);

/// Adds a cell that comes after all the spans in reading order.
inline void extendSpans(std::vector<QRect>& spans, Cell cell)
{
    if (!spans.empty() && spans.back().topRight() == cell - Cell(1, 0))
        spans.back().setRight(cell.x());
    else
        spans.push_back(rectOf(cell));
}

template <typename Predicate>
[[nodiscard]] QRegion regionWhere(const QRect& area, Predicate holds)
{
    std::vector<QRect> spans;
    forEachCell(area, [&](Cell cell) {
        if (holds(cell))
            extendSpans(spans, cell);
    });
    return regionOfSpans(std::move(spans));
}

/// The sides of cells at which a region ends, from corner to corner.
[[nodiscard]] std::vector<QLine> edgesOf(const QRegion& region);

} // namespace tilestride
