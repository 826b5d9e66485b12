#pragma once

#include "core/proofs/zone_graph.h"

#include <set>

namespace tilestride {

/// Cells that the hero can get to. It keeps what it needs of the searches, so it may outlive them.
class Reach {
public:
    /// Its cells.
    void addFloor(const ZoneGraph& graph, int node);
    /// Those, and the doors and goals that he enters from them whatever he has.
    void addNode(const ZoneGraph& graph, int node);
    void addCell(Spot spot) { m_levels[spot.level].cells.insert(spot.cell); }
    void addRoom(int level, const std::shared_ptr<const RoomOutcomes>& room);

    [[nodiscard]] bool contains(Spot spot) const;
    [[nodiscard]] bool hasLevel(int level) const { return m_levels.contains(level); }

private:
    struct InLevel {
        std::shared_ptr<const Regions> regions;
        std::vector<bool> hasRegion;
        std::set<Point> cells;
        std::optional<CellSet> flown;
        std::set<std::shared_ptr<const CellSet>> sets;
    };

    void addMoves(const ZoneGraph& graph, const ZoneGraph::Node& node, std::vector<Spot> Outlook::*cells);

    std::unordered_map<int, InLevel> m_levels;
};

} // namespace tilestride
