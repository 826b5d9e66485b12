#include "core/proofs/footholds.h"

#include "core/runtime/tick.h"

#include <bit>

namespace tilestride {
namespace {

constexpr int speedSteps = 8;

/// The hero within his cell.
struct HeroPerch {
    std::uint64_t hold : 3;
    std::uint64_t x : 12;
    std::uint64_t y : 12;
    std::int64_t speed : 5; ///< In steps of his full one.
    std::int64_t fall : 24;
    std::uint64_t airJumpsUsed : 5;
    std::uint64_t dashSpent : 1;
    std::uint64_t thrown : 1;
    std::uint64_t grounded : 1;
};

struct DeckPerch {
    std::uint64_t hold : 3;
    std::uint64_t x : 12;
    std::uint64_t platform : 21;
    std::uint64_t stop : 28;
};
static_assert(unitsPerCell == 1 << 12);

Foothold footholdAt(int level, Hold hold, const Hero& hero, int run = 1)
{
    const Point within = hero.position - hero.cell() * unitsPerCell;
    HeroPerch perch{};
    perch.hold = static_cast<unsigned>(hold);
    perch.x = within.x;
    perch.y = within.y;
    perch.speed = std::clamp(floorDiv(2 * speedSteps * hero.velocity.x + run, 2 * run), -speedSteps, speedSteps);
    perch.fall = hero.velocity.y;
    perch.airJumpsUsed = hero.airJumpsUsed;
    perch.dashSpent = hero.dashSpent;
    perch.thrown = hero.thrown;
    perch.grounded = hero.grounded;
    return {{level, hero.cell()}, std::bit_cast<std::uint64_t>(perch)};
}

/// The first place across his cell, from its middle outwards, to which `goTo` gets him. Failing that, his own.
template <typename GoTo>
Point nearestToMiddle(const Hero& hero, GoTo goTo)
{
    for (const int eighths : {4, 3, 5, 2, 6, 1, 7, 0, 8}) {
        const int x = hero.cell().x * unitsPerCell + std::min(unitsPerCell - 1, eighths * unitsPerCell / 8);
        if (const std::optional<Point> place = goTo(x - hero.position.x); place && cellUnder(*place) == hero.cell())
            return *place;
    }
    return hero.position;
}

std::optional<Point> straightOn(const Obstacles& obstacles, Point position, int distance)
{
    return sweep(obstacles, position, {distance, 0}).x == distance ? std::optional(position + Point{distance, 0})
                                                                   : std::nullopt;
}

} // namespace

GameState stateAt(const SideScene& scene, Foothold foothold)
{
    const auto [level, cell] = foothold.spot;
    const Speeds& speeds = scene.speedsOf(level);
    GameState state{.stance = {level, cell, cell}, .ledger = scene.ledger};
    Hero& hero = state.hero;
    if (foothold.hold() == Hold::Put) {
        standStill(scene.world, state);
    } else if (foothold.hold() == Hold::Deck) {
        const auto [platform, stop] = stopOf(foothold);
        state.tick = scene.stopTicksOf(level, platform)[stop];
        hero.position = {cell.x * unitsPerCell + static_cast<int>(std::bit_cast<DeckPerch>(foothold.perch).x),
                         scene.world[level].platforms[platform].positionAt(state.tick).y - speeds.hull(true).below};
        hero.platform = platform;
        hero.grounded = true;
    } else {
        const auto perch = std::bit_cast<HeroPerch>(foothold.perch);
        hero.position = cell * unitsPerCell + Point{static_cast<int>(perch.x), static_cast<int>(perch.y)};
        hero.velocity = {static_cast<int>(perch.speed) * speeds.run / speedSteps, static_cast<int>(perch.fall)};
        hero.airJumpsUsed = static_cast<int>(perch.airJumpsUsed);
        hero.dashSpent = perch.dashSpent;
        hero.thrown = perch.thrown;
        hero.grounded = perch.grounded;
        hero.jumpHeld = hero.velocity.y < 0 && !hero.thrown;
        hero.climbing = foothold.hold() == Hold::Ladder;
    }
    hero.footing = hero.grounded ? std::max(1, speeds.coyoteTicks) : 0;
    return state;
}

std::optional<Point> alongGround(const Obstacles& obstacles, Point position, int distance)
{
    const int reach = std::abs(distance) + 2;
    const Box box = obstacles.hull.at(position);
    const bool bySlope = obstacles.meetsShapes() && obstacles.hasSlopeIn({{box.corner.x - reach, box.end().y - 1},
                                                                          {box.size.x + 2 * reach, reach + 2}});
    const Point lift = sweep(obstacles, position, {0, bySlope ? -reach : 0});
    const std::optional<Point> across = straightOn(obstacles, position + lift, distance);
    const int deepest = bySlope ? reach - lift.y : 0;
    const Point down = across ? sweep(obstacles, *across, {0, deepest + 1}) : Point();
    return across && down.y <= deepest ? std::optional(*across + down) : std::nullopt;
}

Foothold restingFoothold(const Obstacles& obstacles, const GameState& state)
{
    const Hero& hero = state.hero;
    if (!hero.climbing) {
        const auto walk = [&](int distance) { return alongGround(obstacles, hero.position, distance); };
        return footholdAt(state.level(), Hold::Stand, {.position = nearestToMiddle(hero, walk), .grounded = true});
    }
    Obstacles climbed = obstacles;
    climbed.throughLadders = true;
    Point place = nearestToMiddle(hero, [&](int distance) { return straightOn(climbed, hero.position, distance); });
    place += sweep(climbed, place, {0, middleOf(hero.cell()).y - place.y});
    return footholdAt(state.level(), Hold::Ladder, {.position = place});
}

Foothold deckFoothold(const Obstacles& obstacles, const GameState& state, const Stop& stop)
{
    const Hero& hero = state.hero;
    const Point place = nearestToMiddle(hero, [&](int distance) {
        return stop.deck.isUnder(hero.position.x + distance, obstacles.hull)
                   ? straightOn(obstacles, hero.position, distance)
                   : std::nullopt;
    });
    DeckPerch perch{};
    perch.hold = static_cast<unsigned>(Hold::Deck);
    perch.x = place.x - hero.cell().x * unitsPerCell;
    perch.platform = stop.platform;
    perch.stop = stop.index;
    return {state.stance.spot(), std::bit_cast<std::uint64_t>(perch)};
}

Foothold passingFoothold(const Obstacles& obstacles, const GameState& state, const Speeds& speeds, int wall)
{
    constexpr int quarter = unitsPerCell / 4;
    Hero hero = state.hero;
    const Point corner = hero.cell() * unitsPerCell;
    const int aside = wall != 0 ? 0 : floorDiv(hero.position.x, quarter) * quarter + quarter / 2 - hero.position.x;
    if (hero.grounded) {
        if (const std::optional<Point> place = alongGround(obstacles, hero.position, aside);
            place && cellUnder(*place) == hero.cell())
            hero.position = *place;
        return footholdAt(state.level(), Hold::Passing, hero, speeds.run);
    }
    hero.position += sweep(obstacles, hero.position, {aside, 0});
    const int above = floorDiv(hero.position.y + obstacles.hull.below, quarter) * quarter - obstacles.hull.below;
    for (const int y : {above, above + quarter}) {
        const int inCell = std::clamp(y, corner.y, corner.y + unitsPerCell - 1);
        const Point place = hero.position + sweep(obstacles, hero.position, {0, inCell - hero.position.y});
        if (wall == 0 || sweep(obstacles, place, {wall, 0}).isNull()) {
            hero.position = place;
            break;
        }
    }
    if (wall != 0) {
        hero.velocity = {};
        hero.thrown = false;
    }
    return footholdAt(state.level(), Hold::Passing, hero, speeds.run);
}

bool isMereTouch(Foothold foothold)
{
    const auto perch = std::bit_cast<HeroPerch>(foothold.perch);
    return foothold.hold() == Hold::Passing && (perch.grounded || (perch.speed == 0 && perch.fall == 0));
}

Foothold footholdAbove(Spot spot, const Hull& hull)
{
    const Point place = spot.cell * unitsPerCell + Point{unitsPerCell / 2, unitsPerCell - hull.below};
    return footholdAt(spot.level, Hold::Stand, {.position = place, .grounded = true});
}

std::pair<int, int> stopOf(Foothold foothold)
{
    const auto perch = std::bit_cast<DeckPerch>(foothold.perch);
    return {static_cast<int>(perch.platform), static_cast<int>(perch.stop)};
}

} // namespace tilestride
