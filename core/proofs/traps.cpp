#include "core/proofs/traps.h"

#include "core/proofs/flight.h"

namespace tilestride {

std::vector<Spot> findTraps(ZoneGraph& open, const std::vector<Spot>& entries)
{
    const World& world = open.ground().world;
    const Terraces& terraces = open.terracesOf(open.ground().modes.openMode());
    std::vector<int> homes;
    FlightLog log{[&](const Flight&, const std::optional<Foothold>& landing) {
        if (landing)
            homes.push_back(
                open.zoneOf({.level = landing->spot.level, .cell = landing->spot.cell, .perch = landing->perch}));
    }};
    for (const Spot entry : entries)
        if (world[entry.level].isSideOn())
            Flight(terraces.scene, Foothold{entry}).finish(0, log);
    std::vector<bool> escapes(open.zoneCount());
    for (const int home : homes)
        escapes[home] = true;
    std::vector<Spot> traps;
    for (int index = 0; index < open.zoneCount(); ++index) { // A zone comes after all that it leads to.
        const ZoneGraph::Zone& zone = open.zone(index);
        const auto isWayOut = [&](const ZoneGraph::Step& step) {
            return step.to == none || step.wins || escapes[open.node(step.to).zone] ||
                   open.node(step.to).stance.level != open.node(step.node).stance.level ||
                   world[step.entered.level].exitAt(step.entered.cell);
        };
        escapes[index] = escapes[index] || !zone.complete || std::ranges::any_of(zone.nodes, [&](int node) {
                             const CompiledLevel& level = world[open.node(node).stance.level];
                             return !level.isSideOn() || std::ranges::any_of(open.node(node).steps, isWayOut);
                         });
        for (const int node : escapes[index] ? std::span<const int>() : zone.nodes)
            if (const int terrace = open.node(node).terrace; terrace != none)
                for (const int place : terraces[terrace].places)
                    if (const Foothold foothold = terraces.place(place).foothold; foothold.hold() == Hold::Stand)
                        traps.push_back(foothold.spot);
    }
    return traps;
}

} // namespace tilestride
