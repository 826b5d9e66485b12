#include "core/base/regions.h"

#include <algorithm>

namespace tilestride {

QRegion regionOfSpans(std::vector<QRect> spans)
{
    std::ranges::sort(spans, {}, [](const QRect& span) { return std::pair(span.y(), span.x()); });
    QRegion region;
    region.setRects(spans.data(), static_cast<int>(spans.size()));
    return region;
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
