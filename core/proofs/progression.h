#pragma once

#include "core/proofs/proof.h"

namespace tilestride {

/// A part of the world that opens at once.
struct Opening {
    Amounts needs;            ///< Empty for the part that is open at first.
    std::optional<Spot> lock; ///< The first that he passes with them, or where he finds an ability.
    bool spends = false;
    Reach reach;
    std::vector<int> found; ///< The items that he finds there.
    bool isInstead = false; ///< He can pay for it only if he has not paid for an earlier one.
};

/// One order in which the world can open: he uses each ability that he has found, and then, of the locks that he
/// has met, opens the first that he can.
[[nodiscard]] std::vector<Opening> findOpenings(ZoneGraph& open, const Proof& proof);

/// For each item, whether he can finish without ever having it.
[[nodiscard]] std::vector<Fate> fatesWithoutItems(const SearchGround& ground, const Proof& proof);

} // namespace tilestride
