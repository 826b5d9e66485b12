#include "core/proofs/zone_graph.h"
#include "core/proofs/components.h"

#include <ranges>
#include <set>

namespace tilestride {
namespace {

bool actsOnArrival(const CompiledLevel& level)
{
    return !level.finish.empty() || !level.plates.empty();
}

} // namespace

ZoneGraph::ZoneGraph(const SearchGround& ground, Folding folding, std::optional<Spot> target)
    : m_ground(ground), m_world(ground.world), m_folding(folding), m_target(target), m_scratch(ground.world)
{
}

int ZoneGraph::nodeOf(const Stance& stance, int mode)
{
    return nodeInMode(stance, m_folding == Folding::All ? m_ground.modes.openMode() : mode);
}

int ZoneGraph::nodeInMode(const Stance& stance, int mode)
{
    const int firstNew = nodeCount();
    const int found = findOrAdd(stance, mode);
    if (found < firstNew)
        return found;
    for (int node = firstNew; node < nodeCount(); ++node)
        addSteps(node);
    formZones(firstNew);
    return found;
}

int ZoneGraph::findOrAdd(Stance stance, int mode)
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
    int terrace = none;
    if (m_world[stance.level].isSideOn() && holdOf(stance.perch) != Hold::Midway) {
        terrace = terracesOf(mode).placeOf({stance.spot(), stance.perch}).terrace;
        key.cell = {none - 1, terrace};
        key.perch = 0;
    }
    key.perch = hashOf(key.perch, mode, 0);
    const auto [known, isNew] = m_numbers.try_emplace(key, nodeCount());
    if (isNew)
        m_nodes.push_back({stance, region, mode, terrace});
    return known->second;
}

void ZoneGraph::addSteps(int index)
{
    const Node& node = m_nodes[index];
    if (node.terrace != none) {
        for (const MovePtr& move : terracesOf(node.mode)[node.terrace].ways)
            addStep(index, move);
    } else if (holdOf(node.stance.perch) == Hold::Midway) {
        const Leg leg = m_ground.legFromMidway(node.stance);
        addStep(index, leg.move, leg.hop);
    } else if (node.region != none) {
        for (const Port& port : m_ground.regionsOf(node.stance.level)[node.region].ports)
            addSteps(index, port);
    } else {
        for (const Direction direction : m_world[node.stance.level].directions())
            if (node.stance.carried == Direction::None || node.stance.carried == direction)
                addSteps(index, {node.stance.cell, direction});
    }
}

void ZoneGraph::addSteps(int node, Port port)
{
    const Stance& stance = m_nodes[node].stance;
    const Spot from{stance.level, port.from};
    if (m_ground.nooks.isNeededFor(from, port.direction) && stance.carried == Direction::None) {
        for (const MovePtr& move : m_ground.nooks.movesFrom({from, stance.perch}, port.direction))
            addStep(node, move);
    } else if (const std::optional<Spot> entered =
                   m_world.locate(from.level, m_world[from.level].neighbourOf(port.from, port.direction))) {
        addStep({.node = node, .port = port, .entered = *entered});
    }
}

void ZoneGraph::addStep(int node, const MovePtr& move, int hop)
{
    addStep({.node = node,
             .move = move,
             .hop = hop,
             .entered = move->marks.empty() ? move->landing->spot : move->marks[hop].entered});
}

void ZoneGraph::addStep(Step step)
{
    const Stance from = m_nodes[step.node].stance;
    const int mode = m_nodes[step.node].mode;
    Stance after = from;
    // A ledge that can be used up stops him only until then, which is left to the search.
    std::ranges::fill(m_scratch.gone, 0);
    const Terms allOpen{.stillMobsKill = true, .allOpen = true};
    const std::optional<StepResult> result = m_ground.takeLeg(legOf(step), after, m_scratch, allOpen);
    if (!result &&
        (m_folding == Folding::All || isFixed(step.entered) || m_world[step.entered.level].isWall(step.entered.cell)))
        return;
    step.dies = result && result->happening == Happening::Died;
    if (m_folding == Folding::All) {
        step.wins = result->happening == Happening::Finished;
        if (step.wins) { // Without what a goal needs, he walks on over it.
            after = from;
            const Terms endless{.stillMobsKill = true, .allOpen = true, .endless = true};
            if (m_ground.takeLeg(legOf(step), after, m_scratch, endless)->happening == Happening::Nothing)
                step.to = findOrAdd(after, mode);
        } else if (!step.dies) {
            step.to = findOrAdd(after, mode);
        }
    } else if (result && goesTheSameWay(step, after, result->happening)) {
        step.to = findOrAdd(after, mode);
    }
    m_nodes[step.node].steps.push_back(step);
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
    if (step.isUnmarked())
        return true;
    if (!isFixed(step.entered) || (step.entered == m_target && (step.move || happening == Happening::PassedDoor)))
        return false;
    if ((after.level != level || step.entered.level != level) &&
        (actsOnArrival(m_world[level]) || actsOnArrival(m_world[step.entered.level]) ||
         actsOnArrival(m_world[after.level])))
        return false;
    if (after.carried == Direction::None || m_world[after.level].isSideOn())
        return true;
    const std::optional<Spot> next =
        m_world.locate(after.level, m_world[after.level].neighbourOf(after.cell, after.carried));
    return isFixed(*next);
}

Leg ZoneGraph::legOf(const Step& step) const
{
    Leg leg{m_nodes[step.node].stance, step.port.direction, step.move, step.hop, none, m_folding == Folding::Loot};
    if (!step.move) {
        leg.from.cell = step.port.from;
    } else if (step.hop == 0) {
        leg.from.cell = step.move->from.spot.cell;
        leg.from.perch = step.move->from.perch;
    }
    return leg;
}

/// No older node leads to a new one.
void ZoneGraph::formZones(int firstNode)
{
    const int firstZone = zoneCount();
    forEachComponent(
        firstNode, nodeCount(), [this](int node) { return m_nodes[node].steps | std::views::transform(&Step::to); },
        [this](std::vector<int> nodes) {
            for (const int node : nodes)
                m_nodes[node].zone = zoneCount();
            m_zones.push_back({std::move(nodes)});
        });
    for (int zone = firstZone; zone < zoneCount(); ++zone)
        describeZone(zone);
}

/// Whether he is on the target there, or can walk to it. A door that leads somewhere has to be passed instead.
bool ZoneGraph::holdsTarget(const Node& node) const
{
    if (!m_target || m_target->level != node.stance.level)
        return false;
    if (const Rule* door = m_world[m_target->level].exitAt(m_target->cell); door && m_world.arrivalOf(*door->exit))
        return false;
    return node.region == none ? node.stance.cell == m_target->cell
                               : m_ground.regionsOf(m_target->level).regionAt(m_target->cell) == node.region;
}

void ZoneGraph::describeZone(int index)
{
    Zone& zone = m_zones[index];
    std::set<int> things;
    std::set<int> zonesLedTo;
    for (const int number : zone.nodes) {
        const Node& node = m_nodes[number];
        zone.complete &= node.terrace == none || terracesOf(node.mode)[node.terrace].complete;
        if (!zone.toTarget && holdsTarget(node)) {
            zone.toTarget = {.from = node.stance, .mayLoot = m_folding == Folding::Loot};
            zone.toTarget->from.cell = m_target->cell;
        }
        bool pushesHere = false;
        for (const Step& step : node.steps) {
            const bool loots =
                step.to != none && m_folding == Folding::Loot && !step.isUnmarked() && m_ground.holdsLoot(step.entered);
            if (step.to == none && m_folding != Folding::All && !step.move &&
                blockAt(m_world, {}, none, step.entered) != none) {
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
