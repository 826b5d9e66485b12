#pragma once

#include "core/proofs/proof.h"

namespace tilestride {

/// A move that needs finer timing than a person has, and that he cannot do without.
struct TightSpot {
    MovePtr move;
    std::optional<Spot> leadsTo; ///< One of the wanted cells. None for finishing.
};

/// Proves again without such moves, and looks for them on the ways to what is then lost: finishing, or any of `wanted`.
[[nodiscard]] std::vector<TightSpot> findTightSpots(const SearchGround& ground, const Proof& proof,
                                                    const std::vector<std::vector<Spot>>& wanted);

} // namespace tilestride
