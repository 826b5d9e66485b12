#pragma once

#include "core/proofs/search_ground.h"

namespace tilestride {

/// A *pocket* is loot of one kind that lies within one region, so that taking it opens no way.
class Pockets {
public:
    struct Pocket {
        int region = none;
        const Rule* rule = nullptr;
        bool isOneCell = true;
    };

    Pockets(const SearchGround& ground, std::optional<Spot> target) : m_ground(ground), m_target(target) {}

    /// Nothing, if the cell is in none. The target never is.
    [[nodiscard]] std::optional<Pocket> pocketAt(Spot spot);

private:
    const SearchGround& m_ground;
    std::optional<Spot> m_target;
    SearchMap<Spot, std::optional<Pocket>> m_known;
};

} // namespace tilestride
