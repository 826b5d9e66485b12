#include "core/proofs/search_cache.h"

namespace tilestride {

std::shared_ptr<LevelFindings> SearchCache::findingsOf(const World& world, int level)
{
    Entry entry{{world.levels()[level]}};
    if (!world[level].blocks.empty()) { // Regions alone depend on no other level.
        for (const int neighbour : world.neighboursOf(level))
            entry.levels.push_back(world.levels()[neighbour]);
        for (const Rule& rule : world[level].rules)
            entry.doorsLead.push_back(rule.exit && world.arrivalOf(*rule.exit));
    }
    {
        const std::lock_guard lock(m_mutex);
        const auto known = m_entries.find(world[level].id);
        if (known != m_entries.end() && known->second.levels == entry.levels &&
            known->second.doorsLead == entry.doorsLead)
            return known->second.findings;
    }
    entry.findings = std::make_shared<LevelFindings>(world[level]);
    const std::lock_guard lock(m_mutex);
    return (m_entries[world[level].id] = std::move(entry)).findings;
}

void SearchCache::keepOnly(const World& world)
{
    moves.age();
    const std::lock_guard lock(m_mutex);
    std::erase_if(m_entries, [&](const auto& entry) { return world.levelWithId(entry.first) == none; });
}

} // namespace tilestride
