#include "shape.h"

namespace tilestride {

std::optional<std::pair<int, int>> Slab::spanAlong(bool vertical, int crossFirst, int crossEnd) const
{
    if (vertical) {
        const int first = std::max(left, crossFirst);
        const int last = std::min(right, crossEnd) - 1;
        const int top = first > last ? bottom : std::min(topAt(first), topAt(last));
        return top < bottom ? std::optional(std::pair(top, bottom)) : std::nullopt;
    }
    const int lowest = std::min(crossEnd, bottom);
    const auto isSolid = [&](int x) { return topAt(x) < lowest; };
    if (crossFirst >= bottom || (!isSolid(left) && !isSolid(right - 1)))
        return std::nullopt;
    if (!isSolid(left))
        return std::pair(firstWhere(left, right, isSolid), right);
    return std::pair(left, isSolid(right - 1) ? right : firstWhere(left, right, [&](int x) { return !isSolid(x); }));
}

} // namespace tilestride
