#pragma once

#include "core/proofs/item_roles.h"
#include "core/proofs/nooks.h"
#include "core/proofs/search_cache.h"
#include "core/proofs/terraces.h"

namespace tilestride {

/// What all searches of one world share. It is for one thread.
class SearchGround {
public:
    SearchGround(const World& searched, SearchCache& searchCache, SearchLimits searchLimits)
        : world(searched), roles(searched), limits(std::move(searchLimits)), modes(searched), nooks(searched),
          cache(searchCache), m_findings(searched.levelCount())
    {
    }

    [[nodiscard]] LevelFindings& findingsOf(int level) const;
    [[nodiscard]] const Regions& regionsOf(int level) const { return findingsOf(level).regions; }

    [[nodiscard]] std::shared_ptr<const Regions> sharedRegionsOf(int level) const
    {
        const Regions& regions = regionsOf(level);
        return {m_findings[level], &regions};
    }

    /// The same for all cells on which coming back to life is as good, and for all where nothing kills.
    [[nodiscard]] Point usualRespawn(int level, Point respawn) const;

    /// Whether a cell has loot, and nothing else that matters.
    [[nodiscard]] bool holdsLoot(Spot spot) const;

    /// `sought` is a cell that moves are to tell of. Only one in a platformer counts.
    [[nodiscard]] Terraces& terracesOf(int mode, std::optional<Spot> sought = std::nullopt) const;
    /// Whether any move that has been found so far needs finer timing than a person has.
    [[nodiscard]] bool hasTightMoves() const;

    /// Takes a leg's step, from where that begins. Nothing, if the rules do not allow it.
    std::optional<StepResult> takeLeg(const Leg& leg, Stance& stance, Ledger& ledger, const Terms& terms) const;
    /// The only leg that he can take from the middle of a move, to which takeLeg() has brought him.
    [[nodiscard]] Leg legFromMidway(const Stance& stance) const;

    const World& world;
    const ItemRoles roles;
    const SearchLimits limits;
    mutable Modes modes;
    mutable Nooks nooks;
    SearchCache& cache;

private:
    mutable std::map<std::pair<int, std::optional<Spot>>, Terraces> m_terraces;
    mutable SearchMap<std::uint64_t, std::pair<MovePtr, int>> m_midways; ///< By perch.
    mutable std::int64_t m_ticksPlayed = 0;
    mutable std::vector<std::shared_ptr<LevelFindings>> m_findings;
};

} // namespace tilestride
