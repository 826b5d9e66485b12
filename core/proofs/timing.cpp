#include "core/proofs/timing.h"

#include "core/proofs/route_search.h"
#include "core/proofs/strides.h"

namespace tilestride {

std::vector<TightSpot> findTightSpots(const SearchGround& ground, const Proof& proof,
                                      const std::vector<std::vector<Spot>>& wanted)
{
    constexpr std::size_t mostWays = 20;
    if (!ground.hasTightMoves())
        return {};
    SearchLimits limits = ground.limits;
    limits.onlyEasy = true;
    const SearchGround easyGround(ground.world, ground.cache, limits);
    ZoneGraph open(easyGround, ZoneGraph::Folding::All);
    const Proof easy = prove(open, proof.start, proof.fate == Fate::Wins);
    std::vector<std::optional<Spot>> lost;
    if (proof.fate == Fate::Wins && easy.fate == Fate::Loses)
        lost.emplace_back();
    for (const std::vector<Spot>& cells :
         easy.reachComplete ? std::span(wanted) : std::span<const std::vector<Spot>>()) {
        const auto reached = std::ranges::find_if(cells, [&](Spot cell) { return proof.reach.contains(cell); });
        if (reached != cells.end() && lost.size() < mostWays &&
            std::ranges::none_of(cells, [&](Spot cell) { return easy.reach.contains(cell); }))
            lost.emplace_back(*reached);
    }
    std::vector<TightSpot> found;
    for (const std::optional<Spot>& target : lost) {
        const std::optional<Itinerary> way = searchItinerary(ground, proof.start, target);
        std::vector<MovePtr> tight;
        for (const Stride& stride :
             (way ? stridesOf(ground, proof.start, *way, target) : std::nullopt).value_or(std::vector<Stride>()))
            if (stride.leg.move && stride.leg.hop == 0 && stride.leg.move->isTight())
                tight.push_back(stride.leg.move);
        // The way may take a tight short cut where an easy one exists.
        const auto hasEasyWayRound = [&](const MovePtr& move) {
            return move->landing && easy.reach.contains(move->landing->spot);
        };
        if (!std::ranges::all_of(tight, hasEasyWayRound))
            std::erase_if(tight, hasEasyWayRound);
        for (const MovePtr& move : tight) {
            const auto isBeside = [&](const TightSpot& other) {
                const Spot from = other.move->from.spot;
                return from.level == move->from.spot.level && (from.cell - move->from.spot.cell).manhattanLength() <= 2;
            };
            if (std::ranges::none_of(found, isBeside))
                found.push_back({move, target});
        }
    }
    return found;
}

} // namespace tilestride
