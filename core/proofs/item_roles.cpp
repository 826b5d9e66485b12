#include "core/proofs/item_roles.h"

namespace tilestride {
namespace {

/// A lock that ends a ride is of use to him while it is shut.
bool mayStopARide(const World& world, int level, Point cell)
{
    return std::ranges::any_of(world[level].directions(), [&](Direction direction) {
        const std::optional<Spot> beside = world.locate(level, world[level].neighbourOf(cell, direction));
        return beside &&
               std::ranges::any_of(world[beside->level].triggersAt(beside->cell), [&](const Trigger& trigger) {
                   return world[beside->level].rules[trigger.rule].rides();
               });
    });
}

/// So is one that he can stand on.
bool mayBearHim(const World& world, int level, Point cell)
{
    const CompiledLevel& compiled = world[level];
    const Point above = neighbourOf(cell, Direction::Up);
    const auto isLock = [&](const Trigger& trigger) { return compiled.rules[trigger.rule].isLock(); };
    return compiled.isSideOn() && !compiled.isWall(above) && std::ranges::none_of(compiled.triggersAt(above), isLock);
}

bool changesTheWay(const Rule& rule)
{
    return rule.movesHim() || rule.checkpoint;
}

} // namespace

ItemRoles::ItemRoles(const World& world)
    : m_roles(world.itemNames().size()), m_rulesOfThings(world.thingCount()), m_helpsWhileShut(world.thingCount()),
      m_tracked(world)
{
    for (const auto& level : world.levels())
        for (const int first : level->things)
            for (const Amount gift : level->rules[level->triggers[first].rule].gives)
                ++m_roles[gift.item].givers;
    for (int level = 0; level < world.levelCount(); ++level)
        if (!world[level].flies())
            noteRules(world, level);
    for (int level = 0; level < world.levelCount(); ++level) {
        for (const int first : world[level].things) {
            const Trigger& trigger = world[level].triggers[first];
            const Rule& rule = world[level].rules[trigger.rule];
            const int thing = world.thingOf(level, trigger);
            m_rulesOfThings[thing] = &rule;
            if (!isInert(world[level], rule))
                m_tracked.remove(thing);
            if (rule.spends)
                for (const auto [item, count] : rule.needs)
                    m_roles[item].prices.emplace_back(thing, count);
        }
    }
}

void ItemRoles::noteNeeds(const Amounts& needs, bool spends)
{
    for (const auto [item, count] : needs) {
        Role& role = m_roles[item];
        role.needed = true;
        role.mayHarm |= count == 0;
        role.spent |= spends && count > 0;
        role.mostHeld = std::max(role.mostHeld, spends ? 0 : count);
    }
}

void ItemRoles::noteRules(const World& world, int level)
{
    const CompiledLevel& compiled = world[level];
    noteNeeds(compiled.finish, false);
    for (const Ability& ability : compiled.isSideOn() ? std::span(compiled.abilities) : std::span<const Ability>()) {
        noteNeeds({{ability.item, 1}}, false);
        m_roles[ability.item].opens = m_roles[ability.item].mayHarm = true;
    }
    for (const Plates& plates : compiled.plates)
        m_roles[plates.item].switched = true;
    for (const Rule& rule : compiled.rules) {
        noteNeeds(rule.needs, rule.spends);
        for (const Amount need : rule.needs)
            m_roles[need.item].opens |= rule.isLock();
        for (const Amount gift : rule.gives)
            m_roles[gift.item].given = true;
        if (rule.toggles != none) {
            m_roles[rule.toggles].switched = true;
            m_roles[rule.toggles].given |= rule.isUsedUp();
        }
    }
    for (const Trigger& trigger : compiled.triggers) {
        const Rule& rule = compiled.rules[trigger.rule];
        // Each choice among the things that give what may harm is a state, so a gate for many coins bears no one.
        constexpr int mostGivers = 8;
        const auto hasFewGivers = [this](Amount need) { return m_roles[need.item].givers <= mostGivers; };
        if (!rule.isLock() || !(compiled.isSideOn() ? mayBearHim(world, level, trigger.cell) &&
                                                          std::ranges::all_of(rule.needs, hasFewGivers)
                                                    : mayStopARide(world, level, trigger.cell)))
            continue;
        for (const Amount need : rule.needs)
            m_roles[need.item].mayHarm = true;
        if (trigger.thing != none)
            m_helpsWhileShut[world.thingOf(level, trigger)] = true;
    }
}

bool ItemRoles::isSwitch(int item) const
{
    return m_roles[item].switched && !m_roles[item].given && !m_roles[item].spent;
}

bool ItemRoles::onlyHelps(int item) const
{
    return !m_roles[item].needed || (!m_roles[item].mayHarm && !m_roles[item].switched);
}

std::int64_t ItemRoles::demandFor(int item, const Ledger& ledger) const
{
    std::int64_t demand = m_roles[item].mostHeld;
    for (const auto& [thing, count] : m_roles[item].prices)
        demand += ledger.isGone(thing) ? 0 : count;
    return demand;
}

bool ItemRoles::isInert(const CompiledLevel& level, const Rule& rule) const
{
    // No block can be pushed onto what still gives or toggles.
    const bool stopsBlocks = rule.isUsedUp() && !level.blocks.empty() && (!rule.gives.empty() || rule.toggles != none);
    return !rule.goal && rule.needs.empty() && !stopsBlocks && !(rule.isUsedUp() && changesTheWay(rule)) &&
           (rule.toggles == none || !m_roles[rule.toggles].needed) &&
           std::ranges::none_of(rule.gives, [this](Amount gift) { return m_roles[gift.item].needed; });
}

bool ItemRoles::onlyGivesHelp(const Rule& rule) const
{
    return rule.isUsedUp() && !rule.goal && !changesTheWay(rule) &&
           (rule.toggles == none || !m_roles[rule.toggles].needed) &&
           std::ranges::all_of(rule.gives, [this](Amount gift) { return onlyHelps(gift.item); });
}

bool ItemRoles::isLoot(const CompiledLevel& level, const Rule& rule) const
{
    return rule.needs.empty() && !rule.exit && onlyGivesHelp(rule) && !isInert(level, rule);
}

bool ItemRoles::isHarmless(int thing, const Ledger& ledger) const
{
    const Rule& rule = *m_rulesOfThings[thing];
    const auto isAffordable = [&](Amount price) {
        return price.count == 0 || (onlyHelps(price.item) && ledger.items[price.item] >= demandFor(price.item, ledger));
    };
    return onlyGivesHelp(rule) && !m_helpsWhileShut[thing] &&
           (!rule.spends || std::ranges::all_of(rule.needs, isAffordable));
}

void ItemRoles::forgetInert(Ledger& ledger) const
{
    for (std::size_t item = 0; item < m_roles.size(); ++item)
        if (!m_roles[item].needed)
            ledger.items[item] = 0;
    for (std::size_t word = 0; word < ledger.gone.size(); ++word)
        ledger.gone[word] &= m_tracked.gone[word];
}

} // namespace tilestride
