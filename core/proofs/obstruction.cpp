#include "core/proofs/obstruction.h"

namespace tilestride {
namespace {

std::optional<Obstruction> obstacleOf(const World& world, const ZoneGraph::Step& step, const Reach& reach)
{
    const CompiledLevel& level = world[step.entered.level];
    const bool isEntered = reach.contains(step.entered);
    for (const Trigger& trigger : level.triggersAt(step.entered.cell))
        if (const Rule& rule = level.rules[trigger.rule]; rule.isLock() && !isEntered)
            return Obstruction{Obstruction::Lock, step.entered, rule.needs};
    if (!isEntered && blockAt(world, {}, none, step.entered) != none)
        return Obstruction{Obstruction::Block, step.entered};
    return std::nullopt;
}

/// What is left to stop him once he is at a node. Nothing, if it has no goal and no finish.
std::optional<Obstruction> lastObstacleAt(const World& world, const ZoneGraph::Node& node)
{
    for (const ZoneGraph::Step& step : node.steps) {
        if (!step.wins)
            continue;
        const CompiledLevel& level = world[step.entered.level];
        for (const Trigger& trigger : level.triggersAt(step.entered.cell))
            if (const Rule& rule = level.rules[trigger.rule]; rule.goal && !rule.needs.empty())
                return Obstruction{Obstruction::GoalNeeds, step.entered, rule.needs};
        return Obstruction{Obstruction::NoWay, step.entered};
    }
    const CompiledLevel& level = world[node.stance.level];
    if (!level.finish.empty() && !level.flies())
        return Obstruction{Obstruction::FinishNeeds, node.stance.spot(), level.finish};
    return std::nullopt;
}

/// Nothing, if there is no way even through them all. `seen` has the nodes that are known to have none.
std::optional<Obstruction> firstOnBestWay(ZoneGraph& open, const Stance& from, const Reach& reach, std::set<int>& seen)
{
    const World& world = open.ground().world;
    // A step with an obstacle waits behind all that have none.
    std::deque<std::pair<int, std::optional<Obstruction>>> waiting{{open.nodeOf(from), std::nullopt}};
    while (!waiting.empty()) {
        const auto [node, first] = waiting.front();
        waiting.pop_front();
        if (!seen.insert(node).second)
            continue;
        if (const std::optional<Obstruction> last = lastObstacleAt(world, open.node(node)))
            return first ? first : last;
        for (const ZoneGraph::Step& step : open.node(node).steps) {
            if (step.to == none)
                continue;
            if (const std::optional<Obstruction> obstacle = obstacleOf(world, step, reach))
                waiting.emplace_back(step.to, first ? first : obstacle);
            else
                waiting.emplace_front(step.to, first);
        }
    }
    return std::nullopt;
}

/// Those that he neither has nor can get to.
Amounts abilitiesOutOfReach(const World& world, const Ledger& ledger, const Reach& reach)
{
    std::set<int> items;
    for (const auto& level : world.levels())
        for (const Ability& ability : level->abilities)
            if (level->isSideOn() && ledger.items[ability.item] == 0)
                items.insert(ability.item);
    for (int level = 0; level < world.levelCount(); ++level)
        for (const Trigger& trigger : world[level].triggers)
            for (const Amount gift : world[level].rules[trigger.rule].gives)
                if (items.contains(gift.item) && !ledger.isGone(world.thingOf(level, trigger)) &&
                    reach.contains({level, trigger.cell}))
                    items.erase(gift.item);
    Amounts lacking;
    for (const int item : items)
        lacking.push_back({item, 1});
    return lacking;
}

} // namespace

Obstruction findObstruction(ZoneGraph& open, const Stance& from, const Ledger& ledger, const Reach& reach)
{
    std::set<int> seen;
    const World& world = open.ground().world;
    if (const std::optional<Obstruction> found = firstOnBestWay(open, from, reach, seen)) {
        const Amounts lacking =
            found->kind == Obstruction::NoWay ? abilitiesOutOfReach(world, ledger, reach) : Amounts();
        return lacking.empty() ? *found : Obstruction{Obstruction::Ability, found->spot, lacking};
    }
    Obstruction fallback;
    for (int index = 0; index < world.levelCount(); ++index) {
        for (const Trigger& trigger :
             reach.hasLevel(index) ? std::span(world[index].triggers) : std::span<const Trigger>()) {
            const Spot door{index, trigger.cell};
            const std::optional<Doorway>& exit = world[index].rules[trigger.rule].exit;
            const std::optional<Spot> arrival = exit ? world.arrivalOf(*exit) : std::nullopt;
            if (exit && !arrival && reach.contains(door))
                fallback = {Obstruction::BrokenDoor, door};
            if (arrival && !reach.contains(door) &&
                firstOnBestWay(open, {arrival->level, arrival->cell, arrival->cell}, reach, seen))
                return {Obstruction::Door, door};
        }
    }
    return fallback;
}

} // namespace tilestride
