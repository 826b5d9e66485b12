#include "core/proofs/takeoffs.h"

#include "core/runtime/side_movement.h"

namespace tilestride {
namespace {

constexpr int groundStride = unitsPerCell / 16;

/// Goes along the ground for as long as `mayGoTo` allows. Gives where he ends, and whether an edge stopped him.
template <typename MayGoTo>
std::pair<Point, bool> paceOut(const Flight& flight, int way, MayGoTo mayGoTo)
{
    const Obstacles obstacles = flight.obstacles();
    const Hero& hero = flight.hero();
    for (Point place = hero.position;;) {
        const Point ahead = place + Point{way * groundStride, 0};
        std::optional<Point> next;
        if (hero.platform == none) {
            next = alongGround(obstacles, place, way * groundStride);
        } else if (const MovingPlatform& platform = obstacles.world[obstacles.level].platforms[hero.platform];
                   sweep(obstacles, place, ahead - place) == ahead - place &&
                   Deck{0, platform.positionAt(flight.state().tick), platform.halfWidth}.isUnder(ahead.x,
                                                                                                 obstacles.hull)) {
            next = ahead;
        }
        if (!next)
            return {place, sweep(obstacles, place, ahead - place) == ahead - place};
        if (!mayGoTo(*next))
            return {place, false};
        place = *next;
    }
}

} // namespace

Takeoffs takeoffsOf(const Flight& atRest)
{
    const Hero& hero = atRest.hero();
    const Speeds& speeds = atRest.speeds();
    const Obstacles obstacles = atRest.obstacles();
    const Box cell{hero.cell() * unitsPerCell, {unitsPerCell, unitsPerCell}};
    Takeoffs takeoffs{.places = {hero.position, {1, 1}}, .starts = {hero.position, hero.position, hero.position}};
    if (hero.climbing)
        takeoffs.places = cell;
    if (!hero.grounded)
        return takeoffs;
    const Underfoot ground = hero.platform == none ? underfootAt(obstacles, hero.position) : Underfoot();
    const std::int64_t runUp = std::int64_t{speeds.run} * speeds.run / gripOf(speeds, ground.isIce).acceleration / 2;
    takeoffs.crumbles = ground.crumbles;
    const auto mayRunFrom = [&](Point place) {
        const CellKind kind = atRest.scene().kindOf({obstacles.level, cellUnder(place)});
        return std::abs(place.x - hero.position.x) <= runUp + groundStride &&
               (cellUnder(place) == hero.cell() ||
                (obstacles.world[obstacles.level].contains(cellUnder(place)) && kind <= CellKind::Lock &&
                 hero.platform == none && underfootAt(obstacles, place) == ground &&
                 obstacles.at(hero.cell(), directionAlong({hero.position.x - place.x, 0})).kind != Obstacle::Ledge));
    };
    const int overhang = obstacles.hull.halfWidth + groundStride;
    const auto isNear = [&](Point place) {
        return place.x >= cell.corner.x - overhang && place.x < cell.end().x + overhang;
    };
    for (const int way : {-1, 1}) {
        const auto [last, isEdge] = paceOut(atRest, way, isNear);
        const int x = isEdge ? last.x + way * groundStride : std::clamp(last.x, cell.corner.x, cell.end().x - 1);
        takeoffs.places = takeoffs.places.united({{x, last.y}, {1, 1}});
        takeoffs.hasEdge |= isEdge;
        if (atRest.from().hold() != Hold::Passing)
            takeoffs.starts[way < 0 ? 2 : 1] = paceOut(atRest, way, mayRunFrom).first;
    }
    if (hero.platform != none) // It goes on to its next stop.
        takeoffs.places = takeoffs.places.grownBy({unitsPerCell / 2, unitsPerCell / 2});
    return takeoffs;
}

std::optional<Flight> afterCrumbling(Flight flight, FlightLog& log)
{
    do
        flight.advance(0, log);
    while (!flight.isOver() && !flight.isAloft() && !std::ranges::all_of(flight.state().crumbs, &Crumb::hasFallen));
    return flight.isAloft() && !flight.isOver() ? std::optional(flight) : std::nullopt;
}

} // namespace tilestride
