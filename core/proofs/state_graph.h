#pragma once

#include "core/proofs/pockets.h"
#include "core/proofs/reach.h"

namespace tilestride {

/// The states of a run in which no block has moved: a zone and a ledger each. It grows as it is asked.
class StateGraph {
public:
    struct Edge {
        int to = none;       ///< A state. None if the run ends.
        bool wins = false;   ///< With `to` as well, that is where he would go on if he lacked what finishing needs.
        bool usesUp = false; ///< Something is gone after it, so it cannot be taken back.
        const ZoneGraph::Step* step = nullptr; ///< Null for one that takes all of the zone's loot, or seeks the target.
        const std::vector<Port>* way = nullptr; ///< The pushes that it begins with that step.
        Spot entered;                           ///< By its last step.
    };
    struct State {
        int zone = none;
        int ledger = none;
        bool expanded = false;
        bool complete = true; ///< No search for its edges ran out of budget.
        std::vector<Edge> edges;
        std::vector<std::pair<int, std::shared_ptr<const RoomOutcomes>>> rooms; ///< With their levels.
    };

    /// With a target, getting there wins, and finishing is a dead end.
    StateGraph(const SearchGround& ground, ZoneGraph::Folding folding, const Terms& terms = proofTerms,
               std::optional<Spot> target = std::nullopt);

    /// Where nothing is folded, he takes from pockets only what a lock has use for. This makes him take for goals too.
    void takeWhatGoalsNeed() { m_takesForGoals = true; }

    [[nodiscard]] int stateOf(const Stance& stance, Ledger ledger);
    [[nodiscard]] const State& operator[](int state) const { return m_states[state]; }
    [[nodiscard]] const std::vector<Edge>& edgesOf(int state);
    [[nodiscard]] const Ledger& ledgerOf(int state) const { return m_ledgers[m_states[state].ledger]; }
    /// Any place in the state's zone.
    [[nodiscard]] const Stance& stanceOf(int state) const;
    [[nodiscard]] int count() const { return static_cast<int>(m_states.size()); }

    /// Whether two states are in one zone with every switch set alike.
    [[nodiscard]] bool standAlike(int state, int other) const;
    void addLegs(Itinerary& itinerary, int from, const Edge& edge) const;
    /// Adds what he can enter in a state that has been expanded. `zonesAdded` saves doing so twice for a zone.
    void addReach(Reach& reach, int state, std::set<int>& zonesAdded) const;

    [[nodiscard]] ZoneGraph& zones() { return m_zones; }
    [[nodiscard]] const SearchGround& ground() const { return m_ground; }
    [[nodiscard]] const Terms& terms() const { return m_terms; }

private:
    /// Of the pockets that give the same, one is as good as another. `kindsTaken` has what he takes from this state.
    [[nodiscard]] bool isPointless(int state, const ZoneGraph::Step& step, std::set<Amounts>& kindsTaken);
    /// Whether a move only takes loot that he has no use for, and ends where he can get to anyway.
    [[nodiscard]] bool isPointlessMove(int state, const ZoneGraph::Step& step);
    [[nodiscard]] bool isWanted(const Rule& loot, const Ledger& ledger) const;
    [[nodiscard]] int zoneOf(const Stance& stance, const Ledger& ledger);
    [[nodiscard]] int findOrAdd(int zone, int ledger);
    void addLootEdge(int state);
    void addRoomEdges(int state, const ZoneGraph::Step& push);
    /// Takes the edge's step or its way. It adds nothing if the rules do not allow that.
    void addEdge(int state, Edge edge);
    [[nodiscard]] std::optional<StepResult> follow(const Edge& edge, Stance& stance, const Terms& terms);
    void arriveIn(int state, Edge& edge, int zone);

    const SearchGround& m_ground;
    Terms m_terms;
    ZoneGraph m_zones;
    Pockets m_pockets;
    bool m_takesForGoals = false;
    LedgerPool m_ledgers;
    Ledger m_scratch;
    std::deque<State> m_states;
    SearchMap<std::uint64_t, int> m_numbers;
};

} // namespace tilestride
