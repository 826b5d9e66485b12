#include "core/proofs/reach.h"

namespace tilestride {

void Reach::addFloor(const ZoneGraph& graph, int node)
{
    const ZoneGraph::Node& record = graph.node(node);
    InLevel& level = m_levels[record.stance.level];
    if (record.region == none) {
        level.cells.insert(record.stance.cell);
    } else {
        level.regions = graph.ground().sharedRegionsOf(record.stance.level);
        level.hasRegion.resize(level.regions->count());
        level.hasRegion[record.region] = true;
    }
    if (record.jumps)
        level.sets.emplace(record.jumps, &record.jumps->entered);
}

void Reach::addNode(const ZoneGraph& graph, int node)
{
    addFloor(graph, node);
    for (const ZoneGraph::Step& step : graph.node(node).steps)
        if (!step.dies &&
            (step.wins || (step.to != none && graph.ground().world[step.entered.level].exitAt(step.entered.cell))))
            addCell(step.entered);
}

void Reach::addRoom(int level, const std::shared_ptr<const RoomOutcomes>& room)
{
    m_levels[level].sets.emplace(room, &room->entered);
}

bool Reach::contains(Spot spot) const
{
    const auto found = m_levels.find(spot.level);
    if (found == m_levels.end())
        return false;
    const InLevel& level = found->second;
    const int region = level.regions ? level.regions->regionAt(spot.cell) : none;
    return (region != none && level.hasRegion[region]) || level.cells.contains(spot.cell) ||
           std::ranges::any_of(level.sets, [&](const auto& set) { return set->contains(spot.cell); });
}

} // namespace tilestride
