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
    addMoves(graph, record, &Outlook::entered);
}

void Reach::addMoves(const ZoneGraph& graph, const ZoneGraph::Node& node, std::vector<Spot> Outlook::*cells)
{
    if (node.terrace == none)
        return;
    const Terraces& terraces = graph.terracesOf(node.mode);
    int level = none;
    CellSet* flown = nullptr;
    for (const int place : terraces[node.terrace].places) {
        for (const auto& outlook : terraces.place(place).outlooks) {
            for (const Spot spot : *outlook.*cells) {
                if (std::exchange(level, spot.level) != spot.level) {
                    std::optional<CellSet>& set = m_levels[level].flown;
                    flown = set ? &*set : &set.emplace(graph.ground().world[level].size);
                }
                flown->insert(spot.cell);
            }
        }
    }
}

void Reach::addNode(const ZoneGraph& graph, int node)
{
    addFloor(graph, node);
    addMoves(graph, graph.node(node), &Outlook::enteredBeyond);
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
    return (region != none && level.hasRegion[region]) || (level.flown && level.flown->contains(spot.cell)) ||
           level.cells.contains(spot.cell) ||
           std::ranges::any_of(level.sets, [&](const auto& set) { return set->contains(spot.cell); });
}

} // namespace tilestride
