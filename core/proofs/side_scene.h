#pragma once

#include "core/proofs/modes.h"
#include "core/runtime/collision.h"

namespace tilestride {

/// What a cell is to a move.
enum class CellKind : std::uint8_t {
    Plain,
    Noted,  ///< A check asks whether he gets there, but it changes nothing.
    Mild,   ///< The rules have to hear of it, but he can do afterwards all that he could before.
    Lock,   ///< One that stays.
    Strong, ///< It may change what he can do.
    Ends,   ///< A door or a goal.
    Deadly,
};

/// A place on a moving platform's round. They lie half a cell apart at most, and at each corner of its path.
struct Stop {
    int platform = none;
    int index = 0;
    Deck deck;
};

/// The world as the search for jumps sees it in one mode. It is for one thread.
class SideScene {
public:
    /// `sought` is a cell that counts as a mark.
    SideScene(const World& searched, const ItemRoles& roles, const Modes& modes, int mode, std::optional<Spot> sought);

    [[nodiscard]] CellKind kindOf(Spot spot) const;
    /// As if no cell were sought.
    [[nodiscard]] CellKind ownKindOf(Spot spot) const;
    /// For a cell that is counted in a level, and may lie past its edge.
    [[nodiscard]] CellKind kindOf(int level, Point cell) const
    {
        return kindOf(world.locate(level, cell).value_or(Spot{level, cell}));
    }
    [[nodiscard]] bool isLock(int level, Point cell) const;
    [[nodiscard]] const Speeds& speedsOf(int level) const { return m_speeds[level]; }
    [[nodiscard]] Obstacles obstaclesIn(int level) const;
    /// Whether a jump goes on over an edge just as it began.
    [[nodiscard]] bool areAlike(int level, int other) const;

    /// The ticks of a platform's stops, rising from 0.
    [[nodiscard]] const std::vector<int>& stopTicksOf(int level, int platform) const;
    /// Those on which his centre would be in a cell.
    [[nodiscard]] std::span<const Stop> stopsAt(Spot spot) const;
    /// A platform, and those near it that keep step with it.
    [[nodiscard]] const std::vector<int>& companionsOf(int level, int platform) const;

    /// Of all that bears on a move within some cells.
    [[nodiscard]] std::uint64_t hashOf(int level, const Box& cells) const;

    const World& world;
    const Ledger ledger;
    const bool allOpen;

private:
    struct Triggered {
        CellKind kind = CellKind::Plain;
        std::uint64_t hash = 0;
    };
    struct Fleet {
        std::vector<std::vector<int>> ticks;
        std::vector<std::vector<int>> companions;
        SearchMap<Spot, std::vector<Stop>> stops;
    };

    [[nodiscard]] Triggered triggersOf(Spot spot) const;
    [[nodiscard]] CellKind kindOf(int level, const Trigger& trigger) const;
    [[nodiscard]] const Fleet& fleetOf(int level) const;
    [[nodiscard]] std::uint64_t hashOfLevel(int index) const;
    [[nodiscard]] std::uint64_t hashOfCell(Spot spot) const;

    const ItemRoles& m_roles;
    const Modes& m_modes;
    std::optional<Spot> m_sought;
    std::vector<Speeds> m_speeds;
    mutable std::vector<std::uint64_t> m_levelHashes;
    mutable SearchMap<Spot, Triggered> m_triggered;
    mutable std::unordered_map<int, Fleet> m_fleets;
};

} // namespace tilestride
