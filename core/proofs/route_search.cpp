#include "core/proofs/route_search.h"

#include "core/proofs/proof.h"
#include "core/runtime/tick.h"

#include <ranges>

namespace tilestride {
namespace {

struct WayFound {
    Fate fate = Fate::Unknown;
    Itinerary way;
};

/// The way with the fewest steps that matter.
WayFound searchThriftily(const SearchGround& ground, Spot start, std::optional<Spot> target, std::int64_t budget)
{
    StateGraph states(ground, ZoneGraph::Folding::Nothing, proofTerms, target);
    states.takeWhatGoalsNeed();
    const int first = *startState(states, start);
    std::unordered_map<int, EdgeRef> cameBy{{first, {}}};
    bool complete = true;
    for (std::deque<int> waiting{first}; !waiting.empty(); waiting.pop_front()) {
        if (states.count() > budget || ground.limits.stop.isRequested())
            return {};
        const int state = waiting.front();
        for (int index = 0; const StateGraph::Edge& edge : states.edgesOf(state)) {
            if (edge.wins) {
                std::vector<EdgeRef> edges{{state, index}};
                while (edges.back().state != first)
                    edges.push_back(cameBy[edges.back().state]);
                WayFound found{Fate::Wins};
                for (const EdgeRef each : std::views::reverse(edges))
                    states.addLegs(found.way, each.state, states[each.state].edges[each.edge]);
                return found;
            }
            if (edge.to != none && cameBy.try_emplace(edge.to, EdgeRef{state, index}).second)
                waiting.push_back(edge.to);
            ++index;
        }
        complete &= states[state].complete;
    }
    return {complete ? Fate::Loses : Fate::Unknown};
}

WayFound searchGreedily(const SearchGround& ground, Spot start, std::optional<Spot> target)
{
    PhaseGraph graph(ground, ZoneGraph::Folding::Loot, proofTerms, target);
    const int first = *startState(graph.states, start);
    const Fate fate = graph.fateOf(first);
    return {fate, fate == Fate::Wins ? graph.wayToWin(first) : Itinerary()};
}

/// Whether having more can end the run before he has got somewhere.
bool finishesByItems(const World& world)
{
    return std::ranges::any_of(world.levels(), [](const auto& level) {
        return !level->finish.empty() ||
               std::ranges::any_of(level->rules, [](const Rule& rule) { return rule.goal && !rule.needs.empty(); });
    });
}

/// Plays it again. A ride may have carried him over the target, and then it ends there.
bool endsAsAsked(const World& world, Spot start, std::optional<Spot> target, Walk& walk)
{
    if (!target)
        return walk.end.isFinished();
    if (walk.end.stance.spot() == target && !world[target->level].exitAt(target->cell))
        return true;
    const Rule* door = world[target->level].exitAt(target->cell);
    const bool passes = door && world.arrivalOf(*door->exit);
    walk.end = beginPlay(world, start, walk.withMobs);
    const auto isThere = [&] { return passes ? walk.end.touched == target : walk.end.stance.spot() == target; };
    std::size_t ticks = 0;
    while (!isThere() && ticks < walk.inputs.size())
        tick(world, walk.end, walk.inputs[ticks++]);
    walk.inputs.resize(ticks);
    return isThere();
}

} // namespace

std::optional<Itinerary> searchItinerary(const SearchGround& ground, Spot start, std::optional<Spot> target)
{
    WayFound found = searchGreedily(ground, start, target);
    return found.fate == Fate::Wins ? std::optional(std::move(found.way)) : std::nullopt;
}

RouteFound searchRoute(const SearchGround& ground, Spot start, std::optional<Spot> target)
{
    if (const GameState first = beginPlay(ground.world, start); first.isFinished())
        return !target || target == start ? RouteFound{Fate::Wins, Walk{.end = first}} : RouteFound{Fate::Loses};
    RouteFound route;
    const auto settles = [&](const WayFound& found) {
        route.fate = found.fate == Fate::Unknown ? route.fate : found.fate;
        if (found.fate != Fate::Wins)
            return found.fate == Fate::Loses;
        route.walk = walkItinerary(ground, start, found.way, target);
        if (route.walk && !endsAsAsked(ground.world, start, target, *route.walk))
            route.walk.reset();
        return route.walk.has_value();
    };
    constexpr int quickBudget = 2000;
    if (settles(searchThriftily(ground, start, target, quickBudget)))
        return route;
    const WayFound greedy = searchGreedily(ground, start, target);
    if (!target || !finishesByItems(ground.world))
        settles(greedy);
    else if (greedy.fate != Fate::Wins || !settles(greedy))
        settles(searchThriftily(ground, start, target, ground.limits.states / 4));
    return route;
}

} // namespace tilestride
