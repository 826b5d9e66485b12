#include "core/proofs/strides.h"

#include "core/base/progress.h"

#include <queue>

namespace tilestride {
namespace {

/// A move counts for the cells that he could have walked in its time, and more if it is hard to repeat.
int costOf(const Leg& leg)
{
    constexpr int ticksInACell = 5;
    constexpr int stopping = 3;
    constexpr int tight = 100'000;
    if (!leg.move || leg.hop > 0 || leg.move->inputs.empty())
        return 1;
    const bool cannotStay = leg.move->landing && leg.move->landing->hold() == Hold::Passing;
    return static_cast<int>(leg.move->inputs.size()) / ticksInACell + (cannotStay ? 2 * stopping : stopping) +
           (humanTicks - leg.move->leeway) * tight;
}

/// Turns an itinerary into single steps, by the rules.
class StepFinder {
public:
    StepFinder(const SearchGround& ground, Spot start, std::optional<Spot> target)
        : m_ground(ground), m_world(ground.world), m_target(target), m_ledger(ground.world)
    {
        m_finished = arrive(m_world, m_stance, m_ledger, start, proofTerms) == Happening::Finished;
        m_ground.roles.forgetInert(m_ledger);
    }

    std::optional<std::vector<Stride>> follow(const Itinerary& itinerary)
    {
        for (const Leg& leg : itinerary) {
            // The way to the next leg takes any step that changes nothing, and at a better place.
            Stance scratch = leg.from;
            m_scratch = m_ledger;
            const bool isOnTheWay = &leg != &itinerary.back() && (&leg + 1)->mayLoot == leg.mayLoot &&
                                    leg.direction != Direction::None && tryFreely(leg, scratch, false);
            if (m_finished || isOnTheWay || m_ledger.isGone(leg.pickup))
                continue;
            const std::optional<std::vector<Leg>> way = wayTo(leg);
            if (!way || !std::ranges::all_of(*way, [this](const Leg& step) { return take(step); }))
                return std::nullopt;
            if ((leg.move || leg.direction != Direction::None) && !take(leg))
                return std::nullopt;
        }
        return std::move(m_strides);
    }

private:
    bool take(Leg leg)
    {
        if (m_finished)
            return true;
        leg.from = m_stance;
        const int mode = m_ground.modes.modeOf(m_ledger);
        const std::optional<StepResult> result = m_ground.takeLeg(leg, m_stance, m_ledger, proofTerms);
        if (!result)
            return false;
        m_ground.roles.forgetInert(m_ledger);
        m_finished = result->happening == Happening::Finished;
        const bool caught = result->happening == Happening::Died &&
                            m_world[result->entered.level].contains(result->entered.cell) &&
                            m_world[result->entered.level].passageAt(result->entered.cell) != Passage::Hazard;
        m_strides.push_back({leg, mode, caught});
        return true;
    }

    [[nodiscard]] Stance usual(Stance stance) const
    {
        stance.respawn = m_ground.usualRespawn(stance.level, stance.respawn);
        return stance;
    }

    [[nodiscard]] std::vector<Leg> legsFrom(const Stance& stance) const
    {
        std::vector<Leg> legs;
        if (holdOf(stance.perch) == Hold::Midway)
            return {m_ground.legFromMidway(stance)};
        if (m_world[stance.level].isSideOn()) {
            Terraces& terraces = m_ground.terracesOf(m_ground.modes.modeOf(m_ledger), m_target);
            for (const auto& outlook : terraces.placeOf({stance.spot(), stance.perch}).outlooks)
                for (const Move& move : outlook->moves)
                    if (!terraces.isLeftOut(move))
                        legs.push_back({.from = stance, .move = {outlook, &move}});
            return legs;
        }
        for (const Direction direction : m_world[stance.level].directions()) {
            if (stance.carried != Direction::None || !m_ground.nooks.isNeededFor(stance.spot(), direction))
                legs.push_back({stance, direction});
            else
                for (const MovePtr& move : m_ground.nooks.movesFrom({stance.spot(), stance.perch}, direction))
                    legs.push_back({.from = stance, .move = move});
        }
        return legs;
    }

    /// Its cost, if a step changes nothing that matters.
    std::optional<int> tryFreely(const Leg& leg, Stance& stance, bool mayLoot)
    {
        const Point next = m_world[stance.level].neighbourOf(stance.cell, leg.direction);
        if (!leg.move && obstacleAt(m_world, m_ledger, stance.level, next, leg.direction).kind != Obstacle::Free)
            return std::nullopt;
        const std::optional<StepResult> result = m_ground.takeLeg(leg, stance, m_scratch, proofTerms);
        if (!result)
            return std::nullopt;
        bool isFree = result->happening != Happening::Finished;
        if (result->happening != Happening::Nothing || stance.level != leg.from.level ||
            (leg.move && !leg.move->marks.empty()) || m_world[stance.level].groundAt(stance.cell).mayTrigger) {
            m_ground.roles.forgetInert(m_scratch);
            const bool loots = mayLoot && m_ground.holdsLoot(result->entered);
            isFree = loots || (isFree && m_scratch == m_ledger);
            m_scratch = m_ledger;
        }
        constexpr int dying = 10'000;
        return isFree ? std::optional(result->happening == Happening::Died ? dying : costOf(leg)) : std::nullopt;
    }

    /// A* to where a leg begins.
    std::optional<std::vector<Leg>> wayTo(const Leg& wanted)
    {
        struct Visit {
            Stance stance;
            int parent;
            Leg by;
            int cost;
        };
        const Stance goal = usual(wanted.from);
        std::vector<Visit> visits{{m_stance, none, {}, 0}};
        SearchMap<Stance, int> costs{{usual(m_stance), 0}};
        std::priority_queue<std::pair<int, int>> waiting; // The estimate is negated, so that the least comes first.
        m_scratch = m_ledger;
        for (waiting.emplace(0, 0); !waiting.empty() && !m_ground.limits.stop.isRequested();) {
            const int index = waiting.top().second;
            waiting.pop();
            const Visit visit = visits[index];
            if (usual(visit.stance) == goal) {
                std::vector<Leg> way;
                for (int at = index; at > 0; at = visits[at].parent)
                    way.push_back(visits[at].by);
                std::ranges::reverse(way);
                return way;
            }
            if (costs[usual(visit.stance)] < visit.cost)
                continue;
            reportProgress(index, index + m_ground.limits.states);
            for (const Leg& leg : legsFrom(visit.stance)) {
                Stance stance = visit.stance;
                const std::optional<int> cost = tryFreely(leg, stance, wanted.mayLoot);
                if (!cost)
                    continue;
                const int total = visit.cost + *cost;
                if (const auto [known, isNew] = costs.try_emplace(usual(stance), total);
                    isNew || total < known->second) {
                    known.value() = total;
                    const int rest =
                        stance.level == goal.level ? m_world[goal.level].tiling().distance(stance.cell, goal.cell) : 0;
                    waiting.emplace(-total - rest, static_cast<int>(visits.size()));
                    visits.push_back({stance, index, leg, total});
                }
            }
        }
        return std::nullopt;
    }

    const SearchGround& m_ground;
    const World& m_world;
    std::optional<Spot> m_target;
    Stance m_stance;
    Ledger m_ledger;
    Ledger m_scratch;
    bool m_finished = false;
    std::vector<Stride> m_strides;
};

} // namespace

std::optional<std::vector<Stride>> stridesOf(const SearchGround& ground, Spot start, const Itinerary& itinerary,
                                             std::optional<Spot> target)
{
    return StepFinder(ground, start, target).follow(itinerary);
}

} // namespace tilestride
