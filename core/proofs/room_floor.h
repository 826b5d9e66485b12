#pragma once

#include "core/proofs/search_ground.h"

namespace tilestride {

/// The cells of a level with blocks on which the hero can walk about without changing anything, in one state.
class RoomFloor {
public:
    /// With `locksStandAlone`, not even an open lock is floor.
    RoomFloor(const SearchGround& ground, int level, const Terms& terms, bool locksStandAlone);

    void flood(const Stance& from, const Ledger& ledger);

    /// His own cell alone, if he could not come back to it freely.
    [[nodiscard]] const std::vector<Point>& cells() const { return m_cells; }
    /// The steps off them.
    [[nodiscard]] const std::vector<Port>& ports() const { return m_ports; }
    /// One that takes loot, from which he can step back. Null if there is none.
    [[nodiscard]] const Port* portToLoot(const Ledger& ledger) const;

private:
    [[nodiscard]] bool isFloor(Point cell, const Ledger& ledger, bool orLoot = false) const;
    [[nodiscard]] std::uint32_t& markOf(Point cell);

    const SearchGround& m_ground;
    int m_index;
    const CompiledLevel& m_level;
    Terms m_terms;
    bool m_locksStandAlone;
    bool m_isFree = false;
    std::vector<std::uint32_t> m_marks; ///< By cell: `m_flood` for floor that was found, and one more for a block.
    std::uint32_t m_flood = 0;
    std::vector<Point> m_cells;
    std::vector<Port> m_ports;
};

} // namespace tilestride
