#include "rules.h"

#include <limits>
#include <ranges>

namespace tilestride {
namespace {

bool takesABlock(const World& world, const Ledger& ledger, int heroLevel, Spot spot)
{
    const CompiledLevel& level = world[spot.level];
    const Passage passage = level.passageAt(spot.cell);
    if (!level.contains(spot.cell) || (passage != Passage::Unset && passage != Passage::Open) ||
        blockAt(world, ledger, heroLevel, spot) != none)
        return false;
    return std::ranges::none_of(level.triggersAt(spot.cell), [&](const Trigger& trigger) {
        const Rule& rule = level.rules[trigger.rule];
        const bool acts =
            !rule.gives.empty() || !rule.needs.empty() || rule.toggles != none || rule.oneWay != Direction::None;
        return rule.exit || (acts && !ledger.isGone(world.thingOf(spot.level, trigger)));
    });
}

void pressPlates(const World& world, int level, Ledger& ledger)
{
    for (const Plates& plates : world[level].plates)
        ledger.items[plates.item] = std::ranges::all_of(plates.cells, [&](Point cell) {
            return blockAt(world, ledger, level, {level, cell}) != none;
        });
}

void pushBlock(const World& world, Ledger& ledger, Spot from, Direction direction)
{
    const int block = blockAt(world, ledger, from.level, from);
    if (block == none)
        return;
    if (ledger.blocks.empty())
        for (const Home& home : world[from.level].blocks)
            ledger.blocks.push_back(home.cell);
    ledger.blocks[block] = world[from.level].neighbourOf(from.cell, direction);
    pressPlates(world, from.level, ledger);
}

/// Blocks go back to their places, in the level that he leaves.
void moveTo(const World& world, Stance& stance, Ledger& ledger, Spot spot)
{
    ledger.blocks.clear();
    if (stance.level != none)
        pressPlates(world, stance.level, ledger);
    stance = {spot.level, spot.cell, spot.cell};
    pressPlates(world, spot.level, ledger);
}

void changeItems(const Rule& rule, Ledger& ledger)
{
    if (rule.spends)
        for (const auto [item, count] : rule.needs)
            ledger.items[item] = std::max(0, ledger.items[item] - count);
    for (const auto [item, count] : rule.gives)
        ledger.items[item] += std::min(count, std::numeric_limits<int>::max() - ledger.items[item]);
    if (rule.toggles != none)
        ledger.items[rule.toggles] = ledger.items[rule.toggles] == 0 ? 1 : 0;
}

struct CellEffects {
    bool finishes = false;
    bool kills = false;
    int launch = 0;
};

CellEffects setOffTriggers(const World& world, Stance& stance, Ledger& ledger, Direction direction, const Terms& terms)
{
    const CompiledLevel& level = world[stance.level];
    CellEffects effects;
    bool itemsChanged = false;
    // From the bottom up, so that the topmost conveyor has the last word.
    for (const Trigger& trigger : std::views::reverse(level.triggersAt(stance.cell))) {
        const Rule& rule = level.rules[trigger.rule];
        const int thing = world.thingOf(stance.level, trigger);
        effects.kills |= rule.stillMob && terms.stillMobsKill;
        if (ledger.isGone(thing) ||
            (rule.goal && !rule.needs.empty() && (terms.endless || !meetsNeeds(ledger, rule.needs, terms))))
            continue;
        effects.finishes |= rule.goal;
        effects.launch = std::max(effects.launch, rule.launches);
        itemsChanged |= rule.isUsedUp() || rule.toggles != none;
        changeItems(rule, ledger);
        if (thing != none)
            ledger.remove(thing);
        if (rule.checkpoint)
            stance.respawn = stance.cell;
        if (!level.isSideOn() && rule.rides() && !level.shapeAt(stance.cell))
            stance.carried = rule.carries != Direction::None ? rule.carries : direction;
    }
    if (itemsChanged)
        pressPlates(world, stance.level, ledger);
    return effects;
}

bool hasFinished(const CompiledLevel& level, const Ledger& ledger, const Terms& terms)
{
    return !level.finish.empty() && !level.flies() && !terms.ghost && !terms.allOpen && !terms.endless &&
           meetsNeeds(ledger, level.finish, terms);
}

} // namespace

bool meetsNeeds(const Ledger& ledger, const Amounts& needs, const Terms& terms)
{
    return terms.allOpen || std::ranges::all_of(needs, [&](Amount need) {
               const int count = need.item == terms.withheld ? 0 : ledger.items[need.item];
               return need.count == 0 ? count == 0 : count >= need.count;
           });
}

Speeds speedsIn(const CompiledLevel& level, const Ledger& ledger)
{
    return withAbilities(level.speeds, level.abilities, [&](int item) { return ledger.items[item] > 0; });
}

Hull hullIn(const CompiledLevel& level, const Speeds& speeds)
{
    return level.isSideOn() ? speeds.hull(true) : level.speeds.hull(false);
}

int blockAt(const World& world, const Ledger& ledger, int heroLevel, Spot spot)
{
    if (spot.level == heroLevel && !ledger.blocks.empty()) {
        const auto moved = std::ranges::find(ledger.blocks, spot.cell);
        return moved == ledger.blocks.end() ? none : static_cast<int>(moved - ledger.blocks.begin());
    }
    const std::vector<Home>& homes = world[spot.level].blocks;
    const auto home = std::ranges::lower_bound(homes, spot.cell, {}, &Home::cell);
    return home == homes.end() || home->cell != spot.cell ? none : static_cast<int>(home - homes.begin());
}

Obstacle obstacleAt(const World& world, const Ledger& ledger, int level, Point cell, Direction direction,
                    const Terms& terms)
{
    const CompiledLevel& here = world[level];
    const std::optional<Spot> spot = here.flies() && !here.contains(cell) ? std::nullopt : world.locate(level, cell);
    if (!spot) // Seen from the side, a level is open above and below.
        return {here.isSideOn() && cell.x >= 0 && cell.x < here.size.x ? Obstacle::Free : Obstacle::Wall};
    const CompiledLevel& there = world[spot->level];
    if (there.flies() || terms.ghost)
        return {};
    // From the sky above a level he does not get into its neighbour, for which that sky is a wall.
    if (here.isSideOn() && spot->level != level && !world.locate(level, {here.clamped(cell).x, cell.y}))
        return {Obstacle::Wall};
    if (there.isWall(spot->cell))
        return {Obstacle::Wall};
    for (const Trigger& trigger : there.triggersAt(spot->cell)) {
        const Rule& rule = there.rules[trigger.rule];
        if (ledger.isGone(world.thingOf(spot->level, trigger)))
            continue;
        if (rule.oneWay != Direction::None && rule.oneWay != direction)
            return {Obstacle::Ledge};
        if (rule.isLock() && !meetsNeeds(ledger, rule.needs, terms))
            return {Obstacle::Lock, &rule};
    }
    if (terms.allOpen || blockAt(world, ledger, level, *spot) == none)
        return {there.shapeAt(spot->cell) ? Obstacle::Shaped : Obstacle::Free};
    const bool moves = !here.isSideOn() && !there.isSideOn() &&
                       takesABlock(world, ledger, level, {spot->level, there.neighbourOf(spot->cell, direction)});
    return {moves ? Obstacle::LooseBlock : Obstacle::StuckBlock};
}

Happening arrive(const World& world, Stance& stance, Ledger& ledger, Spot spot, const Terms& terms)
{
    moveTo(world, stance, ledger, spot);
    return hasFinished(world[spot.level], ledger, terms) ? Happening::Finished : Happening::Nothing;
}

StepResult enter(const World& world, Stance& stance, Ledger& ledger, Direction direction, const Terms& terms)
{
    const Point next = world[stance.level].neighbourOf(stance.cell, direction);
    const Spot spot = world.locate(stance.level, next).value_or(Spot{stance.level, next});
    if (spot.level != stance.level)
        moveTo(world, stance, ledger, spot);
    stance.cell = spot.cell;
    stance.carried = Direction::None;
    stance.perch = 0;
    const CompiledLevel& level = world[spot.level];
    if (level.flies())
        return {Happening::Nothing, spot};
    if (!terms.ghost && !terms.allOpen)
        pushBlock(world, ledger, spot, direction);
    const CellEffects effects = terms.ghost ? CellEffects() : setOffTriggers(world, stance, ledger, direction, terms);
    if (hasFinished(level, ledger, terms))
        return {Happening::Finished, spot};

    const auto sendTo = [&](Spot target, Happening happening) {
        return StepResult{arrive(world, stance, ledger, target, terms) == Happening::Finished ? Happening::Finished
                                                                                              : happening,
                          spot};
    };
    if (const Rule* door = level.exitAt(spot.cell)) {
        const std::optional<Spot> arrival = world.arrivalOf(*door->exit);
        return arrival ? sendTo(*arrival, Happening::PassedDoor) : StepResult{Happening::BrokenDoor, spot};
    }
    const bool deadly = level.passageAt(spot.cell) == Passage::Hazard || spot.cell.y > level.size.y ||
                        (effects.kills && !effects.finishes);
    if (deadly && !terms.ghost)
        return sendTo({spot.level, stance.respawn}, Happening::Died);
    return {effects.finishes ? Happening::Finished : Happening::Nothing, spot, effects.launch};
}

void stopIfBlocked(const World& world, Stance& stance, const Ledger& ledger, const Terms& terms)
{
    if (stance.carried != Direction::None &&
        obstacleAt(world, ledger, stance.level, world[stance.level].neighbourOf(stance.cell, stance.carried),
                   stance.carried, terms)
                .kind != Obstacle::Free)
        stance.carried = Direction::None;
}

std::optional<StepResult> takeStep(const World& world, Stance& stance, Ledger& ledger, Direction direction,
                                   const Terms& terms)
{
    if ((stance.carried != Direction::None && stance.carried != direction) ||
        obstacleAt(world, ledger, stance.level, world[stance.level].neighbourOf(stance.cell, direction), direction,
                   terms)
            .stops())
        return std::nullopt;
    const StepResult result = enter(world, stance, ledger, direction, terms);
    stopIfBlocked(world, stance, ledger, terms);
    return result;
}

} // namespace tilestride
