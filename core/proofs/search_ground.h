#pragma once

#include "core/proofs/item_roles.h"
#include "core/proofs/search_cache.h"

namespace tilestride {

/// What all searches of one world share. It is for one thread.
class SearchGround {
public:
    SearchGround(const World& searched, SearchCache& cache, SearchLimits searchLimits)
        : world(searched), roles(searched), limits(std::move(searchLimits)), m_cache(cache),
          m_findings(searched.levelCount())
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

    /// A platformer level that holds items, locks or blocks is not searched.
    [[nodiscard]] bool searchesJumpsIn(int level) const;
    [[nodiscard]] std::shared_ptr<const Exploration> jumpsFrom(Spot from,
                                                               std::optional<Point> target = std::nullopt) const;

    const World& world;
    const ItemRoles roles;
    const SearchLimits limits;

private:
    SearchCache& m_cache;
    mutable std::vector<std::shared_ptr<LevelFindings>> m_findings;
};

} // namespace tilestride
