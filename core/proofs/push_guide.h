#pragma once

#include "core/runtime/compiled_level.h"

namespace tilestride {

/// Knows how far a level's blocks are from its plates, and which can never get there.
class PushGuide {
public:
    explicit PushGuide(const CompiledLevel& level);

    /// About how many pushes it takes to press all the plates. Nothing, if no item's plates can all be pressed.
    [[nodiscard]] std::optional<int> estimate(std::span<const Point> blocks) const;
    /// Whether a block that was just pushed is now stuck for good, with one that is needed and is on no plate.
    [[nodiscard]] bool isFrozen(std::span<const Point> blocks, Point pushed) const;

private:
    using Distances = std::vector<std::uint16_t>; ///< In pushes, by cell.

    [[nodiscard]] std::size_t indexOf(Point cell) const;
    [[nodiscard]] bool isWall(Point cell) const;
    [[nodiscard]] bool mayHoldABlock(Point cell) const;
    [[nodiscard]] Distances distancesTo(std::span<const Point> plates) const;
    [[nodiscard]] bool isPinned(std::span<const Point> blocks, Point block, std::vector<Point>& pinned) const;

    struct Group {
        int plates = 0;
        Distances toAny;
        std::vector<Distances> toEach; ///< Left empty where that would take too much memory.
    };

    const CompiledLevel& m_level;
    std::vector<Group> m_groups;
    bool m_everyBlockIsNeeded = false;
};

} // namespace tilestride
