#include "core/proofs/walking.h"

#include "core/base/progress.h"
#include "core/proofs/zone_graph.h"
#include "core/runtime/tick.h"

#include <queue>

namespace tilestride {
namespace {

struct Stride {
    Leg leg;
    Spot ends;
    bool caught = false; ///< By a mob that never moves.
};

/// Turns an itinerary into single steps, by the rules.
class StepFinder {
public:
    StepFinder(const SearchGround& ground, Spot start) : m_ground(ground), m_world(ground.world), m_ledger(ground.world)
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
            if ((leg.jumpTo || leg.direction != Direction::None) && !take(leg))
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
        const std::optional<StepResult> result = takeLeg(m_world, leg, m_stance, m_ledger, proofTerms);
        if (!result)
            return false;
        m_ground.roles.forgetInert(m_ledger);
        m_finished = result->happening == Happening::Finished;
        const bool caught = result->happening == Happening::Died &&
                            m_world[result->entered.level].passageAt(result->entered.cell) != Passage::Hazard;
        m_strides.push_back({leg, m_stance.spot(), caught});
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
        if (!m_world[stance.level].isSideOn())
            for (const Direction direction : directions)
                legs.push_back({stance, direction});
        else
            for (const auto jumps = m_ground.jumpsFrom(stance.spot()); const Point exit : jumps->exits)
                legs.push_back({stance, Direction::None, exit});
        return legs;
    }

    /// Its cost, if a step changes nothing that matters.
    std::optional<int> tryFreely(const Leg& leg, Stance& stance, bool mayLoot)
    {
        const Point next = neighbourOf(stance.cell, leg.direction);
        if (!leg.jumpTo && obstacleAt(m_world, m_ledger, stance.level, next, leg.direction).kind != Obstacle::Free)
            return std::nullopt;
        const std::optional<StepResult> result = takeLeg(m_world, leg, stance, m_scratch, proofTerms);
        if (!result)
            return std::nullopt;
        bool isFree = result->happening != Happening::Finished;
        if (result->happening != Happening::Nothing || stance.level != leg.from.level ||
            m_world[stance.level].groundAt(stance.cell).mayTrigger) {
            m_ground.roles.forgetInert(m_scratch);
            const bool loots = mayLoot && m_ground.holdsLoot(result->entered);
            isFree = loots || (isFree && m_scratch == m_ledger);
            m_scratch = m_ledger;
        }
        constexpr int dying = 10'000;
        return isFree ? std::optional(result->happening == Happening::Died ? dying : 1) : std::nullopt;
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
        for (waiting.emplace(0, 0); !waiting.empty() && !m_ground.limits.stop.stop_requested();) {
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
                    const int rest = stance.level == goal.level ? (stance.cell - goal.cell).manhattanLength() : 0;
                    waiting.emplace(-total - rest, static_cast<int>(visits.size()));
                    visits.push_back({stance, index, leg, total});
                }
            }
        }
        return std::nullopt;
    }

    const SearchGround& m_ground;
    const World& m_world;
    Stance m_stance;
    Ledger m_ledger;
    Ledger m_scratch;
    bool m_finished = false;
    std::vector<Stride> m_strides;
};

} // namespace

std::optional<Walk> walkItinerary(const SearchGround& ground, Spot start, const Itinerary& itinerary)
{
    const std::optional<std::vector<Stride>> strides = StepFinder(ground, start).follow(itinerary);
    if (!strides)
        return std::nullopt;
    Walk walk{.withMobs = std::ranges::any_of(*strides, &Stride::caught)};
    GameState& state = walk.end = beginPlay(ground.world, start, walk.withMobs);
    const auto hold = [&](Input input) {
        tick(ground.world, state, input);
        walk.inputs.push_back(input);
    };
    for (const auto& [leg, ends, caught] : *strides) {
        if (leg.from.carried != Direction::None) // The step that began the ride has played it.
            continue;
        if (state.stance.spot() != leg.from.spot())
            return std::nullopt;
        const int deaths = state.deaths;
        if (leg.jumpTo) {
            const auto jumps = ground.jumpsFrom(leg.from.spot(), leg.jumpTo);
            if (!jumps->inputs)
                return std::nullopt;
            std::ranges::for_each(*jumps->inputs, hold);
            continue;
        }
        advanceOneCell(ground.world, state, leg.direction, [&](Input input) { walk.inputs.push_back(input); });
        // A mob catches him anywhere near, so he keeps to the middle of the cells.
        const auto isShort = [&, direction = leg.direction] {
            const Point toMiddle = middleOf(state.stance.cell) - state.hero.position;
            return directionAlong({toMiddle.x * std::abs(offsetOf(direction).x),
                                   toMiddle.y * std::abs(offsetOf(direction).y)}) == direction;
        };
        while (walk.withMobs && state.happening == Happening::Nothing && state.hero.moving && isShort())
            hold(buttonOf(leg.direction));
        for (int waited = 0; caught && state.deaths == deaths && waited <= ticksPerSecond; ++waited)
            hold(0);
    }
    return walk;
}

} // namespace tilestride
