#include "core/proofs/pockets.h"

namespace tilestride {

std::optional<Pockets::Pocket> Pockets::pocketAt(Spot spot)
{
    if (const auto known = m_known.find(spot); known != m_known.end())
        return known->second;
    const CompiledLevel& level = m_ground.world[spot.level];
    if (level.isSideOn() || !level.blocks.empty() || !level.finish.empty() || !m_ground.holdsLoot(spot))
        return m_known[spot];
    const Regions& regions = m_ground.regionsOf(spot.level);
    Pocket pocket{none, &level.rules[level.triggersAt(spot.cell).front().rule]};
    bool isSound = true;
    std::vector<Point> cells{spot.cell};
    m_known[spot] = {};
    for (std::size_t next = 0; next < cells.size(); ++next) {
        const std::span<const Trigger> triggers = level.triggersAt(cells[next]);
        isSound &= triggers.size() == 1 && level.rules[triggers.front().rule].gives == pocket.rule->gives &&
                   m_target != Spot{spot.level, cells[next]};
        for (const Direction direction : level.directions()) {
            const Spot beside{spot.level, level.neighbourOf(cells[next], direction)};
            if (level.contains(beside.cell) ? level.isWall(beside.cell) : !level.place)
                continue;
            if (const int region = regions.regionAt(beside.cell); region != none) {
                isSound &= regions[region].isPlain && (pocket.region == none || pocket.region == region);
                pocket.region = region;
            } else if (!m_ground.holdsLoot(beside)) {
                isSound = false;
            } else if (m_known.try_emplace(beside).second) {
                cells.push_back(beside.cell);
            }
        }
    }
    pocket.isOneCell = cells.size() == 1;
    if (isSound && pocket.region != none)
        for (const Point cell : cells)
            m_known[{spot.level, cell}] = pocket;
    return m_known[spot];
}

} // namespace tilestride
