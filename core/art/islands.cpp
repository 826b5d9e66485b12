#include "core/art/islands.h"

#include <deque>

namespace tilestride {

void forEachJoinedPixel(const QImage& image, QPoint from, Joining joining, const std::function<bool(QRgb)>& matches,
                        const std::function<void(QPoint)>& visit)
{
    const QRect bounds = image.rect();
    std::vector<bool> isSeen(areaOf(bounds.size()));
    std::deque<QPoint> waiting;
    const auto reach = [&](QPoint at) {
        if (!bounds.contains(at) || isSeen[indexOf(at, bounds.size())] || !matches(image.pixel(at)))
            return;
        isSeen[indexOf(at, bounds.size())] = true;
        waiting.push_back(at);
    };
    for (reach(from); !waiting.empty(); waiting.pop_front()) {
        const QPoint at = waiting.front();
        visit(at);
        forEachCell({-1, -1, 3, 3}, [&](QPoint way) {
            if (joining == Joining::AlsoByCorners || way.manhattanLength() == 1)
                reach(at + way);
        });
    }
}

QRect islandAt(const QImage& image, QPoint pixel)
{
    QRect island;
    forEachJoinedPixel(
        image, pixel, Joining::AlsoByCorners, [](QRgb color) { return qAlpha(color) > 0; },
        [&](QPoint at) { island |= rectOf(at); });
    return island;
}

} // namespace tilestride
