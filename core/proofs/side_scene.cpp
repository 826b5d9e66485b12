#include "core/proofs/side_scene.h"

#include <bit>

namespace tilestride {
namespace {

std::uint64_t folded(std::uint64_t hash, std::initializer_list<std::int64_t> numbers)
{
    for (const std::int64_t number : numbers)
        hash = mixed(hash + 1) + number;
    return hash;
}

Box boundsOfPath(const MovingPlatform& platform)
{
    Box bounds{platform.path.front(), {}};
    for (const Point point : platform.path)
        bounds = bounds.united({point, {}});
    return bounds.grownBy({platform.halfWidth, 0});
}

std::vector<int> ticksOfStops(const MovingPlatform& platform)
{
    std::vector<int> ticks;
    for (std::size_t corner = 1; corner < platform.path.size(); ++corner) {
        const Point way = platform.path[corner] - platform.path[corner - 1];
        const std::int64_t time = platform.ticks[corner] - platform.ticks[corner - 1];
        const std::int64_t parts =
            std::clamp<std::int64_t>(ceilDiv(std::max(std::abs(way.x), std::abs(way.y)), unitsPerCell / 2), 1, time);
        for (int part = 0; part < parts; ++part)
            ticks.push_back(platform.ticks[corner - 1] + static_cast<int>(time * part / parts));
    }
    return ticks;
}

} // namespace

SideScene::SideScene(const World& searched, const ItemRoles& roles, const Modes& modes, int mode,
                     std::optional<Spot> sought)
    : world(searched), ledger(modes.ledgerOf(mode)), allOpen(modes.opensAll(mode)), m_roles(roles), m_modes(modes),
      m_sought(sought), m_levelHashes(searched.levelCount())
{
    for (const auto& level : world.levels())
        m_speeds.push_back(speedsIn(*level, ledger));
}

CellKind SideScene::kindOf(int level, const Trigger& trigger) const
{
    const Rule& rule = world[level].rules[trigger.rule];
    const int thing = world.thingOf(level, trigger);
    if ((rule.exit && world.arrivalOf(*rule.exit)) || (rule.goal && rule.needs.empty()))
        return CellKind::Ends;
    if (rule.stillMob)
        return CellKind::Deadly;
    if (m_roles.isInert(world[level], rule))
        return rule.checkpoint ? CellKind::Mild : rule.exit || rule.isUsedUp() ? CellKind::Noted : CellKind::Plain;
    if (m_modes.follows(thing) ? ledger.isGone(thing) : m_roles.isLoot(world[level], rule))
        return CellKind::Mild;
    if (rule.isUsedUp() || rule.toggles != none)
        return CellKind::Strong;
    return rule.isOnlyALock() && rule.isLock() ? CellKind::Lock : CellKind::Mild;
}

SideScene::Triggered SideScene::triggersOf(Spot spot) const
{
    const auto [known, isNew] = m_triggered.try_emplace(spot);
    Triggered& found = known.value();
    const CompiledLevel& level = world[spot.level];
    for (const Trigger& trigger : isNew ? level.triggersAt(spot.cell) : std::span<const Trigger>()) {
        const Rule& rule = level.rules[trigger.rule];
        const CellKind kind = kindOf(spot.level, trigger);
        // A door comes before a mob, and a lock that does more is not merely one.
        found.kind = found.kind == CellKind::Ends || kind == CellKind::Ends ? CellKind::Ends
                     : std::minmax(found.kind, kind) == std::minmax(CellKind::Mild, CellKind::Lock)
                         ? CellKind::Mild
                         : std::max(found.kind, kind);
        found.hash =
            folded(found.hash, {static_cast<int>(kind), ledger.isGone(world.thingOf(spot.level, trigger)), rule.goal,
                                rule.exit.has_value(), rule.spends, rule.toggles, static_cast<int>(rule.oneWay),
                                rule.slides, static_cast<int>(rule.carries), rule.launches, rule.crumbles,
                                rule.toggles == none ? 0 : ledger.items[rule.toggles]});
        for (const Amount need : rule.needs)
            found.hash = folded(found.hash, {need.item, need.count, allOpen ? -1 : ledger.items[need.item]});
        for (const Amount gift : rule.gives)
            found.hash = folded(found.hash, {gift.item, gift.count});
    }
    return found;
}

CellKind SideScene::kindOf(Spot spot) const
{
    const CellKind kind = ownKindOf(spot);
    return spot == m_sought && kind < CellKind::Strong ? CellKind::Mild : kind;
}

CellKind SideScene::ownKindOf(Spot spot) const
{
    const CompiledLevel& level = world[spot.level];
    const Ground ground = level.groundAt(spot.cell);
    const CellKind kind = ground.mayTrigger ? triggersOf(spot).kind : CellKind::Plain;
    if (kind != CellKind::Ends && (ground.passage() == Passage::Hazard || spot.cell.y > level.size.y))
        return CellKind::Deadly;
    return kind;
}

bool SideScene::isLock(int level, Point cell) const
{
    const std::optional<Spot> spot = world.locate(level, cell);
    return spot && (blockAt(world, {}, none, *spot) != none ||
                    std::ranges::any_of(world[spot->level].triggersAt(spot->cell), [&](const Trigger& trigger) {
                        return world[spot->level].rules[trigger.rule].isLock();
                    }));
}

Obstacles SideScene::obstaclesIn(int level) const
{
    return {world, ledger, level, hullIn(world[level], m_speeds[level]), {}, allOpen};
}

bool SideScene::areAlike(int level, int other) const
{
    const Point apart = *world[level].place - *world[other].place;
    const Point tile = world[level].tileSize;
    return world[other].isSideOn() && m_speeds[level] == m_speeds[other] && tile == world[other].tileSize &&
           apart.x % tile.x == 0 && apart.y % tile.y == 0;
}

const SideScene::Fleet& SideScene::fleetOf(int level) const
{
    const auto [known, isNew] = m_fleets.try_emplace(level);
    Fleet& fleet = known->second;
    const std::vector<MovingPlatform>& platforms = world[level].platforms;
    const Hull hull = m_speeds[level].hull(true);
    for (int index = 0; isNew && index < std::ssize(platforms); ++index) {
        const MovingPlatform& platform = platforms[index];
        for (int stop = 0; const int tick : fleet.ticks.emplace_back(ticksOfStops(platform))) {
            const Deck deck{index, platform.positionAt(tick), platform.halfWidth};
            const int reach = deck.halfWidth + hull.halfWidth - 1;
            cellsUnder({deck.middle - Point{reach, hull.below}, {2 * reach + 1, 1}}).forEach([&](Point cell) {
                fleet.stops[{level, cell}].push_back({index, stop, deck});
            });
            ++stop;
        }
        constexpr int near = 32 * unitsPerCell;
        const Box around = boundsOfPath(platform).grownBy({near, near});
        std::vector<int>& companions = fleet.companions.emplace_back();
        for (int other = 0; other < std::ssize(platforms); ++other)
            if (platforms[other].ticks.back() == platform.ticks.back() &&
                boundsOfPath(platforms[other]).touches(around))
                companions.push_back(other);
    }
    return fleet;
}

const std::vector<int>& SideScene::stopTicksOf(int level, int platform) const
{
    return fleetOf(level).ticks[platform];
}

std::span<const Stop> SideScene::stopsAt(Spot spot) const
{
    if (world[spot.level].platforms.empty())
        return {};
    const Fleet& fleet = fleetOf(spot.level);
    const auto found = fleet.stops.find(spot);
    return found == fleet.stops.end() ? std::span<const Stop>() : std::span(found->second);
}

const std::vector<int>& SideScene::companionsOf(int level, int platform) const
{
    return fleetOf(level).companions[platform];
}

std::uint64_t SideScene::hashOfLevel(int index) const
{
    std::uint64_t& hash = m_levelHashes[index];
    if (hash != 0)
        return hash;
    const CompiledLevel& level = world[index];
    const Point place = level.place.value_or(Point());
    hash = folded(0, {index, static_cast<int>(level.movement), level.size.x, level.size.y, level.tileSize.x,
                      level.tileSize.y, place.x, place.y, world.hasShapesNear(index)});
    for (const int number : std::bit_cast<std::array<int, sizeof(Speeds) / sizeof(int)>>(m_speeds[index]))
        hash = folded(hash, {number});
    // He may gain one in the air.
    for (const Ability& ability : level.abilities)
        for (const auto& [number, value] : ability.numbers)
            hash = folded(hash, {ability.item, &(level.speeds.*number) - &level.speeds.walk, value});
    for (const MovingPlatform& platform : level.platforms)
        for (std::size_t corner = 0; corner < platform.path.size(); ++corner)
            hash = folded(
                hash, {platform.halfWidth, platform.path[corner].x, platform.path[corner].y, platform.ticks[corner]});
    return hash;
}

std::uint64_t SideScene::hashOfCell(Spot spot) const
{
    const CompiledLevel& level = world[spot.level];
    const Ground ground = level.groundAt(spot.cell);
    std::uint64_t hash = ground.passageBits + (spot == m_sought ? 8 : 0);
    if (ground.mayTrigger)
        hash += triggersOf(spot).hash;
    if (const Slabs* shape = ground.shape != 0 ? level.shapeAt(spot.cell) : nullptr)
        for (const Slab& slab : *shape)
            hash = folded(hash, {slab.left, slab.right, slab.topLeft, slab.topRight, slab.bottom});
    if (!level.blocks.empty() && blockAt(world, {}, none, spot) != none)
        hash += allOpen ? 16 : 32;
    return hash;
}

std::uint64_t SideScene::hashOf(int level, const Box& cells) const
{
    constexpr std::uint64_t odd = 0x9e3779b97f4a7c15ULL;
    std::uint64_t hash = hashOfLevel(level);
    cells.forEach([&](Point cell) {
        const std::optional<Spot> spot = world.locate(level, cell);
        const std::uint64_t own = !spot ? 0 : hashOfCell(*spot) + (spot->level == level ? 0 : hashOfLevel(spot->level));
        hash = (std::rotl(hash, 29) + own + 1) * odd;
    });
    return hash;
}

} // namespace tilestride
