#pragma once

#include "core/proofs/moves.h"

#include <tsl/robin_map.h>

namespace tilestride {

/// The terms on which the proofs ask the rules.
inline constexpr Terms proofTerms{.stillMobsKill = true};

/// A step that matters. The hero gets to where it begins by steps that do not.
struct Leg {
    Stance from;
    Direction direction = Direction::None; ///< None if he only has to get there.
    MovePtr move;         ///< Instead of a direction. The leg is one mark of it, or the whole of one that has none.
    int hop = 0;          ///< Which mark.
    int pickup = none;    ///< The thing that it is for. It is left out if that is gone by then.
    bool mayLoot = false; ///< On the way he may take what can only help him.
};
using Itinerary = std::vector<Leg>;

struct SearchHash {
    std::size_t operator()(Spot spot) const { return hashOf(spot.level, spot.cell.x, spot.cell.y); }
    std::size_t operator()(const Stance& stance) const
    {
        return hashOf((*this)(stance.spot()) + static_cast<int>(stance.carried) + mixed(stance.perch), stance.respawn.x,
                      stance.respawn.y);
    }
    std::size_t operator()(std::uint64_t key) const { return mixed(key); }
    /// Blocks do not count.
    std::size_t operator()(const Ledger& ledger) const
    {
        constexpr std::uint64_t odd = 0x9e3779b97f4a7c15ULL;
        std::uint64_t hash = 0;
        for (const int count : ledger.items)
            hash = (hash + count) * odd + 1;
        for (const std::uint64_t bits : ledger.gone)
            hash = mixed(hash + bits);
        return mixed(hash);
    }
};

template <typename Key, typename Value>
using SearchMap = tsl::robin_map<Key, Value, SearchHash>;

/// Gives equal ledgers one number.
class LedgerPool {
public:
    int numberOf(const Ledger& ledger)
    {
        const auto [known, isNew] = m_numbers.try_emplace(ledger, static_cast<int>(m_ledgers.size()));
        if (isNew)
            m_ledgers.push_back(&known->first);
        return known->second;
    }
    [[nodiscard]] const Ledger& operator[](int number) const { return *m_ledgers[number]; }

private:
    std::unordered_map<Ledger, int, SearchHash> m_numbers;
    std::vector<const Ledger*> m_ledgers;
};

} // namespace tilestride
