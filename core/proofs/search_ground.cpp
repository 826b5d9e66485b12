#include "core/proofs/search_ground.h"

namespace tilestride {

LevelFindings& SearchGround::findingsOf(int level) const
{
    if (!m_findings[level])
        m_findings[level] = m_cache.findingsOf(world, level);
    return *m_findings[level];
}

Point SearchGround::usualRespawn(int level, Point respawn) const
{
    const Regions& regions = regionsOf(level);
    if (!regions.isDeadly())
        return {};
    const int region = regions.regionAt(respawn);
    return region != none && regions[region].isPlain ? regions[region].first : respawn;
}

bool SearchGround::holdsLoot(Spot spot) const
{
    const CompiledLevel& level = world[spot.level];
    bool anyLoot = false;
    for (const Trigger& trigger : level.triggersAt(spot.cell)) {
        const Rule& rule = level.rules[trigger.rule];
        const bool isMerePickup = rule.isUsedUp() && !rule.exit && roles.isInert(level, rule);
        if (roles.isLoot(level, rule))
            anyLoot = true;
        else if (rule.acts() && !isMerePickup)
            return false;
    }
    return anyLoot && level.passageAt(spot.cell) != Passage::Hazard && blockAt(world, {}, none, spot) == none;
}

bool SearchGround::searchesJumpsIn(int level) const
{
    const CompiledLevel& compiled = world[level];
    return compiled.blocks.empty() && std::ranges::all_of(compiled.rules, [&](const Rule& rule) {
               return roles.isInert(compiled, rule) || (rule.goal && rule.needs.empty());
           });
}

std::shared_ptr<const Exploration> SearchGround::jumpsFrom(Spot from, std::optional<Point> target) const
{
    if (!searchesJumpsIn(from.level))
        return std::make_shared<const Exploration>();
    const Point sought = target.value_or(Point{none, none});
    return findingsOf(from.level).recall<Exploration>({from.cell.x, from.cell.y, sought.x, sought.y}, limits, [&] {
        return exploreSideOn(world, from, limits, target);
    });
}

} // namespace tilestride
