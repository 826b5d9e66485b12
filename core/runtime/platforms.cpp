#include "platforms.h"

namespace tilestride {

Point MovingPlatform::positionAt(std::int64_t tick) const
{
    const std::int64_t phase = tick % ticks.back();
    const std::size_t next = std::ranges::upper_bound(ticks, phase) - ticks.begin();
    const auto between = [&](int from, int to) {
        return from + static_cast<int>((std::int64_t{to} - from) * (phase - ticks[next - 1]) /
                                       (ticks[next] - ticks[next - 1]));
    };
    return {between(path[next - 1].x, path[next].x), between(path[next - 1].y, path[next].y)};
}

Deck deckOf(const std::vector<MovingPlatform>& platforms, int platform, std::int64_t tick)
{
    const Point middle = platforms[platform].positionAt(tick + 1);
    return {platform, middle, platforms[platform].halfWidth, middle - platforms[platform].positionAt(tick)};
}

} // namespace tilestride
