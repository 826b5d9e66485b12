#include "core/proofs/search_ground.h"

namespace tilestride {

LevelFindings& SearchGround::findingsOf(int level) const
{
    if (!m_findings[level])
        m_findings[level] = cache.findingsOf(world, level);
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

Terraces& SearchGround::terracesOf(int mode, std::optional<Spot> sought) const
{
    if (sought && !world[sought->level].isSideOn())
        sought.reset();
    const auto known = m_terraces.find({mode, sought});
    return known != m_terraces.end() ? known->second
                                     : m_terraces
                                           .try_emplace({mode, sought}, SideScene(world, roles, modes, mode, sought),
                                                        cache.moves, limits, m_ticksPlayed)
                                           .first->second;
}

bool SearchGround::hasTightMoves() const
{
    return std::ranges::any_of(m_terraces, [](const auto& each) { return each.second.hasTightMoves(); });
}

std::optional<StepResult> SearchGround::takeLeg(const Leg& leg, Stance& stance, Ledger& ledger,
                                                const Terms& terms) const
{
    stance.cell = leg.from.cell;
    if (!leg.move)
        return takeStep(world, stance, ledger, leg.direction, terms);
    const Move& move = *leg.move;
    StepResult result{Happening::Nothing, move.landing.value_or(move.from).spot};
    if (!move.marks.empty()) {
        const Mark& mark = move.marks[leg.hop];
        // In a platformer, what is in the way is part of the mode that the move was found in.
        if (!world[stance.level].isSideOn()) {
            const Obstacle::Kind kind = obstacleAt(world, ledger, stance.level,
                                                   neighbourOf(mark.from.cell, mark.direction), mark.direction, terms)
                                            .kind;
            if (kind != Obstacle::Free && kind != Obstacle::Shaped)
                return std::nullopt;
        }
        stance.cell = mark.from.cell;
        result = enter(world, stance, ledger, mark.direction, terms);
        stopIfBlocked(world, stance, ledger, terms);
    }
    if (result.happening != Happening::Nothing && result.happening != Happening::BrokenDoor)
        return result;
    if (leg.hop + 1 < std::ssize(move.marks)) {
        stance.perch = perchOf(Hold::Midway, move.hashFrom(leg.hop + 1));
        m_midways.try_emplace(stance.perch, leg.move, leg.hop + 1);
    } else if (move.landing) {
        stance.cell = move.landing->spot.cell;
        stance.perch = move.landing->perch;
    }
    return result;
}

Leg SearchGround::legFromMidway(const Stance& stance) const
{
    const auto& [move, hop] = m_midways.at(stance.perch);
    return {.from = stance, .move = move, .hop = hop};
}

} // namespace tilestride
