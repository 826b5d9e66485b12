#include "core/proofs/state_graph.h"

#include "core/proofs/room_search.h"

namespace tilestride {

StateGraph::StateGraph(const SearchGround& ground, ZoneGraph::Folding folding, const Terms& terms,
                       std::optional<Spot> target)
    : m_ground(ground), m_terms(terms), m_zones(ground, folding, target), m_pockets(ground, target)
{
}

int StateGraph::stateOf(const Stance& stance, Ledger ledger)
{
    m_ground.roles.forgetInert(ledger);
    return findOrAdd(zoneOf(stance, ledger), m_ledgers.numberOf(ledger));
}

int StateGraph::zoneOf(const Stance& stance, const Ledger& ledger)
{
    return m_zones.zoneOf(stance, m_ground.modes.modeOf(ledger, m_terms.withheld));
}

int StateGraph::findOrAdd(int zone, int ledger)
{
    const auto [known, isNew] = m_numbers.try_emplace(static_cast<std::uint64_t>(zone) << 32 | ledger, count());
    if (isNew)
        m_states.push_back({zone, ledger});
    return known->second;
}

const Stance& StateGraph::stanceOf(int state) const
{
    return m_zones.node(m_zones.zone(m_states[state].zone).nodes.front()).stance;
}

bool StateGraph::standAlike(int state, int other) const
{
    if (m_states[state].zone != m_states[other].zone)
        return false;
    const std::vector<int>& items = ledgerOf(state).items;
    for (int item = 0; item < std::ssize(items); ++item)
        if (items[item] != ledgerOf(other).items[item] && m_ground.roles[item].switched)
            return false;
    return true;
}

const std::vector<StateGraph::Edge>& StateGraph::edgesOf(int state)
{
    State& record = m_states[state];
    if (std::exchange(record.expanded, true))
        return record.edges;
    const ZoneGraph::Zone& zone = m_zones.zone(record.zone);
    record.complete = zone.complete;
    if (zone.toTarget)
        record.edges.push_back({.wins = true});
    addLootEdge(state);
    std::set<Amounts> kindsTaken;
    for (const ZoneGraph::Step& step : zone.steps) {
        if (m_zones.folding() == ZoneGraph::Folding::Nothing && isPointless(state, step, kindsTaken))
            continue;
        if (step.to == none)
            addEdge(state, {.step = &step});
        else
            record.edges.push_back(
                {.to = findOrAdd(m_zones.node(step.to).zone, record.ledger), .step = &step, .entered = step.entered});
    }
    for (const ZoneGraph::Step& push : zone.pushes)
        addRoomEdges(state, push);
    return record.edges;
}

bool StateGraph::isWanted(const Rule& loot, const Ledger& ledger) const
{
    return std::ranges::any_of(loot.gives, [&](Amount gift) {
        return (m_takesForGoals || m_ground.roles[gift.item].opens) &&
               ledger.items[gift.item] < m_ground.roles.demandFor(gift.item, ledger);
    });
}

bool StateGraph::isPointlessMove(int state, const ZoneGraph::Step& step)
{
    const Move& move = *step.move;
    const auto isSpare = [&](const Mark& mark) {
        const CompiledLevel& level = m_ground.world[mark.entered.level];
        return mark.entered.level == move.from.spot.level && mark.entered != m_zones.target() && level.finish.empty() &&
               m_ground.holdsLoot(mark.entered) &&
               std::ranges::none_of(level.triggersAt(mark.entered.cell), [&](const Trigger& trigger) {
                   return isWanted(level.rules[trigger.rule], ledgerOf(state));
               });
    };
    if (step.hop > 0 || step.isUnmarked() || !move.landing || !std::ranges::all_of(move.marks, isSpare))
        return false;
    const ZoneGraph::Node& from = m_zones.node(step.node);
    const Stance landed{from.stance.level, move.landing->spot.cell, from.stance.respawn, Direction::None,
                        move.landing->perch};
    return m_zones.zoneOf(landed, from.mode) == m_states[state].zone;
}

bool StateGraph::isPointless(int state, const ZoneGraph::Step& step, std::set<Amounts>& kindsTaken)
{
    if (step.move)
        return isPointlessMove(state, step);
    const std::optional<Pockets::Pocket> pocket = m_pockets.pocketAt(step.entered);
    const ZoneGraph::Node& from = m_zones.node(step.node);
    // Who arrives in a pocket has to get out of it.
    if (!pocket || from.region != pocket->region || from.stance.level != step.entered.level)
        return false;
    const Ledger& ledger = ledgerOf(state);
    const Trigger& trigger = m_ground.world[step.entered.level].triggersAt(step.entered.cell).front();
    const bool wanted = isWanted(*pocket->rule, ledger);
    if (ledger.isGone(m_ground.world.thingOf(step.entered.level, trigger)))
        return pocket->isOneCell || !wanted;
    return !wanted || !kindsTaken.insert(pocket->rule->gives).second;
}

void StateGraph::addLootEdge(int state)
{
    const auto& loot = m_zones.zone(m_states[state].zone).loot;
    if (std::ranges::all_of(loot, [&](const auto& each) { return ledgerOf(state).isGone(each.first); }))
        return;
    Edge edge;
    m_scratch = ledgerOf(state);
    for (const auto& [thing, step] : loot) {
        const Leg leg = m_zones.legOf(step);
        Stance stance = leg.from;
        if (!m_scratch.isGone(thing))
            edge.wins |= m_ground.takeLeg(leg, stance, m_scratch, m_terms)->happening == Happening::Finished;
    }
    if (m_zones.target() && edge.wins)
        return;
    arriveIn(state, edge, zoneOf(stanceOf(state), m_scratch));
    m_states[state].edges.push_back(edge);
}

void StateGraph::addRoomEdges(int state, const ZoneGraph::Step& push)
{
    const Stance from = m_zones.node(push.node).stance;
    const bool overEdge = push.entered.level != from.level;
    if (overEdge) {
        Stance stance = from;
        m_scratch = ledgerOf(state);
        const auto first = m_ground.takeLeg(m_zones.legOf(push), stance, m_scratch, m_terms);
        if (!first || m_scratch.blocks.empty() || first->happening == Happening::Finished)
            return addEdge(state, {.step = &push});
    }
    const auto room = searchRoom(m_ground, {from, ledgerOf(state), overEdge ? std::optional(push.port) : std::nullopt,
                                            m_zones.folding() == ZoneGraph::Folding::Loot, m_terms, m_zones.target()});
    State& record = m_states[state];
    record.rooms.emplace_back(push.entered.level, room);
    record.complete &= room->complete;
    if (room->toTarget)
        record.edges.push_back({.wins = true, .step = &push, .way = &*room->toTarget, .entered = *m_zones.target()});
    for (const std::vector<Port>& way : room->ways)
        addEdge(state, {.step = &push, .way = &way});
}

std::optional<StepResult> StateGraph::follow(const Edge& edge, Stance& stance, const Terms& terms)
{
    const Leg first = m_zones.legOf(*edge.step);
    stance = first.from;
    std::optional<StepResult> result;
    if (!edge.way || edge.step->entered.level != stance.level)
        result = m_ground.takeLeg(first, stance, m_scratch, terms);
    for (const Port& port : edge.way ? std::span(*edge.way) : std::span<const Port>()) {
        stance.cell = port.from;
        result = takeStep(m_ground.world, stance, m_scratch, port.direction, terms);
        if (!result || result->happening == Happening::Finished)
            break;
    }
    return result;
}

void StateGraph::addEdge(int state, Edge edge)
{
    Stance stance;
    m_scratch = ledgerOf(state);
    std::optional<StepResult> result = follow(edge, stance, m_terms);
    if (!result)
        return;
    edge.entered = result->entered;
    if (m_zones.target()) {
        edge.wins = result->entered == m_zones.target() && result->happening != Happening::Died;
    } else if (result->happening == Happening::Finished) {
        edge.wins = true;
        if (m_zones.folding() == ZoneGraph::Folding::Loot && !edge.way) {
            Terms endless = m_terms;
            endless.endless = true;
            m_scratch = ledgerOf(state);
            result = follow(edge, stance, endless);
        }
    }
    if (result->happening != Happening::Finished && !m_scratch.blocks.empty()) {
        // He has pushed a block of the next level on his way out of this one. That is not searched on.
        m_states[state].complete = false;
        return;
    }
    if (result->happening != Happening::Finished && !(m_zones.target() && edge.wins))
        arriveIn(state, edge, zoneOf(stance, m_scratch));
    m_states[state].edges.push_back(edge);
}

void StateGraph::arriveIn(int state, Edge& edge, int zone)
{
    m_ground.roles.forgetInert(m_scratch);
    edge.usesUp = m_scratch.gone != ledgerOf(state).gone;
    const bool same = !edge.usesUp && m_scratch.items == ledgerOf(state).items;
    edge.to = findOrAdd(zone, same ? m_states[state].ledger : m_ledgers.numberOf(m_scratch));
}

void StateGraph::addLegs(Itinerary& itinerary, int from, const Edge& edge) const
{
    const ZoneGraph::Zone& zone = m_zones.zone(m_states[from].zone);
    if (!edge.step && !edge.usesUp) {
        itinerary.push_back(*zone.toTarget);
    } else if (!edge.step) {
        for (const auto& [thing, step] : zone.loot)
            itinerary.emplace_back(m_zones.legOf(step)).pickup = thing;
    } else if (!edge.way) {
        itinerary.push_back(m_zones.legOf(*edge.step));
    } else {
        Leg leg = m_zones.legOf(*edge.step);
        Stance stance = leg.from;
        Ledger ledger = ledgerOf(from);
        if (edge.step->entered.level == stance.level)
            leg.direction = Direction::None;
        else
            m_ground.takeLeg(leg, stance, ledger, m_terms);
        itinerary.push_back(leg);
        for (const Port& port : *edge.way) {
            stance.cell = port.from;
            itinerary.push_back({stance, port.direction});
            if (port.direction != Direction::None)
                takeStep(m_ground.world, stance, ledger, port.direction, m_terms);
        }
    }
}

void StateGraph::addReach(Reach& reach, int state, std::set<int>& zonesAdded) const
{
    const State& record = m_states[state];
    if (zonesAdded.insert(record.zone).second)
        for (const int node : m_zones.zone(record.zone).nodes)
            reach.addNode(m_zones, node);
    for (const auto& [level, room] : record.rooms)
        reach.addRoom(level, room);
    for (const Edge& edge : record.edges)
        if (edge.step && !edge.way && edge.step->to == none && !edge.step->dies &&
            (edge.to == none || m_ground.world[edge.entered.level].exitAt(edge.entered.cell)))
            reach.addCell(edge.entered);
}

} // namespace tilestride
