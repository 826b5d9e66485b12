#include "core/proofs/progression.h"

#include "core/base/progress.h"

namespace tilestride {
namespace {

class Opener {
public:
    Opener(ZoneGraph& open, const Proof& proof)
        : m_open(open), m_world(open.ground().world), m_proof(proof), m_ledger(m_world)
    {
    }

    std::vector<Opening> run()
    {
        m_openings.emplace_back();
        floodFromTheStart();
        while (!m_shut.empty() || !m_unusedAbilities.empty()) {
            if (!m_unusedAbilities.empty()) {
                useAbility();
                continue;
            }
            // The proof has passed them all, so if this order cannot pay for one, another order can.
            auto next = std::ranges::find_if(m_shut, [this](const ZoneGraph::Step* step) {
                return canPay(m_world[step->entered.level].rules[lockOf(*step)->rule].needs);
            });
            const ZoneGraph::Step& step = **(next == m_shut.end() ? m_shut.begin() : next);
            openLock(step.entered, *lockOf(step));
            m_openings.back().isInstead = next == m_shut.end();
            for (const ZoneGraph::Step* waiting : std::exchange(m_shut, {}))
                if (const int to = pass(*waiting); to != none)
                    flood(to);
            std::erase_if(m_shut, [this](const ZoneGraph::Step* each) { return !lockOf(*each); });
        }
        return std::move(m_openings);
    }

private:
    void floodFromTheStart()
    {
        const Spot start = m_proof.start;
        flood(
            m_open.nodeInMode({start.level, start.cell, start.cell}, m_open.ground().modes.openModeWith(m_abilities)));
    }

    void useAbility()
    {
        const auto [item, foundAt] = m_unusedAbilities.front();
        m_unusedAbilities.pop_front();
        if (!m_abilities.insert(item).second)
            return;
        m_openings.push_back({{{item, 1}}, foundAt});
        floodFromTheStart();
    }

    [[nodiscard]] bool canPay(const Amounts& needs) const
    {
        return std::ranges::all_of(needs, [this](Amount need) { return m_ledger.items[need.item] >= need.count; });
    }

    /// The first on the step's cell that has not been opened. One that needs only the lack of items is open at first.
    [[nodiscard]] const Trigger* lockOf(const ZoneGraph::Step& step) const
    {
        const CompiledLevel& level = m_world[step.entered.level];
        for (const Trigger& trigger : level.triggersAt(step.entered.cell)) {
            const Rule& rule = level.rules[trigger.rule];
            const bool isOpen = rule.spends ? m_paid.contains(m_world.thingOf(step.entered.level, trigger))
                                            : m_met.contains(rule.needs);
            if (rule.isLock() && !isOpen && std::ranges::any_of(rule.needs, &Amount::count))
                return &trigger;
        }
        return nullptr;
    }

    void openLock(Spot spot, const Trigger& trigger)
    {
        const Rule& rule = m_world[spot.level].rules[trigger.rule];
        m_openings.push_back({rule.needs, spot, rule.spends});
        if (!rule.spends) {
            m_met.insert(rule.needs);
            return;
        }
        m_paid.insert(m_world.thingOf(spot.level, trigger));
        for (const auto [item, count] : rule.needs)
            m_ledger.items[item] = std::max(0, m_ledger.items[item] - count);
    }

    void find(int item, int count, Spot spot)
    {
        if (m_open.ground().modes.isAbility(item))
            m_unusedAbilities.emplace_back(item, spot);
        m_ledger.items[item] =
            static_cast<int>(std::min<std::int64_t>(std::int64_t{m_ledger.items[item]} + count, INT32_MAX));
        if (std::vector<int>& found = m_openings.back().found; std::ranges::count(found, item) == 0)
            found.push_back(item);
    }

    /// The node that a step leads to, if he can take it now.
    int pass(const ZoneGraph::Step& step)
    {
        const bool isOutside = !m_world[step.entered.level].contains(step.entered.cell); // Above a platformer.
        if (step.dies || (!isOutside && !m_proof.reach.contains(step.entered)))
            return none;
        if (step.isUnmarked())
            return step.to;
        if (lockOf(step)) {
            m_shut.push_back(&step);
            return none;
        }
        const CompiledLevel& level = m_world[step.entered.level];
        for (const Trigger& trigger : level.triggersAt(step.entered.cell)) {
            const Rule& rule = level.rules[trigger.rule];
            if (const int thing = m_world.thingOf(step.entered.level, trigger);
                thing != none && !m_ledger.isGone(thing)) {
                m_ledger.remove(thing);
                for (const auto [item, count] : rule.gives)
                    find(item, count, step.entered);
            }
            if (rule.toggles != none && m_ledger.items[rule.toggles] == 0)
                find(rule.toggles, 1, step.entered);
        }
        if ((step.wins || level.exitAt(step.entered.cell)) && m_doors.insert(step.entered).second)
            m_openings.back().reach.addCell(step.entered);
        return step.to;
    }

    void flood(int first)
    {
        std::vector<int> waiting{first};
        for (std::size_t next = 0; next < waiting.size(); ++next) {
            if (!m_seen.insert(waiting[next]).second)
                continue;
            const ZoneGraph::Node& node = m_open.node(waiting[next]);
            m_openings.back().reach.addFloor(m_open, waiting[next]);
            const auto isInReach = [&](Point cell) {
                return m_openings.back().reach.contains({node.stance.level, cell});
            };
            const CompiledLevel& level = m_world[node.stance.level];
            // He need never stand on a plate to push a block onto it.
            for (const Plates& plates : level.plates)
                if (m_ledger.items[plates.item] == 0 && (std::ranges::any_of(plates.cells, isInReach) ||
                                                         std::ranges::any_of(level.blocks, isInReach, &Home::cell)))
                    find(plates.item, 1, node.stance.spot());
            for (const ZoneGraph::Step& step : node.steps)
                if (const int to = pass(step); to != none)
                    waiting.push_back(to);
        }
    }

    ZoneGraph& m_open;
    const World& m_world;
    const Proof& m_proof;
    Ledger m_ledger;
    std::vector<Opening> m_openings;
    std::vector<const ZoneGraph::Step*> m_shut;
    std::set<int> m_seen;
    std::set<Spot> m_doors;
    std::set<int> m_paid;
    std::set<Amounts> m_met;
    std::set<int> m_abilities;
    std::deque<std::pair<int, Spot>> m_unusedAbilities;
};

} // namespace

std::vector<Opening> findOpenings(ZoneGraph& open, const Proof& proof)
{
    return Opener(open, proof).run();
}

std::vector<Fate> fatesWithoutItems(const SearchGround& ground, const Proof& proof)
{
    std::vector<Fate> fates(ground.world.itemNames().size(), proof.fate);
    for (int item = 0; item < std::ssize(fates) && proof.fate == Fate::Wins; ++item) {
        if (!ground.roles[item].needed)
            continue;
        const ProgressPart part(item, std::ssize(fates));
        Terms without = proofTerms;
        without.withheld = item;
        PhaseGraph graph(ground, ZoneGraph::Folding::Loot, without);
        const std::optional<int> start = startState(graph.states, proof.start);
        fates[item] = start ? graph.fateOf(*start) : Fate::Wins;
    }
    return fates;
}

} // namespace tilestride
