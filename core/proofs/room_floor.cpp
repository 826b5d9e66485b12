#include "core/proofs/room_floor.h"

namespace tilestride {

RoomFloor::RoomFloor(const SearchGround& ground, int level, const Terms& terms, bool locksStandAlone)
    : m_ground(ground), m_index(level), m_level(ground.world[level]), m_terms(terms),
      m_locksStandAlone(locksStandAlone), m_marks(static_cast<std::size_t>(m_level.size.x) * m_level.size.y)
{
}

std::uint32_t& RoomFloor::markOf(Point cell)
{
    return m_marks[static_cast<std::size_t>(cell.y) * m_level.size.x + cell.x];
}

bool RoomFloor::isFloor(Point cell, const Ledger& ledger, bool orLoot) const
{
    const Ground ground = m_level.groundAt(cell);
    if (ground.passage() == Passage::Blocked || ground.passage() == Passage::Hazard)
        return false;
    return std::ranges::all_of(m_level.triggersAt(cell), [&](const Trigger& trigger) {
        const Rule& rule = m_level.rules[trigger.rule];
        if (rule.exit || rule.stillMob)
            return false;
        if (!rule.acts() || ledger.isGone(m_ground.world.thingOf(m_index, trigger)))
            return true;
        if (rule.isUsedUp())
            return m_ground.roles.isInert(m_level, rule) || (orLoot && m_ground.roles.isLoot(m_level, rule));
        return rule.isOnlyALock() && !m_locksStandAlone && meetsNeeds(ledger, rule.needs, m_terms);
    });
}

void RoomFloor::flood(const Stance& from, const Ledger& ledger)
{
    m_flood += 2;
    for (const Point block : ledger.blocks)
        if (m_level.contains(block))
            markOf(block) = m_flood + 1;
    m_isFree = from.carried == Direction::None && markOf(from.cell) < m_flood && isFloor(from.cell, ledger);
    m_cells = {from.cell};
    m_ports.clear();
    markOf(from.cell) = m_flood;
    const std::span<const Direction> ways = m_level.directions();
    for (std::size_t next = 0; next < m_cells.size(); ++next) {
        const Point cell = m_cells[next];
        for (const Direction direction : ways) {
            const Point beside = m_level.neighbourOf(cell, direction);
            if (!m_level.contains(beside)) {
                if (m_level.place)
                    m_ports.push_back({cell, direction});
                continue;
            }
            std::uint32_t& mark = markOf(beside);
            if (mark == m_flood || m_level.passageAt(beside) == Passage::Blocked)
                continue;
            if (m_isFree && mark < m_flood && isFloor(beside, ledger)) {
                mark = m_flood;
                m_cells.push_back(beside);
            } else {
                m_ports.push_back({cell, direction});
            }
        }
    }
}

const Port* RoomFloor::portToLoot(const Ledger& ledger) const
{
    const auto port = std::ranges::find_if(m_ports, [&](const Port& each) {
        const Point cell = m_level.neighbourOf(each.from, each.direction);
        return m_isFree && m_level.contains(cell) && std::ranges::count(ledger.blocks, cell) == 0 &&
               isFloor(cell, ledger, true);
    });
    return port == m_ports.end() ? nullptr : &*port;
}

} // namespace tilestride
