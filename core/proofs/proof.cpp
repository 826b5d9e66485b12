#include "core/proofs/proof.h"

#include "core/proofs/risks.h"

namespace tilestride {
namespace {

constexpr std::size_t mostSoftLocks = 20;

/// It searches first for the hero who takes everything harmless. Where a risk lies ahead, it then searches for the one
/// who takes no more than opens a way.
class Prover {
public:
    Prover(ZoneGraph& open, Spot start)
        : m_open(open), m_ground(open.ground()), m_greedy(m_ground, ZoneGraph::Folding::Loot),
          m_lazy(m_ground, ZoneGraph::Folding::Nothing), m_proof{start}
    {
    }

    Proof run(bool hasGoal)
    {
        m_proof.reach.addCell(m_proof.start);
        const std::optional<int> start = startState(m_greedy.states, m_proof.start);
        if (!start) {
            m_proof.fate = Fate::Wins;
            m_proof.reach.addNode(m_open, m_open.nodeOf({m_proof.start.level, m_proof.start.cell}));
            return std::move(m_proof);
        }
        m_proof.fate = hasGoal ? m_greedy.fateOf(*start) : Fate::Unknown;
        m_visits.push_back({&m_greedy, *start, m_proof.fate == Fate::Wins});
        visitAll();
        std::set<int> zones;
        for (int state = 0; state < m_greedy.states.count(); ++state)
            if (m_greedy.states[state].expanded)
                m_greedy.states.addReach(m_proof.reach, state, zones);
        m_proof.reachComplete = m_complete;

        if (m_proof.fate == Fate::Loses)
            m_proof.obstruction = findObstruction(m_open, m_greedy.states.stanceOf(*start),
                                                  m_greedy.states.ledgerOf(*start), m_proof.reach);
        if (m_proof.fate == Fate::Wins && m_proof.softLocks.empty() && m_complete) {
            m_risky = zonesLeadingToRisks(m_greedy, *start, m_greedyPhases);
            m_zonesJudged = std::move(zones);
            if (m_metUnrealLoss || !m_risky.empty()) {
                m_visits.push_back({&m_lazy, *startState(m_lazy.states, m_proof.start), true});
                visitAll();
            }
        }
        m_proof.softLocksDecided = m_complete;
        return std::move(m_proof);
    }

private:
    struct Visit {
        PhaseGraph* graph;
        int state;
        bool canWin;
        int parent = none;
        EdgeRef by; ///< In the parent's graph.
    };

    /// Nothing is known of a zone that he is in with less than the greedy hero had, if that changes how he moves.
    [[nodiscard]] bool isRisky(int state)
    {
        const int zone = m_greedy.states[state].zone;
        return m_risky.contains(zone) || (m_ground.modes.hasSeveral() && !m_zonesJudged.contains(zone));
    }

    /// One of the places in which a lost hero ends up, whichever way he has fallen in.
    [[nodiscard]] Spot endOf(int lost)
    {
        for (int phase = m_greedy.phaseOf(lost);
             phase != none && m_ground.world[m_greedy.states.stanceOf(lost).level].isSideOn();
             phase = m_greedy.phaseOf(lost)) {
            if (m_greedy[phase].exits.empty())
                return m_greedy.states.stanceOf(std::ranges::min(m_greedy[phase].states)).spot();
            lost = m_greedy.edge(m_greedy[phase].exits.front()).to;
        }
        return m_greedy.states.stanceOf(lost).spot();
    }

    void visitAll()
    {
        for (; m_next < std::ssize(m_visits) && m_proof.softLocks.size() < mostSoftLocks; ++m_next) {
            const Visit visit = m_visits[m_next];
            const int phase = visit.graph->phaseOf(visit.state);
            m_complete &= phase != none && (*visit.graph)[phase].complete;
            if (phase == none || !m_seen.emplace(visit.graph, phase).second)
                continue;
            if (visit.graph == &m_greedy)
                m_greedyPhases.push_back(phase);
            for (const EdgeRef exit : (*visit.graph)[phase].exits)
                takeExit(visit, exit);
        }
        m_complete &= m_next == std::ssize(m_visits);
    }

    void takeExit(const Visit& visit, EdgeRef exit)
    {
        const int to = visit.graph->edge(exit).to;
        const bool isLazy = visit.graph == &m_lazy;
        if (!visit.canWin || (isLazy && m_lazy.isHarmless(exit))) {
            m_visits.push_back({visit.graph, to, visit.canWin, m_next, exit});
            return;
        }
        const int greedy =
            isLazy ? m_greedy.states.stateOf(m_lazy.states.stanceOf(to), m_lazy.states.ledgerOf(to)) : to;
        const Fate fate = m_greedy.fateOf(greedy);
        m_complete &= fate != Fate::Unknown;
        if (fate == Fate::Loses)
            report(visit, exit, greedy);
        if (isLazy && fate == Fate::Wins && (m_metUnrealLoss || isRisky(greedy)))
            m_visits.push_back({&m_lazy, to, true, m_next, exit});
        else if (!isLazy || fate == Fate::Wins)
            m_visits.push_back({&m_greedy, greedy, fate == Fate::Wins, m_next, exit});
    }

    [[nodiscard]] const Rule* ruleActingAt(Spot spot, const Ledger& ledger) const
    {
        const CompiledLevel& level = m_ground.world[spot.level];
        const Rule* acting = nullptr;
        for (const Trigger& trigger : level.triggersAt(spot.cell)) {
            const Rule& rule = level.rules[trigger.rule];
            const bool isLive = !ledger.isGone(m_ground.world.thingOf(spot.level, trigger));
            const bool changesItems = (rule.isUsedUp() || rule.toggles != none) && !m_ground.roles.isInert(level, rule);
            if ((isLive && changesItems) || (rule.exit && !acting))
                acting = &rule;
        }
        return acting;
    }

    void report(const Visit& visit, EdgeRef exit, int lost)
    {
        const StateGraph::Edge& edge = visit.graph->edge(exit);
        const Spot spot = edge.entered;
        const bool setsOff = !edge.step || !edge.step->isUnmarked();
        SoftLock found{spot, setsOff ? ruleActingAt(spot, visit.graph->states.ledgerOf(exit.state)) : nullptr};
        // One for each thing that acts, and otherwise for each stretch of floor that he ends up on.
        const Stance& end = m_greedy.states.stanceOf(lost);
        const int thing = found.rule && found.rule->isUsedUp() ? thingAt(spot, *found.rule) : none;
        const std::pair key(thing, thing != none ? Spot() : found.rule && !found.rule->exit ? spot : endOf(lost));
        if (m_reported.contains(key))
            return;
        std::vector<std::pair<Visit, EdgeRef>> chain{{visit, exit}};
        while (chain.back().first.parent != none)
            chain.emplace_back(m_visits[chain.back().first.parent], chain.back().first.by);
        for (auto link = chain.rbegin(); link != chain.rend(); ++link) {
            if (!link->first.graph->addWay(found.way, link->first.state, link->second)) {
                // The lazy search finds out whether he can get there without finishing, unless it has just handed over.
                m_metUnrealLoss = true;
                m_complete &= chain.back().first.graph == &m_greedy;
                return;
            }
        }
        m_reported.insert(key);
        found.obstruction = findObstruction(m_open, end, m_greedy.states.ledgerOf(lost), reachFrom(lost));
        m_proof.softLocks.push_back(std::move(found));
    }

    [[nodiscard]] int thingAt(Spot spot, const Rule& rule) const
    {
        const CompiledLevel& level = m_ground.world[spot.level];
        const std::span<const Trigger> triggers = level.triggersAt(spot.cell);
        return m_ground.world.thingOf(spot.level,
                                      *std::ranges::find(triggers, &rule - level.rules.data(), &Trigger::rule));
    }

    [[nodiscard]] Reach reachFrom(int state)
    {
        Reach reach;
        std::set<int> zones;
        std::set<int> seen{state};
        std::vector<int> waiting{state};
        for (std::size_t next = 0; next < waiting.size(); ++next) {
            m_greedy.states.addReach(reach, waiting[next], zones);
            for (const StateGraph::Edge& edge : m_greedy.states[waiting[next]].edges)
                if (edge.to != none && seen.insert(edge.to).second)
                    waiting.push_back(edge.to);
        }
        return reach;
    }

    ZoneGraph& m_open;
    const SearchGround& m_ground;
    PhaseGraph m_greedy;
    PhaseGraph m_lazy;
    Proof m_proof;
    std::vector<Visit> m_visits;
    int m_next = 0;
    std::set<std::pair<const PhaseGraph*, int>> m_seen;
    std::vector<int> m_greedyPhases;
    std::set<int> m_risky;
    std::set<int> m_zonesJudged; ///< Those that the greedy search had been in by then.
    std::set<std::pair<int, Spot>> m_reported;
    bool m_complete = true;
    bool m_metUnrealLoss = false; ///< One that the greedy hero only gets into by going on past a finish.
};

} // namespace

Proof prove(ZoneGraph& open, Spot start, bool hasGoal)
{
    return Prover(open, start).run(hasGoal);
}

std::optional<int> startState(StateGraph& states, Spot start)
{
    Stance stance;
    Ledger ledger(states.ground().world);
    if (arrive(states.ground().world, stance, ledger, start, states.terms()) == Happening::Finished)
        return std::nullopt;
    return states.stateOf(stance, ledger);
}

} // namespace tilestride
