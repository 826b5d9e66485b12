#include "tick.h"

#include "mobs.h"
#include "movement.h"
#include "side_movement.h"

namespace tilestride {
namespace {

void comeIntoLevel(const World& world, GameState& state, int levelBefore)
{
    if (state.withMobs && state.level() != levelBefore)
        state.mobs = spawnMobs(world[state.level()]);
    state.safeUntil = state.tick + ticksPerSecond;
}

/// He keeps his speed and his way of going. Where the two levels' cells are not in line, he gets into a cell's lane.
void crossEdge(const World& world, GameState& state, Spot beyond, Direction direction)
{
    Hero& hero = state.hero;
    const Point shift = state.stance.cell - beyond.cell;
    hero.position += shift * unitsPerCell;
    hero.platform = none;
    if (hero.glidingTo)
        *hero.glidingTo += shift;
    const CompiledLevel& from = world[beyond.level];
    const CompiledLevel& to = world[state.level()];
    const Point apart = *to.place - *from.place;
    const bool inLine = !to.tiling().isSquare() ||
                        (to.tileSize == from.tileSize && apart.x % to.tileSize.x == 0 && apart.y % to.tileSize.y == 0);
    const Point middle = middleOf(state.stance.cell);
    if (!inLine && offsetOf(direction).x != 0)
        hero.position.y = middle.y;
    else if (!inLine)
        hero.position.x = middle.x;
    if (to.movement != from.movement)
        hero = {.position = middle, .facing = hero.facing, .moving = true};
    comeIntoLevel(world, state, beyond.level);
}

/// Takes his centre back into his cell along one direction, or along both.
void keepInCell(GameState& state, Direction only = Direction::None)
{
    Hero& hero = state.hero;
    const Point corner = state.stance.cell * unitsPerCell;
    if (offsetOf(only).y == 0)
        hero.position.x = std::clamp(hero.position.x, corner.x, corner.x + unitsPerCell - 1);
    if (offsetOf(only).x == 0)
        hero.position.y = std::clamp(hero.position.y, corner.y, corner.y + unitsPerCell - 1);
}

/// His box may overlap a cell that he may not enter from where he is, such as a ledge, or a gate that has just shut.
/// Returns whether he was kept out of it. A block that he overlaps, he pushes.
bool keepOut(const World& world, GameState& state, Direction direction, const Terms& terms)
{
    Hero& hero = state.hero;
    const Point next = neighbourOf(state.stance.cell, direction);
    const Obstacle::Kind kind = obstacleAt(world, state.ledger, state.level(), next, direction, terms).kind;
    // He may leave a wall of his own level that he was put in, and step back while he still touches it.
    const bool isOwnWall = kind == Obstacle::Wall && world[state.level()].contains(next);
    if (kind == Obstacle::Free || kind == Obstacle::Shaped || isOwnWall ||
        (kind == Obstacle::LooseBlock && hero.pushing == direction))
        return false;
    const bool pushes = kind == Obstacle::LooseBlock && !hero.glidingTo;
    keepInCell(state, pushes ? Direction::None : direction);
    hero.moving = pushes;
    hero.glidingTo = pushes ? std::optional(next) : std::nullopt;
    hero.pushing = pushes ? direction : Direction::None;
    state.stance.carried = Direction::None;
    return true;
}

/// He moves across and then up or down, and enters every cell on that way.
void enterCells(const World& world, GameState& state, const Terms& terms, std::vector<Port>* steps)
{
    Hero& hero = state.hero;
    while (state.stance.cell != hero.cell() && state.happening == Happening::Nothing) {
        const Tiling& tiling = world[state.level()].tiling();
        const Direction direction = tiling.isSquare() ? directionAlong(hero.cell() - state.stance.cell)
                                                      : tiling.directionBetween(state.stance.cell, hero.cell());
        if (direction == Direction::None) // His level has changed shape under him.
            break;
        if (tiling.isSquare() && keepOut(world, state, direction, terms))
            continue;
        const Spot next{state.level(), tiling.neighbourOf(state.stance.cell, direction)};
        if (steps)
            steps->push_back({state.stance.cell, direction});
        const StepResult result = enter(world, state.stance, state.ledger, direction, terms);
        state.happening = result.happening;
        state.touched = result.entered;
        if (result.happening == Happening::Finished) {
            hero = {.position = middleOf(state.stance.cell)};
            comeIntoLevel(world, state, next.level);
        } else if (result.happening == Happening::PassedDoor || result.happening == Happening::Died) {
            state.deaths += result.happening == Happening::Died ? 1 : 0;
            standStill(world, state);
            comeIntoLevel(world, state, next.level);
        } else if (state.level() != next.level) {
            crossEdge(world, state, next, direction);
        }
        if (result.launch > 0 && !state.isFinished())
            throwUp(hero, result.launch, speedsIn(world[state.level()], state.ledger));
        if (state.stance.carried != Direction::None && !state.isFinished()) {
            keepInCell(state);
            hero.glidingTo = state.stance.cell;
        }
    }
    // A broken door keeps the cells that he went on to in this tick from acting.
    state.stance.cell = hero.cell();
}

/// Seen from the side he is lifted onto a shape. From above, he takes the free place that is nearest to the middle.
Point restingPlaceIn(const World& world, const GameState& state)
{
    const CompiledLevel& level = world[state.level()];
    const Point middle = middleOf(state.stance.cell);
    if (!level.shapeAt(state.stance.cell))
        return middle;
    const Obstacles obstacles = obstaclesOf(world, state);
    constexpr int steps = 32;
    const Box places =
        level.isSideOn() ? Box{{0, -steps}, {1, steps + 1}} : Box{{-steps / 2, -steps / 2}, {steps, steps}};
    std::optional<Point> nearest;
    places.forEach([&](Point place) {
        const Point offset = place * (unitsPerCell / steps);
        if ((!nearest || offset.manhattanLength() < nearest->manhattanLength()) &&
            !obstacles.fill(obstacles.hull.at(middle + offset)))
            nearest = offset;
    });
    return middle + nearest.value_or(Point());
}

} // namespace

GameState beginPlay(const World& world, Spot spot, bool withMobs, const Amounts& items)
{
    GameState state{.ledger = Ledger(world), .withMobs = withMobs};
    for (const auto [item, count] : items)
        state.ledger.items[item] = count;
    state.happening = arrive(world, state.stance, state.ledger, {spot.level, world[spot.level].clamped(spot.cell)});
    standStill(world, state);
    comeIntoLevel(world, state, none);
    return state;
}

std::vector<Deck> decksOf(const World& world, const GameState& state)
{
    const std::vector<MovingPlatform>& platforms = world[state.level()].platforms;
    std::vector<Deck> decks;
    decks.reserve(platforms.size());
    for (int platform = 0; platform < std::ssize(platforms); ++platform)
        decks.push_back(deckOf(platforms, platform, state.tick));
    return decks;
}

void tick(const World& world, GameState& state, Input input)
{
    const std::vector<Deck> decks = decksOf(world, state);
    tick(world, state, input, {{.ghost = (input & ButtonNoClip) != 0}, decks});
}

void tick(const World& world, GameState& state, Input input, const Trial& trial)
{
    if (state.isFinished())
        return;
    const CompiledLevel& level = world[state.level()];
    const Terms& terms = trial.terms;
    for (Crumb& crumb : state.crumbs)
        --crumb.ticksLeft;
    std::erase_if(state.crumbs, [](const Crumb& crumb) { return crumb.ticksLeft <= -Crumb::ticksAway; });
    moveHero(world, state, input, trial.decks, terms.allOpen);
    for (Mob& mob : state.mobs)
        moveMob(mob, level, state.tick);
    ++state.tick;
    state.happening = Happening::Nothing;
    if (level.flies()) {
        state.stance.cell = state.hero.cell();
        return;
    }
    enterCells(world, state, terms, trial.steps);

    const auto catches = [&](const Mob& mob) { return catchesHero(mob, level, state.hero); };
    if (terms.ghost || state.happening != Happening::Nothing || state.tick < state.safeUntil ||
        std::ranges::none_of(state.mobs, catches))
        return;
    const bool finished =
        arrive(world, state.stance, state.ledger, {state.level(), state.stance.respawn}) == Happening::Finished;
    state.happening = finished ? Happening::Finished : Happening::Died;
    ++state.deaths;
    standStill(world, state);
    comeIntoLevel(world, state, state.level());
}

void standStill(const World& world, GameState& state)
{
    state.hero = {.position = restingPlaceIn(world, state), .facing = state.hero.facing};
    state.stance.cell = state.hero.cell();
    state.crumbs.clear();
    if (state.stance.carried != Direction::None && !state.isFinished())
        state.hero.glidingTo = state.stance.cell;
}

} // namespace tilestride
