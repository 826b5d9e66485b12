#pragma once

#include "core/proofs/search_ground.h"

#include <deque>

namespace tilestride {

/// The world as far as it does not depend on what the hero has. A *node* is a region, a terrace or a place that stands
/// alone, in one mode. A *zone* is nodes among which he can always go to and fro, also through doors. It grows as it is
/// asked.
class ZoneGraph {
public:
    enum class Folding {
        Nothing, ///< Every step onto something that matters is left to the search.
        Loot,    ///< Loot is walked over, and listed with its zone.
        All,     ///< Every lock is open, there are no blocks, and dying leads nowhere.
    };

    struct Step {
        int node = none;
        Port port;
        MovePtr move; ///< Instead of a port, as in Leg.
        int hop = 0;
        Spot entered;
        int to = none; ///< A node, if the step goes the same way whatever he has.
        bool dies = false;
        bool wins = false; ///< Only known where all is folded.

        /// Whether it is a move that sets nothing off. `entered` is then where he lands.
        [[nodiscard]] bool isUnmarked() const { return move && move->marks.empty(); }
    };
    struct Node {
        Stance stance;
        int region = none;
        int mode = 0;
        int terrace = none;
        int zone = none;
        std::vector<Step> steps;
    };
    struct Zone {
        std::vector<int> nodes;
        std::vector<Step> steps;                ///< Those that lead out of it, or depend on what he has.
        std::vector<std::pair<int, Step>> loot; ///< Things, and the steps that take them.
        std::vector<Step> pushes;               ///< One for each place from which he can push.
        std::optional<Leg> toTarget;
        bool complete = true; ///< No search for its jumps ran out of budget.
    };

    ZoneGraph(const SearchGround& ground, Folding folding, std::optional<Spot> target = std::nullopt);

    /// Where all is folded, the mode is always the open one.
    [[nodiscard]] int nodeOf(const Stance& stance, int mode = 0);
    /// Also where all is folded, which otherwise means the open mode.
    [[nodiscard]] int nodeInMode(const Stance& stance, int mode);
    [[nodiscard]] int zoneOf(const Stance& stance, int mode = 0) { return m_nodes[nodeOf(stance, mode)].zone; }
    [[nodiscard]] const Node& node(int index) const { return m_nodes[index]; }
    [[nodiscard]] const Zone& zone(int index) const { return m_zones[index]; }
    [[nodiscard]] int nodeCount() const { return static_cast<int>(m_nodes.size()); }
    [[nodiscard]] int zoneCount() const { return static_cast<int>(m_zones.size()); }
    [[nodiscard]] Folding folding() const { return m_folding; }
    [[nodiscard]] const SearchGround& ground() const { return m_ground; }
    [[nodiscard]] const std::optional<Spot>& target() const { return m_target; }

    [[nodiscard]] Terraces& terracesOf(int mode) const { return m_ground.terracesOf(mode, m_target); }
    [[nodiscard]] Leg legOf(const Step& step) const;

private:
    [[nodiscard]] int findOrAdd(Stance stance, int mode);
    void addSteps(int index);
    void addSteps(int node, Port port);
    void addStep(int node, const MovePtr& move, int hop = 0);
    void addStep(Step step);
    [[nodiscard]] bool isFixed(Spot spot) const;
    [[nodiscard]] bool goesTheSameWay(const Step& step, const Stance& after, Happening happening) const;
    void formZones(int firstNode);
    [[nodiscard]] bool holdsTarget(const Node& node) const;
    void describeZone(int index);

    const SearchGround& m_ground;
    const World& m_world;
    Folding m_folding;
    std::optional<Spot> m_target;
    Ledger m_scratch;
    std::deque<Node> m_nodes;
    std::deque<Zone> m_zones;
    SearchMap<Stance, int> m_numbers;
};

} // namespace tilestride
