#pragma once

#include "core/proofs/search_ground.h"

#include <deque>

namespace tilestride {

/// The world as far as it does not depend on what the hero has. A *node* is a region or a cell that stands alone, and a
/// *zone* is nodes among which he can always go to and fro, also through doors. It grows as it is asked.
class ZoneGraph {
public:
    enum class Folding {
        Nothing, ///< Every step onto something that matters is left to the search.
        Loot,    ///< Loot is walked over, and listed with its zone.
        All,     ///< Every lock is open, there are no blocks, and dying leads nowhere.
    };

    struct Step {
        int node = none;
        Port port; ///< With no direction, a jump to its cell.
        Spot entered;
        int to = none; ///< A node, if the step goes the same way whatever he has.
        bool dies = false;
        bool wins = false; ///< Only known where all is folded.
    };
    struct Node {
        Stance stance;
        int region = none;
        int zone = none;
        std::vector<Step> steps;
        std::shared_ptr<const Exploration> jumps; ///< In a platformer.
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

    [[nodiscard]] int nodeOf(const Stance& stance);
    [[nodiscard]] int zoneOf(const Stance& stance) { return m_nodes[nodeOf(stance)].zone; }
    [[nodiscard]] const Node& node(int index) const { return m_nodes[index]; }
    [[nodiscard]] const Zone& zone(int index) const { return m_zones[index]; }
    [[nodiscard]] int nodeCount() const { return static_cast<int>(m_nodes.size()); }
    [[nodiscard]] int zoneCount() const { return static_cast<int>(m_zones.size()); }
    [[nodiscard]] Folding folding() const { return m_folding; }
    [[nodiscard]] const SearchGround& ground() const { return m_ground; }
    [[nodiscard]] const std::optional<Spot>& target() const { return m_target; }

    [[nodiscard]] Leg legOf(const Step& step) const;

private:
    [[nodiscard]] int findOrAdd(Stance stance);
    void addSteps(int node);
    void addStep(int node, Port port);
    void addJumps(int node);
    [[nodiscard]] bool isFixed(Spot spot) const;
    [[nodiscard]] bool goesTheSameWay(const Step& step, const Stance& after, Happening happening) const;
    void formZones(int firstNode);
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

/// Takes a leg's step, from where that begins.
std::optional<StepResult> takeLeg(const World& world, const Leg& leg, Stance& stance, Ledger& ledger,
                                  const Terms& terms);

} // namespace tilestride
