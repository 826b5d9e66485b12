#pragma once

#include "core/proofs/cell_set.h"
#include "core/proofs/move_cache.h"
#include "core/proofs/regions.h"
#include "core/proofs/search_limits.h"

#include <map>
#include <mutex>

namespace tilestride {

/// What pushing blocks in one level can lead to.
struct RoomOutcomes {
    std::vector<std::vector<Port>> ways; ///< Each ends with a step that leaves, kills or finishes.
    std::optional<std::vector<Port>> toTarget;
    CellSet entered;
    bool complete = false;
};

/// What the searches have found out about one compiled level. Threads may share it.
class LevelFindings {
public:
    using Key = std::vector<std::int64_t>;

    explicit LevelFindings(const CompiledLevel& level) : regions(level) {}

    /// `search` is only called for a new key. What it finds once it has been told to stop is not kept.
    template <typename Search>
    std::shared_ptr<const RoomOutcomes> recall(Key key, const SearchLimits& limits, Search search)
    {
        key.push_back(limits.states);
        if (const std::lock_guard lock(m_mutex); m_rooms.contains(key))
            return m_rooms[key];
        auto found = std::make_shared<const RoomOutcomes>(search());
        if (const std::lock_guard lock(m_mutex); !limits.stop.isRequested())
            m_rooms[key] = found;
        return found;
    }

    const Regions regions;

private:
    std::mutex m_mutex;
    std::map<Key, std::shared_ptr<const RoomOutcomes>> m_rooms;
};

/// Keeps each level's findings until the level changes, or what its doors and edges lead to. Threads may share it.
class SearchCache {
public:
    [[nodiscard]] std::shared_ptr<LevelFindings> findingsOf(const World& world, int level);
    /// Forgets the levels that a world no longer has.
    void keepOnly(const World& world);

    MoveCache moves;

private:
    struct Entry {
        World::Levels levels; ///< The level, and its neighbours.
        std::vector<bool> doorsLead;
        std::shared_ptr<LevelFindings> findings;
    };

    std::mutex m_mutex;
    std::unordered_map<std::uint64_t, Entry> m_entries;
};

} // namespace tilestride
