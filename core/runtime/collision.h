#pragma once

#include "state.h"

namespace tilestride {

/// What stops the hero's box. Cells are counted in his level, and may lie past its edge.
struct Obstacles {
    const World& world;
    const Ledger& ledger;
    int level = none;
    Hull hull;
    std::span<const Crumb> crumbs;
    bool allOpen = false;        ///< As in Terms.
    bool throughLadders = false; ///< He is climbing, so ladder tops do not bear him.
    bool pushes = false;         ///< A block that can be pushed is not in the way.

    const CompiledLevel& here = world[level];

    [[nodiscard]] Passage passageAt(Point cell) const
    {
        if (here.contains(cell))
            return here.passageAt(cell);
        const std::optional<Spot> spot = world.locate(level, cell);
        return spot ? world[spot->level].passageAt(spot->cell) : Passage::Unset;
    }
    /// Null for a cell that is wholly solid or wholly free.
    [[nodiscard]] const Slabs* shapeAt(Point cell) const
    {
        if (here.contains(cell))
            return here.shapeAt(cell);
        const std::optional<Spot> spot = world.locate(level, cell);
        return spot ? world[spot->level].shapeAt(spot->cell) : nullptr;
    }
    [[nodiscard]] Obstacle at(Point cell, Direction direction) const;
    /// As most cells are.
    [[nodiscard]] bool isBare(Point cell) const
    {
        return here.contains(cell) && here.groundAt(cell) == Ground() && here.blocks.empty();
    }
    /// Whether any of the cell may stop him.
    [[nodiscard]] bool blocks(Point cell, Direction direction) const;
    [[nodiscard]] bool meetsShapes() const { return world.hasShapesNear(level); }
    /// Whether a box overlaps a wall, a shut lock, a block or a shape.
    [[nodiscard]] bool fill(const Box& box) const;
    [[nodiscard]] bool hasSlopeIn(const Box& box) const;
};

/// It refers to the state.
[[nodiscard]] Obstacles obstaclesOf(const World& world, const GameState& state, bool allOpen = false);

/// The cells that a box of units overlaps.
[[nodiscard]] constexpr Box cellsUnder(const Box& box)
{
    return {cellUnder(box.corner), cellUnder(box.end() - Point{1, 1}) - cellUnder(box.corner) + Point{1, 1}};
}

/// How far the hero's box gets of a `motion` along one axis. All on the way is tested, so no speed tunnels; what the
/// box already overlaps is not, so he can leave a wall that he was put in.
[[nodiscard]] Point sweep(const Obstacles& obstacles, Point position, Point motion);

} // namespace tilestride
