#pragma once

#include "arithmetic.h"

#include <algorithm>
#include <vector>

namespace tilestride {

inline constexpr int ticksPerSecond = 60;

/// Positions and speeds are whole numbers of these parts of a cell, so that every machine computes the same run.
inline constexpr int unitsPerCell = 4096;

/// The hero's box, from his centre.
struct Hull {
    int halfWidth = 0;
    int above = 0;
    int below = 0;

    [[nodiscard]] Box at(Point centre) const
    {
        return {centre - Point{halfWidth, above}, {2 * halfWidth, above + below}};
    }
};

/// The numbers of the movements, in units and ticks.
struct Speeds {
    int walk = 0;
    int noClip = 0;
    int step = 0;
    int fly = 0;
    int run = 0;
    int climb = 0;
    int jumpHeight = 0;
    int jumpTicks = 1;
    int fallLimit = 0; ///< 0 leaves it to `fall()`.
    int accelerationTicks = 1;
    int frictionTicks = 1;
    int jumpCutPercent = 100;
    int coyoteTicks = 0;
    int bufferTicks = 0;
    int width = 0;
    int height = 0;
    int airJumps = 0;
    int wallJump = 0;
    int dash = 0;

    /// Rising for n ticks, ever slower by g, covers g·n(n+1)/2.
    [[nodiscard]] int gravity() const { return ceilDiv(2 * jumpHeight, jumpTicks * (jumpTicks + 1)); }
    [[nodiscard]] int jump() const { return gravity() * jumpTicks; }
    [[nodiscard]] int fall() const
    {
        return fallLimit > 0 ? fallLimit : std::max(jump(), 24 * unitsPerCell / ticksPerSecond);
    }
    /// Seen from the side, a tall hero grows upwards, so that his centre stays in the cell of his feet.
    [[nodiscard]] Hull hull(bool sideOn) const
    {
        const int below = std::min(height / 2, sideOn ? unitsPerCell * 3 / 8 : unitsPerCell / 2);
        return {width / 2, sideOn ? height - below : below, below};
    }
    bool operator==(const Speeds&) const = default;
};

/// Numbers that replace a level's while the hero has an item.
struct Ability {
    int item = 0;
    std::vector<std::pair<int Speeds::*, int>> numbers;

    bool operator==(const Ability&) const = default;
};

/// Where two of his abilities set the same number, the greater counts.
template <typename HasItem>
[[nodiscard]] Speeds withAbilities(Speeds speeds, const std::vector<Ability>& abilities, HasItem hasItem)
{
    for (const bool isFirstPass : {true, false})
        for (const Ability& ability : abilities)
            if (hasItem(ability.item))
                for (const auto& [number, value] : ability.numbers)
                    speeds.*number = isFirstPass ? value : std::max(speeds.*number, value);
    return speeds;
}

} // namespace tilestride
