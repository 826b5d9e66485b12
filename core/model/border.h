#pragma once

#include <cstdint>

namespace tilestride {

enum EdgeBit : std::uint8_t { EdgeRight = 1, EdgeLeft = 2, EdgeDown = 4, EdgeUp = 8 };
enum CornerBit : std::uint8_t { CornerTopRight = 1, CornerTopLeft = 2, CornerBottomRight = 4, CornerBottomLeft = 8 };

/// The sides and corners of a cell that meet the other terrain. A diamond's are named as on the square that it is a
/// view of, so its right is down to the right. A hexagon has only sides, with a bit for each of Tiling::directions().
struct Border {
    std::uint8_t edges = 0;
    std::uint8_t corners = 0; ///< Only those that no edge already covers.
    bool isFace = false;      ///< Of a tall wall. Its top is then the other terrain too.

    bool operator==(const Border&) const = default;
};

/// The two sides that adjoin a corner.
[[nodiscard]] constexpr int sidesOf(int corner)
{
    return (corner & (CornerTopRight | CornerBottomRight) ? EdgeRight : EdgeLeft) |
           (corner & (CornerTopRight | CornerTopLeft) ? EdgeUp : EdgeDown);
}

} // namespace tilestride
