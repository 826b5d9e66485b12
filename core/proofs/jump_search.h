#pragma once

#include "core/proofs/search_limits.h"
#include "core/runtime/state.h"

namespace tilestride {

/// Some cells of a level.
class CellSet {
public:
    CellSet() = default;
    explicit CellSet(Point size) : m_size(size), m_cells(static_cast<std::size_t>(size.x) * size.y) {}

    [[nodiscard]] bool contains(Point cell) const { return Box{{}, m_size}.contains(cell) && m_cells[indexOf(cell)]; }
    /// Returns whether it is new. Cells outside are left out.
    bool insert(Point cell)
    {
        const bool isNew = Box{{}, m_size}.contains(cell) && !m_cells[indexOf(cell)];
        if (isNew)
            m_cells[indexOf(cell)] = true;
        return isNew;
    }

private:
    [[nodiscard]] std::size_t indexOf(Point cell) const { return static_cast<std::size_t>(cell.y) * m_size.x + cell.x; }

    Point m_size;
    std::vector<bool> m_cells;
};

/// Where the hero can get to in a platformer level from one cell, carrying nothing and with no mobs about.
struct Exploration {
    CellSet entered;          ///< Hazards do not count.
    std::vector<Point> exits; ///< The cells on which he passes a door that leads somewhere, or touches a goal.
    bool complete = false;    ///< The search ran out of states rather than of budget, so nothing else is reachable.
    std::vector<Point> traps; ///< Ground from which he can neither get back, leave, finish nor die.
    std::optional<std::vector<std::uint8_t>> inputs; ///< The way to the target, at which the search stopped.
};

/// A search over the runtime's own states.
[[nodiscard]] Exploration exploreSideOn(const World& world, Spot from, const SearchLimits& limits,
                                        std::optional<Point> target = std::nullopt);

} // namespace tilestride
