#include "core/proofs/modes.h"

namespace tilestride {

namespace {

std::set<int> obtainableItems(const World& world)
{
    std::set<int> obtainable;
    for (const auto& level : world.levels()) {
        for (const Plates& plates : level->plates)
            obtainable.insert(plates.item);
        for (const Trigger& trigger : level->triggers) {
            const Rule& rule = level->rules[trigger.rule];
            for (const Amount gift : rule.gives)
                obtainable.insert(gift.item);
            if (rule.toggles != none)
                obtainable.insert(rule.toggles);
        }
    }
    return obtainable;
}

} // namespace

Modes::Modes(const World& world)
    : m_world(world), m_thresholds(world.itemNames().size()), m_isAbility(m_thresholds.size()),
      m_givers(m_thresholds.size()), m_ignored(world)
{
    std::ranges::fill(m_ignored.gone, ~std::uint64_t{0});
    const auto isSideOn = [&](int level) { return world[level].isSideOn(); };
    for (int level = 0; level < world.levelCount(); ++level)
        if (isSideOn(level) || std::ranges::any_of(world.neighboursOf(level), isSideOn))
            noteLevel(level);
    for (int level = 0; level < world.levelCount(); ++level) {
        for (const Trigger& trigger :
             world[level].isSideOn() ? std::span(world[level].triggers) : std::span<const Trigger>()) {
            for (const Amount gift : world[level].rules[trigger.rule].gives) {
                if (m_isAbility[gift.item]) {
                    follow(world.thingOf(level, trigger));
                    m_givers[gift.item].push_back(world.thingOf(level, trigger));
                }
            }
        }
    }
    for (std::vector<int>& thresholds : m_thresholds) {
        std::ranges::sort(thresholds, std::greater());
        m_isTrivial &= thresholds.empty();
    }
    m_ledgers.numberOf(m_ignored);
    m_openMode = openModeWith(obtainableItems(world));
}

int Modes::openModeWith(const std::set<int>& items)
{
    Ledger open = m_ignored;
    for (int item = 0; item < std::ssize(m_isAbility); ++item) {
        open.items[item] = m_isAbility[item] && items.contains(item) ? 1 : 0;
        for (const int giver : m_givers[item])
            open.remove(giver);
    }
    return m_hasGates ? firstOpenMode - m_openLedgers.numberOf(open) : modeOf(open);
}

void Modes::follow(int thing)
{
    m_ignored.gone[thing / 64] &= ~(std::uint64_t{1} << thing % 64);
    m_isTrivial = false;
}

void Modes::noteLevel(int level)
{
    const CompiledLevel& compiled = m_world[level];
    m_hasGates |= !compiled.blocks.empty();
    for (const Ability& ability : compiled.isSideOn() ? std::span(compiled.abilities) : std::span<const Ability>()) {
        m_isAbility[ability.item] = true;
        m_thresholds[ability.item].push_back(1);
    }
    for (const Rule& rule : compiled.rules) {
        m_hasGates |= rule.isLock();
        for (const Amount need : rule.isLock() ? std::span(rule.needs) : std::span<const Amount>())
            m_thresholds[need.item].push_back(std::max(1, need.count));
    }
    for (const Trigger& trigger : compiled.triggers) {
        const Rule& rule = compiled.rules[trigger.rule];
        if (trigger.thing != none && (rule.isLock() || rule.movesHim()))
            follow(m_world.thingOf(level, trigger));
    }
}

int Modes::modeOf(const Ledger& ledger, int withheld)
{
    if (m_isTrivial)
        return 0;
    m_scratch = m_ignored;
    for (int item = 0; item < std::ssize(m_thresholds); ++item) {
        const auto reached = std::ranges::lower_bound(m_thresholds[item], ledger.items[item], std::greater());
        m_scratch.items[item] = item == withheld || reached == m_thresholds[item].end() ? 0 : *reached;
        // More of what he has all use for changes nothing.
        if (item == withheld || (reached == m_thresholds[item].begin() && m_scratch.items[item] > 0))
            for (const int giver : m_givers[item])
                m_scratch.remove(giver);
    }
    for (std::size_t word = 0; word < ledger.gone.size(); ++word)
        m_scratch.gone[word] |= ledger.gone[word];
    return m_ledgers.numberOf(m_scratch);
}

} // namespace tilestride
