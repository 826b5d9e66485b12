#pragma once

#include "core/proofs/search_ground.h"

namespace tilestride {

struct RoomQuestion {
    Stance from;
    const Ledger& ledger; ///< Its blocks are all home.
    /// The first step, if it pushes a block from over an edge.
    std::optional<Port> over;
    bool takesLoot = false;
    Terms terms;
    std::optional<Spot> target;
};

/// Searches the pushes in one level. It first finds what the hero could do there if no block were in his way, and stops
/// once he has done all of that for real. When only what plates open is left, it drops the dead positions.
[[nodiscard]] std::shared_ptr<const RoomOutcomes> searchRoom(const SearchGround& ground, const RoomQuestion& question);

} // namespace tilestride
