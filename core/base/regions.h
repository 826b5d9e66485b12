#pragma once

#include "core/base/geometry.h"

#include <QLine>
#include <QRegion>

#include <vector>

namespace tilestride {

/// A region of rectangles one cell high that neither overlap nor touch end to end. It is far quicker than uniting them.
[[nodiscard]] QRegion regionOfSpans(std::vector<QRect> spans);

template <typename Predicate>
[[nodiscard]] QRegion regionWhere(const QRect& area, Predicate holds)
{
    std::vector<QRect> spans;
    forEachCell(area, [&](Cell cell) {
        if (!holds(cell))
            return;
        if (!spans.empty() && spans.back().topRight() == cell - Cell(1, 0))
            spans.back().setRight(cell.x());
        else
            spans.push_back(rectOf(cell));
    });
    return regionOfSpans(std::move(spans));
}

/// The sides of cells at which a region ends, from corner to corner.
[[nodiscard]] std::vector<QLine> edgesOf(const QRegion& region);

} // namespace tilestride
