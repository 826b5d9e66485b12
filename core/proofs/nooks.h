#pragma once

#include "core/proofs/itinerary.h"
#include "core/runtime/state.h"

namespace tilestride {

/// Seen from above, a *nook* is a part of a cell within which the hero's centre can go everywhere. Only a cell with a
/// shape has other than one. They are worked out to a 32nd of a cell. It is for one thread.
class Nooks {
public:
    explicit Nooks(const World& world) : m_world(world) {}

    /// Whether a step has to be made by these moves, since it enters or leaves a cell with a shape.
    [[nodiscard]] bool isNeededFor(Spot from, Direction direction) const;
    /// One for each nook of the next cell that he can get into.
    [[nodiscard]] std::vector<MovePtr> movesFrom(Foothold from, Direction direction);
    /// The inputs with which a real run makes such a move. In a cell without a shape he goes on to the middle.
    [[nodiscard]] std::optional<std::vector<std::uint8_t>> inputsFor(const GameState& state, const Move& move);

private:
    static constexpr int side = 32;
    using Rows = std::array<std::uint32_t, side>; ///< A bit for each place of his centre.

    [[nodiscard]] const std::vector<Rows>& nooksOf(Spot spot);
    [[nodiscard]] Rows freePlacesIn(Spot spot) const;
    [[nodiscard]] std::uint64_t perchAt(Spot spot, Point position);

    const World& m_world;
    std::unordered_map<Spot, std::vector<Rows>, SearchHash> m_known;
};

} // namespace tilestride
