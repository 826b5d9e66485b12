#include "core/proofs/zone_graph.h"

#include <set>

namespace tilestride {
namespace {

/// In a platformer, this marks a hero who is in a trap.
constexpr Direction trapped = Direction::Down;

bool actsOnArrival(const CompiledLevel& level)
{
    return !level.finish.empty() || !level.plates.empty();
}

} // namespace

std::optional<StepResult> takeLeg(const World& world, const Leg& leg, Stance& stance, Ledger& ledger,
                                  const Terms& terms)
{
    stance.cell = leg.from.cell;
    if (!leg.jumpTo)
        return takeStep(world, stance, ledger, leg.direction, terms);
    stance.cell = neighbourOf(*leg.jumpTo, Direction::Up);
    const StepResult result = enter(world, stance, ledger, Direction::Down, terms);
    if (result.happening == Happening::Nothing || result.happening == Happening::BrokenDoor)
        stance.carried = trapped;
    return result;
}

ZoneGraph::ZoneGraph(const SearchGround& ground, Folding folding, std::optional<Spot> target)
    : m_ground(ground), m_world(ground.world), m_folding(folding), m_target(target), m_scratch(ground.world)
{
}

int ZoneGraph::nodeOf(const Stance& stance)
{
    const int firstNew = nodeCount();
    const int found = findOrAdd(stance);
    if (found < firstNew)
        return found;
    for (int node = firstNew; node < nodeCount(); ++node)
        addSteps(node);
    formZones(firstNew);
    return found;
}

int ZoneGraph::findOrAdd(Stance stance)
{
    const Regions& regions = m_ground.regionsOf(stance.level);
    int region = stance.carried == Direction::None ? regions.regionAt(stance.cell) : none;
    // Who is put on a lock may be unable to go on along it.
    const bool isPutOnALock = region != none && !regions[region].isPlain && stance.cell == stance.respawn;
    region = isPutOnALock ? none : region;
    stance.respawn = m_folding == Folding::All ? Point() : m_ground.usualRespawn(stance.level, stance.respawn);
    Stance key = stance;
    if (region != none) {
        stance.cell = regions[region].first;
        key.cell = {none - 1, region};
    }
    if (isPutOnALock)
        stance.respawn = stance.cell;
    const auto [known, isNew] = m_numbers.try_emplace(key, nodeCount());
    if (isNew)
        m_nodes.push_back({stance, region});
    return known->second;
}

void ZoneGraph::addSteps(int node)
{
    const Stance stance = m_nodes[node].stance;
    if (m_world[stance.level].isSideOn()) {
        if (stance.carried != trapped)
            addJumps(node);
    } else if (const int region = m_nodes[node].region; region != none) {
        for (const Port& port : m_ground.regionsOf(stance.level)[region].ports)
            addStep(node, port);
    } else {
        for (const Direction direction : directions)
            if (stance.carried == Direction::None || stance.carried == direction)
                addStep(node, {stance.cell, direction});
    }
}

void ZoneGraph::addJumps(int node)
{
    const Spot from = m_nodes[node].stance.spot();
    const bool seeksHere = m_target && m_target->level == from.level;
    const auto jumps = m_ground.jumpsFrom(from, seeksHere ? std::optional(m_target->cell) : std::nullopt);
    m_nodes[node].jumps = jumps;
    for (const Point cell : jumps->exits)
        addStep(node, {cell});
    if (!jumps->traps.empty() && m_folding != Folding::All)
        addStep(node, {jumps->traps.front()});
}

void ZoneGraph::addStep(int node, Port port)
{
    const Stance from = m_nodes[node].stance;
    const std::optional<Spot> entered = m_world.locate(from.level, neighbourOf(port.from, port.direction));
    if (!entered)
        return;
    Step step{node, port, *entered};
    Stance after = from;
    // A ledge that can be used up stops him only until then, which is left to the search.
    std::ranges::fill(m_scratch.gone, 0);
    const Terms allOpen{.stillMobsKill = true, .allOpen = true};
    const std::optional<StepResult> result = takeLeg(m_world, legOf(step), after, m_scratch, allOpen);
    if (!result && (m_folding == Folding::All || isFixed(*entered) ||
                    m_world[entered->level].passageAt(entered->cell) == Passage::Blocked))
        return;
    step.dies = result && result->happening == Happening::Died;
    if (m_folding == Folding::All) {
        step.wins = result->happening == Happening::Finished;
        if (step.wins) { // Without what a goal needs, he walks on over it.
            after = from;
            const Terms endless{.stillMobsKill = true, .allOpen = true, .endless = true};
            if (takeLeg(m_world, legOf(step), after, m_scratch, endless)->happening == Happening::Nothing)
                step.to = findOrAdd(after);
        } else if (!step.dies) {
            step.to = findOrAdd(after);
        }
    } else if (result && goesTheSameWay(step, after, result->happening)) {
        step.to = findOrAdd(after);
    }
    m_nodes[node].steps.push_back(step);
}

bool ZoneGraph::isFixed(Spot spot) const
{
    const CompiledLevel& level = m_world[spot.level];
    const auto isInert = [&](const Trigger& trigger) {
        return m_ground.roles.isInert(level, level.rules[trigger.rule]);
    };
    return (std::ranges::all_of(level.triggersAt(spot.cell), isInert) && blockAt(m_world, {}, none, spot) == none) ||
           (m_folding == Folding::Loot && m_ground.holdsLoot(spot));
}

bool ZoneGraph::goesTheSameWay(const Step& step, const Stance& after, Happening happening) const
{
    const int level = m_nodes[step.node].stance.level;
    if (!isFixed(step.entered) || (step.entered == m_target && happening == Happening::PassedDoor))
        return false;
    if ((after.level != level || step.entered.level != level) &&
        (actsOnArrival(m_world[level]) || actsOnArrival(m_world[step.entered.level]) ||
         actsOnArrival(m_world[after.level])))
        return false;
    if (after.carried == Direction::None || m_world[after.level].isSideOn())
        return true;
    const std::optional<Spot> next = m_world.locate(after.level, neighbourOf(after.cell, after.carried));
    return isFixed(*next);
}

Leg ZoneGraph::legOf(const Step& step) const
{
    Leg leg{m_nodes[step.node].stance, step.port.direction, {}, none, m_folding == Folding::Loot};
    if (step.port.direction == Direction::None)
        leg.jumpTo = step.port.from;
    else
        leg.from.cell = step.port.from;
    return leg;
}

/// Tarjan's strongly connected components, among the new nodes. No older node leads to one of them.
void ZoneGraph::formZones(int firstNode)
{
    const int firstZone = zoneCount();
    std::vector<int> order(nodeCount() - firstNode, none);
    std::vector<int> lowest(order.size());
    std::vector<int> open;
    std::vector<std::pair<int, std::size_t>> path; // Nodes, each with its next step.
    int visited = 0;
    const auto visit = [&](int node) {
        order[node - firstNode] = lowest[node - firstNode] = visited++;
        open.push_back(node);
        path.emplace_back(node, 0);
    };
    for (visit(firstNode); !path.empty();) {
        const int node = path.back().first;
        int& low = lowest[node - firstNode];
        if (const std::size_t next = path.back().second++; next < m_nodes[node].steps.size()) {
            const int to = m_nodes[node].steps[next].to;
            if (to != none && m_nodes[to].zone == none && order[to - firstNode] == none)
                visit(to);
            else if (to != none && m_nodes[to].zone == none)
                low = std::min(low, order[to - firstNode]);
            continue;
        }
        path.pop_back();
        if (!path.empty())
            lowest[path.back().first - firstNode] = std::min(lowest[path.back().first - firstNode], low);
        if (low != order[node - firstNode])
            continue;
        Zone& zone = m_zones.emplace_back();
        for (; m_nodes[node].zone == none; open.pop_back()) {
            m_nodes[open.back()].zone = zoneCount() - 1;
            zone.nodes.push_back(open.back());
        }
        std::ranges::sort(zone.nodes);
    }
    for (int zone = firstZone; zone < zoneCount(); ++zone)
        describeZone(zone);
}

void ZoneGraph::describeZone(int index)
{
    Zone& zone = m_zones[index];
    std::set<int> things;
    std::set<int> zonesLedTo;
    for (const int number : zone.nodes) {
        const Node& node = m_nodes[number];
        const CompiledLevel& level = m_world[node.stance.level];
        zone.complete &= !node.jumps || node.jumps->complete;
        if (node.jumps && node.jumps->inputs) {
            zone.toTarget = {node.stance, Direction::None, m_target->cell};
        } else if (m_target && m_target->level == node.stance.level && !level.isSideOn() &&
                   !(level.exitAt(m_target->cell) && m_world.arrivalOf(*level.exitAt(m_target->cell)->exit)) &&
                   (node.region == none
                        ? node.stance.cell == m_target->cell
                        : m_ground.regionsOf(m_target->level).regionAt(m_target->cell) == node.region) &&
                   !zone.toTarget) {
            zone.toTarget = {.from = node.stance, .mayLoot = m_folding == Folding::Loot};
            zone.toTarget->from.cell = m_target->cell;
        }
        bool pushesHere = false;
        for (const Step& step : node.steps) {
            const bool loots = step.to != none && m_folding == Folding::Loot && m_ground.holdsLoot(step.entered);
            if (step.to == none && m_folding != Folding::All && blockAt(m_world, {}, none, step.entered) != none) {
                if (step.entered.level != node.stance.level || !std::exchange(pushesHere, true))
                    zone.pushes.push_back(step);
            } else if (step.to != none && m_nodes[step.to].zone == index) {
                for (const Trigger& trigger :
                     loots ? m_world[step.entered.level].triggersAt(step.entered.cell) : std::span<const Trigger>())
                    if (const int thing = m_world.thingOf(step.entered.level, trigger);
                        m_ground.roles.isLoot(m_world[step.entered.level],
                                              m_world[step.entered.level].rules[trigger.rule]) &&
                        things.insert(thing).second)
                        zone.loot.emplace_back(thing, step);
            } else if (step.to == none || loots || step.wins || zonesLedTo.insert(m_nodes[step.to].zone).second) {
                zone.steps.push_back(step);
                zone.steps.back().to = loots ? none : step.to;
            }
        }
    }
    std::ranges::sort(zone.loot, {}, [](const auto& loot) { return loot.first; });
}

} // namespace tilestride
