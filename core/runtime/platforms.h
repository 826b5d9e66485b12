#pragma once

#include "speeds.h"

namespace tilestride {

/// It goes round its path at one speed, from the game's first tick. It bears the hero only from above.
struct MovingPlatform {
    std::uint64_t source = 0; ///< As in Rule.
    std::vector<Point> path;  ///< Of the middle of its top. The last point is the first again.
    std::vector<int> ticks;   ///< When it is at each. The last is the time of a round.
    int halfWidth = 0;

    [[nodiscard]] Point positionAt(std::int64_t tick) const;

    bool operator==(const MovingPlatform&) const = default;
};

/// The top of a moving platform after a tick.
struct Deck {
    int platform = 0;
    Point middle;
    int halfWidth = 0;
    Point motion; ///< During that tick.

    [[nodiscard]] bool isUnder(int x, const Hull& hull) const
    {
        return std::abs(x - middle.x) < halfWidth + hull.halfWidth;
    }
};

/// For the tick that follows `tick`.
[[nodiscard]] Deck deckOf(const std::vector<MovingPlatform>& platforms, int platform, std::int64_t tick);

} // namespace tilestride
