#include "core/proofs/phase_graph.h"

#include "core/base/progress.h"

#include <bit>
#include <ranges>

namespace tilestride {
namespace {

/// Looking at a state again costs this many times less than making it.
constexpr int looksInAState = 16;

} // namespace

PhaseGraph::PhaseGraph(const SearchGround& ground, ZoneGraph::Folding folding, const Terms& terms,
                       std::optional<Spot> target)
    : states(ground, folding, terms, target), m_greedy(folding == ZoneGraph::Folding::Loot),
      m_budget(ground.limits.states / 4)
{
}

bool PhaseGraph::hasBudget() const
{
    return states.count() + m_work / looksInAState <= m_budget && !states.ground().limits.stop.isRequested();
}

PhaseGraph::Notes& PhaseGraph::notesOf(int state)
{
    if (state >= std::ssize(m_notes))
        m_notes.resize(states.count());
    return m_notes[state];
}

std::vector<int> PhaseGraph::roundTripsFrom(int state, std::size_t most, bool& whole)
{
    std::vector<int> found{state};
    std::vector<std::pair<int, int>> steps; // To a found state, from a found state.
    notesOf(state).visit = ++m_visit;
    notesOf(state).order = 0;
    std::size_t expanded = 0;
    for (; expanded < found.size() && expanded < most && hasBudget(); ++expanded, ++m_work) {
        for (const StateGraph::Edge& edge : states.edgesOf(found[expanded])) {
            if (edge.to == none || edge.usesUp)
                continue;
            Notes& notes = notesOf(edge.to);
            if (notes.phase != none)
                continue;
            if (std::exchange(notes.visit, m_visit) != m_visit) {
                notes.order = static_cast<int>(found.size());
                found.push_back(edge.to);
            }
            steps.emplace_back(notes.order, expanded);
        }
    }
    whole = expanded == found.size();
    std::ranges::sort(steps);
    std::vector<bool> returns(found.size());
    std::vector<int> back{0};
    returns[0] = true;
    for (std::size_t next = 0; next < back.size(); ++next)
        for (auto step = std::ranges::lower_bound(steps, std::pair(back[next], 0));
             step != steps.end() && step->first == back[next]; ++step)
            if (!returns[step->second]) {
                returns[step->second] = true;
                back.push_back(step->second);
            }
    std::ranges::sort(back);
    for (int& each : back)
        each = found[each];
    return expanded == 0 ? std::vector<int>() : back;
}

bool PhaseGraph::isHarmless(EdgeRef ref)
{
    const StateGraph::Edge taken = edge(ref);
    if (!taken.usesUp)
        return false;
    if (!taken.step)
        return true;
    const Ledger& before = states.ledgerOf(ref.state);
    const Ledger& after = states.ledgerOf(taken.to);
    for (std::size_t word = 0; word < before.gone.size(); ++word)
        for (std::uint64_t bits = after.gone[word] & ~before.gone[word]; bits != 0; bits &= bits - 1)
            if (!states.ground().roles.isHarmless(static_cast<int>(word * 64) + std::countr_zero(bits), before))
                return false;
    constexpr std::size_t farthest = 64;
    std::vector<int> found{taken.to};
    for (std::size_t next = 0; next < found.size() && next < farthest; ++next, ++m_work) {
        if (states.standAlike(found[next], ref.state))
            return true;
        for (const StateGraph::Edge& onward : states.edgesOf(found[next]))
            if (onward.to != none && !onward.usesUp && std::ranges::count(found, onward.to) == 0)
                found.push_back(onward.to);
    }
    return false;
}

/// Gives the state a shortcut or a phase, if the budget lasts.
void PhaseGraph::settle(int state)
{
    bool whole = false;
    std::vector<int> members;
    for (std::size_t most = m_greedy ? 8 : SIZE_MAX; !whole; most *= 4) {
        if (!hasBudget())
            return;
        members = roundTripsFrom(state, most, whole);
        for (const int member : m_greedy ? std::span(members) : std::span<int>()) {
            for (int index = 0; index < std::ssize(states[member].edges); ++index) {
                if (isHarmless({member, index})) {
                    notesOf(state).shortcut = {member, index};
                    m_assumed = true;
                    return;
                }
            }
        }
    }
    const int number = static_cast<int>(m_phases.size());
    Phase& phase = m_phases.emplace_back(Phase{members});
    m_fates.emplace_back();
    for (const int member : members)
        notesOf(member).phase = number;
    for (const int member : members) {
        phase.complete &= states[member].complete;
        for (int index = 0; const StateGraph::Edge& edge : states[member].edges) {
            if (edge.wins && !phase.win)
                phase.win = {member, index};
            if (edge.to != none && notesOf(edge.to).phase != number)
                phase.exits.push_back({member, index});
            m_assumed |= (edge.wins && edge.to != none) || (edge.way && edge.usesUp);
            ++index;
        }
    }
    reportProgress(states.count(), states.ground().limits.states / 4);
}

int PhaseGraph::phaseOf(int state)
{
    for (;;) {
        if (notesOf(state).phase == none && notesOf(state).shortcut.state == none)
            settle(state);
        if (notesOf(state).shortcut.state == none)
            return notesOf(state).phase;
        state = edge(notesOf(state).shortcut).to;
        ++m_work;
    }
}

Fate PhaseGraph::fateOf(int state)
{
    struct Frame {
        int phase;
        std::size_t exit = 0;
        bool isOpen = false; ///< Some way on from it is not known.
    };
    std::vector<Frame> path;
    // Nothing, if its phase has to be searched first.
    const auto look = [&](int from) -> std::optional<Fate> {
        const int phase = phaseOf(from);
        for (int at = from; notesOf(at).shortcut.state != none; at = edge(notesOf(at).shortcut).to)
            if (edge(notesOf(at).shortcut).wins)
                return Fate::Wins;
        if (phase == none)
            return Fate::Unknown;
        if (m_phases[phase].win)
            return Fate::Wins;
        if (!m_fates[phase])
            path.push_back({phase, 0, !m_phases[phase].complete});
        return m_fates[phase];
    };
    std::optional<Fate> fate = look(state);
    while (!path.empty()) {
        Frame& frame = path.back();
        frame.isOpen |= fate == Fate::Unknown;
        const std::vector<EdgeRef>& exits = m_phases[frame.phase].exits;
        if (fate != Fate::Wins && frame.exit < exits.size()) {
            fate = look(edge(exits[frame.exit++]).to);
            continue;
        }
        fate = m_fates[frame.phase] = fate == Fate::Wins ? Fate::Wins : frame.isOpen ? Fate::Unknown : Fate::Loses;
        if (fate == Fate::Wins)
            m_phases[frame.phase].onward = exits[frame.exit - 1];
        path.pop_back();
    }
    return *fate;
}

bool PhaseGraph::addWalk(Itinerary& itinerary, int from, EdgeRef last)
{
    for (const bool mayFinish : {false, true}) {
        std::unordered_map<int, EdgeRef> cameBy{{from, {}}};
        for (std::deque<int> waiting{from}; !waiting.empty() && !cameBy.contains(last.state); waiting.pop_front())
            for (int index = 0; const StateGraph::Edge& each : states[waiting.front()].edges) {
                if (each.to != none && !each.usesUp && (mayFinish || !each.wins) &&
                    cameBy.try_emplace(each.to, EdgeRef{waiting.front(), index}).second)
                    waiting.push_back(each.to);
                ++index;
            }
        if (!cameBy.contains(last.state))
            continue;
        std::vector<EdgeRef> way{last};
        while (way.back().state != from)
            way.push_back(cameBy[way.back().state]);
        for (const EdgeRef each : std::views::reverse(way))
            states.addLegs(itinerary, each.state, edge(each));
        return !mayFinish && !edge(last).wins;
    }
    return false;
}

bool PhaseGraph::addWay(Itinerary& itinerary, int state, EdgeRef last)
{
    bool goesOn = true;
    for (; notesOf(state).shortcut.state != none; state = edge(notesOf(state).shortcut).to)
        goesOn &= addWalk(itinerary, state, notesOf(state).shortcut);
    return addWalk(itinerary, state, last) && goesOn;
}

Itinerary PhaseGraph::wayToWin(int state)
{
    Itinerary itinerary;
    for (;;) {
        const Notes notes = notesOf(state);
        const EdgeRef next = notes.shortcut.state != none
                                 ? notes.shortcut
                                 : m_phases[notes.phase].win.value_or(m_phases[notes.phase].onward);
        addWalk(itinerary, state, next);
        if (edge(next).wins)
            return itinerary;
        state = edge(next).to;
    }
}

} // namespace tilestride
