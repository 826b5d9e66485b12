#include "core/checks/route.h"

#include "core/play/recording.h"
#include "core/proofs/route_search.h"

namespace tilestride {
namespace {

Result<Replay> replayOfWalk(const Game& game, Spot start, const std::optional<Walk>& walk)
{
    if (!walk)
        return fail("undecided",
                    Tr::tr("the rules allow a way, but playing it went otherwise; a mob may be in that way"));
    if (std::ssize(walk->inputs) > Replay::mostTicks)
        return fail("limit", fmt(Tr::tr("the way is longer than the %1 ticks that a replay holds"), Replay::mostTicks));
    const Level& level = game.level(start.level);
    return recorded(game, level.id, {level.name, toQt(start.cell), walk->withMobs, walk->inputs});
}

} // namespace

Result<Replay> findRoute(const Game& game, const Place& from, const std::optional<Place>& to,
                         const SearchLimits& limits, SearchCache* cache)
{
    SearchCache ownCache;
    const SearchGround ground(game.world(), cache ? *cache : ownCache, limits);
    const Spot start = game.begin(from.level, from.cell).stance.spot();
    const RouteFound found = searchRoute(ground, start, to ? std::optional(game.spotOf(*to)) : std::nullopt);
    if (found.fate == Fate::Wins)
        return replayOfWalk(game, start, found.walk);
    const QString level = to ? game.project().levels[to->level].name : QString();
    if (found.fate == Fate::Loses)
        return fail("unreachable", to ? fmt(Tr::tr("%1 in “%2” is unreachable from %3"), to->cell, level, from.cell)
                                      : fmt(Tr::tr("there is no way to finish from %1"), from.cell));
    return fail("undecided",
                to ? fmt(Tr::tr("undecided: the search for a way to %1 in “%2” ran out of budget"), to->cell, level)
                   : Tr::tr("undecided: the search for a way to finish ran out of budget"));
}

Result<Items> itemsOnArrival(const Game& game, const Place& place, SearchCache* cache)
{
    return findRoute(game, game.startOf(), place, {}, cache).map([&](const Replay& route) {
        GameState state = game.begin(game.startOf().level, route.cell, route.mobs);
        for (const Input input : route.inputs)
            tick(game.world(), state, input);
        return game.itemsOf(state.ledger);
    });
}

Result<Replay> replayOf(const ProvedWay& way)
{
    const SearchGround ground(way.compiled->world, *way.cache, {});
    return replayOfWalk(Game(way.compiled), way.start, walkItinerary(ground, way.start, way.itinerary));
}

} // namespace tilestride
