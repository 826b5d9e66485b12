#include "core/base/regions.h"

#include <algorithm>
#include <span>

namespace tilestride {

QRegion regionOfSpans(std::vector<QRect> spans)
{
    std::ranges::sort(spans, {}, [](const QRect& span) { return std::pair(span.y(), span.x()); });
    // A row with the same spans as the one above makes those taller.
    std::vector<QRect> rects;
    std::size_t band = 0;
    for (auto row = spans.begin(); row != spans.end();) {
        const auto past = std::find_if(row, spans.end(), [&](const QRect& span) { return span.y() != row->y(); });
        const auto above = std::span(rects).subspan(band);
        if (std::ranges::equal(above, std::span(row, past), [](const QRect& upper, const QRect& lower) {
                return upper.left() == lower.left() && upper.right() == lower.right() &&
                       upper.bottom() + 1 == lower.top();
            })) {
            for (QRect& upper : above)
                upper.setBottom(row->y());
        } else {
            band = rects.size();
            rects.insert(rects.end(), row, past);
        }
        row = past;
    }
    QRegion region;
    region.setRects(rects.data(), static_cast<int>(rects.size()));
    return region;
}

QRegion regionOfCells(std::vector<Cell> cells)
{
    std::ranges::sort(cells, readsBefore);
    std::vector<QRect> spans;
    for (const Cell cell : cells)
        extendSpans(spans, cell);
    return regionOfSpans(std::move(spans));
}

std::vector<QLine> edgesOf(const QRegion& region)
{
    std::vector<QLine> edges;
    for (const QRect& rect : region)
        for (const int x : {rect.left(), rect.right() + 1})
            edges.emplace_back(x, rect.top(), x, rect.bottom() + 1);
    for (const QRect& rect : region ^ region.translated(0, 1))
        for (int y = rect.top(); y <= rect.bottom(); ++y)
            edges.emplace_back(rect.left(), y, rect.right() + 1, y);
    return edges;
}

} // namespace tilestride
