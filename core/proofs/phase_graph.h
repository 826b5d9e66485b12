#pragma once

#include "core/proofs/state_graph.h"

namespace tilestride {

enum class Fate { Unknown, Wins, Loses };

/// An edge of a state.
struct EdgeRef {
    int state = none;
    int edge = none;
};

/// Groups the states into *phases*: those among which the hero can go to and fro. Each way out of a phase is a step of
/// no return, so phases never form a ring. Where loot is folded, he first takes all that is harmless and lets him come
/// back, which changes nothing about whether he can finish.
class PhaseGraph {
public:
    struct Phase {
        std::vector<int> states;
        std::vector<EdgeRef> exits;
        std::optional<EdgeRef> win;
        EdgeRef onward; ///< Once its fate is known to be a win: an exit that leads there.
        bool complete = true;
    };

    PhaseGraph(const SearchGround& ground, ZoneGraph::Folding folding, const Terms& terms = proofTerms,
               std::optional<Spot> target = std::nullopt);

    /// `none` if the budget has run out.
    [[nodiscard]] int phaseOf(int state);
    [[nodiscard]] const Phase& operator[](int phase) const { return m_phases[phase]; }
    [[nodiscard]] const StateGraph::Edge& edge(EdgeRef edge) const { return states[edge.state].edges[edge.edge]; }
    [[nodiscard]] Fate fateOf(int state);

    /// Whether an edge only uses up what is harmless, and he can then get back to where he stood.
    [[nodiscard]] bool isHarmless(EdgeRef ref);
    /// Whether he has taken anything of his own accord, or gone on past a finish.
    [[nodiscard]] bool hasAssumedAnything() const { return m_assumed; }

    /// Adds the way from a state to an edge of its phase, and that edge. Returns false if he must finish on the way.
    bool addWay(Itinerary& itinerary, int state, EdgeRef last);
    /// From a state whose fate is to win.
    [[nodiscard]] Itinerary wayToWin(int state);

    /// In states.
    void setBudget(std::int64_t budget) { m_budget = budget; }
    [[nodiscard]] bool hasBudget() const;

    StateGraph states;

private:
    struct Notes {
        int phase = none;
        EdgeRef shortcut; ///< A harmless edge that he can get to and back from, and takes at once.
        int visit = 0;
        int order = 0; ///< In that visit.
    };

    [[nodiscard]] Notes& notesOf(int state);
    /// The states that he can go to and come back from, among the `most` nearest. Sets `whole` if there are no others.
    [[nodiscard]] std::vector<int> roundTripsFrom(int state, std::size_t most, bool& whole);
    void settle(int state);
    /// Returns whether he can do so without finishing.
    bool addWalk(Itinerary& itinerary, int from, EdgeRef last);

    std::deque<Notes> m_notes;
    std::deque<Phase> m_phases;
    std::vector<std::optional<Fate>> m_fates; ///< By phase.
    bool m_greedy;
    bool m_assumed = false;
    int m_visit = 0;
    std::int64_t m_work = 0;
    std::int64_t m_budget;
};

} // namespace tilestride
