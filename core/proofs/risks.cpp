#include "core/proofs/risks.h"

namespace tilestride {
namespace {

/// The locks on an edge that one hero may have opened and another not.
struct Gates {
    std::vector<int> numbers;
    bool mayShut = false; ///< It can shut for good, with loot behind it.
    bool inRoom = false;  ///< Which of them a way with pushes passes is not known.
};

class RiskFinder {
public:
    RiskFinder(PhaseGraph& graph, int start)
        : m_graph(graph), m_states(graph.states), m_world(graph.states.ground().world),
          m_roles(graph.states.ground().roles), m_startZone(graph.states[start].zone)
    {
        for (int state = 0; state < m_states.count(); ++state)
            for (const StateGraph::Edge& edge : m_states[state].edges)
                if (edge.to != none && m_states[edge.to].zone != m_states[state].zone)
                    m_onward[m_states[state].zone].emplace(m_states[edge.to].zone, &gatesOf(edge));
    }

    std::set<int> find(const std::vector<int>& phases)
    {
        std::set<int> zones;
        for (const int phase : phases) {
            for (const int state : m_graph[phase].states) {
                const auto isRisk = [&](const StateGraph::Edge& edge) {
                    return edge.step && edge.to != none && (gatesOf(edge).mayShut || !canGoBack(state, edge));
                };
                if (!zones.contains(m_states[state].zone) && std::ranges::any_of(m_states[state].edges, isRisk))
                    zones.insert(m_states[state].zone);
            }
        }
        std::map<int, std::vector<int>> sources;
        for (const auto& [zone, onward] : m_onward)
            for (const auto& [to, gates] : onward)
                sources[to].push_back(zone);
        std::vector<int> waiting(zones.begin(), zones.end());
        for (std::size_t next = 0; next < waiting.size(); ++next)
            for (const int source : sources[waiting[next]])
                if (zones.insert(source).second)
                    waiting.push_back(source);
        return zones;
    }

private:
    void addGate(Gates& gates, int level, const Trigger& trigger)
    {
        const Rule& rule = m_world[level].rules[trigger.rule];
        if (!rule.isLock())
            return;
        bool isGate = trigger.thing != none;
        for (const auto [item, count] : rule.needs) {
            if (m_roles.isSwitch(item))
                continue;
            isGate = true;
            gates.mayShut |= !m_roles.onlyHelps(item) || (m_roles[item].spent && !rule.spends);
        }
        // Who has passed one lock that stays can pass all with the same needs.
        if (isGate)
            gates.numbers.push_back(
                trigger.thing != none
                    ? m_world.thingOf(level, trigger)
                    : m_needs.try_emplace(rule.needs, m_world.thingCount() + std::ssize(m_needs)).first->second);
    }

    const Gates& gatesOf(const StateGraph::Edge& edge)
    {
        const bool isFixed = !edge.step || edge.step->to != none;
        const auto [known, isNew] =
            m_gates.try_emplace({isFixed ? Spot() : edge.entered, edge.way ? edge.step->entered.level : none});
        Gates& gates = known->second;
        if (!isNew || isFixed)
            return gates;
        if (const int room = edge.step->entered.level; edge.way) {
            for (const Trigger& trigger : m_world[room].triggers)
                addGate(gates, room, trigger);
            gates.inRoom = !std::exchange(gates.numbers, {}).empty();
        }
        for (const Trigger& trigger : m_world[edge.entered.level].triggersAt(edge.entered.cell))
            addGate(gates, edge.entered.level, trigger);
        return gates;
    }

    /// Whether every way to a zone passes a gate.
    bool isBehind(int zone, int gate)
    {
        const auto [known, isNew] = m_reachWithout.try_emplace(gate, std::set{m_startZone});
        std::vector<int> waiting(isNew ? 1 : 0, m_startZone);
        for (std::size_t next = 0; next < waiting.size(); ++next)
            for (const auto& [to, gates] : m_onward[waiting[next]])
                if (std::ranges::count(gates->numbers, gate) == 0 && known->second.insert(to).second)
                    waiting.push_back(to);
        return !known->second.contains(zone);
    }

    bool canGoBack(int from, const StateGraph::Edge& taken)
    {
        const Gates& passed = gatesOf(taken);
        const auto isSurelyOpen = [&](int gate) {
            return std::ranges::count(passed.numbers, gate) > 0 || isBehind(m_states[from].zone, gate);
        };
        constexpr std::size_t farthest = 4096;
        m_visits.resize(m_states.count());
        m_visits[taken.to] = ++m_visit;
        std::vector<int> found{taken.to};
        for (std::size_t next = 0; next < found.size() && next < farthest; ++next) {
            if (m_states.standAlike(found[next], from))
                return true;
            for (const StateGraph::Edge& edge : m_states.edgesOf(found[next])) {
                m_visits.resize(m_states.count());
                if (edge.to == none || edge.usesUp || m_visits[edge.to] == m_visit)
                    continue;
                if (const Gates& gates = gatesOf(edge);
                    !gates.mayShut && !gates.inRoom && std::ranges::all_of(gates.numbers, isSurelyOpen)) {
                    if (m_states.standAlike(edge.to, from))
                        return true;
                    m_visits[edge.to] = m_visit;
                    found.push_back(edge.to);
                }
            }
        }
        return false;
    }

    PhaseGraph& m_graph;
    StateGraph& m_states;
    const World& m_world;
    const ItemRoles& m_roles;
    int m_startZone;
    std::map<Amounts, int> m_needs;
    std::map<std::pair<Spot, int>, Gates> m_gates;
    std::map<int, std::set<std::pair<int, const Gates*>>> m_onward; ///< By zone.
    std::map<int, std::set<int>> m_reachWithout;                    ///< By gate.
    std::vector<int> m_visits;
    int m_visit = 0;
};

} // namespace

std::set<int> zonesLeadingToRisks(PhaseGraph& graph, int start, const std::vector<int>& phases)
{
    return graph.hasAssumedAnything() ? RiskFinder(graph, start).find(phases) : std::set<int>();
}

} // namespace tilestride
