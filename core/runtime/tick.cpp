#include "core/runtime/tick.h"

#include "core/runtime/collision.h"
#include "core/runtime/mobs.h"
#include "core/runtime/movement.h"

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
    if (hero.glidingTo)
        *hero.glidingTo += shift;
    const CompiledLevel& from = world[beyond.level];
    const CompiledLevel& to = world[state.level()];
    const Point apart = *to.place - *from.place;
    const bool inLine = to.tileSize == from.tileSize && apart.x % to.tileSize.x == 0 && apart.y % to.tileSize.y == 0;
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
    if (kind == Obstacle::Free || isOwnWall || (kind == Obstacle::LooseBlock && hero.pushing == direction))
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
void enterCells(const World& world, GameState& state, const Terms& terms)
{
    Hero& hero = state.hero;
    while (state.stance.cell != hero.cell() && state.happening == Happening::Nothing) {
        const Direction direction = directionAlong(hero.cell() - state.stance.cell);
        if (keepOut(world, state, direction, terms))
            continue;
        const Spot next{state.level(), neighbourOf(state.stance.cell, direction)};
        const StepResult result = enter(world, state.stance, state.ledger, direction, terms);
        state.happening = result.happening;
        state.touched = result.entered;
        if (result.happening == Happening::Finished) {
            hero = {.position = middleOf(state.stance.cell)};
            comeIntoLevel(world, state, next.level);
        } else if (result.happening == Happening::PassedDoor || result.happening == Happening::Died) {
            state.deaths += result.happening == Happening::Died ? 1 : 0;
            standStill(state);
            comeIntoLevel(world, state, next.level);
        } else if (state.level() != next.level) {
            crossEdge(world, state, next, direction);
        }
        if (state.stance.carried != Direction::None && !state.isFinished()) {
            keepInCell(state);
            hero.glidingTo = state.stance.cell;
        }
    }
    // A broken door keeps the cells that he went on to in this tick from acting.
    state.stance.cell = hero.cell();
}

} // namespace

GameState beginPlay(const World& world, Spot spot, bool withMobs, const Amounts& items)
{
    GameState state{.ledger = Ledger(world), .withMobs = withMobs};
    for (const auto [item, count] : items)
        state.ledger.items[item] = count;
    state.happening = arrive(world, state.stance, state.ledger, {spot.level, world[spot.level].clamped(spot.cell)});
    standStill(state);
    comeIntoLevel(world, state, none);
    return state;
}

void tick(const World& world, GameState& state, Input input)
{
    if (state.isFinished())
        return;
    const CompiledLevel& level = world[state.level()];
    const Terms terms{.ghost = (input & ButtonNoClip) != 0};
    moveHero(world, state, input);
    for (Mob& mob : state.mobs)
        moveMob(mob, level, state.tick);
    ++state.tick;
    state.happening = Happening::Nothing;
    if (level.flies()) {
        state.stance.cell = state.hero.cell();
        return;
    }
    enterCells(world, state, terms);

    const auto catches = [&](const Mob& mob) { return catchesHero(mob, level, state.hero); };
    if (terms.ghost || state.happening != Happening::Nothing || state.tick < state.safeUntil ||
        std::ranges::none_of(state.mobs, catches))
        return;
    const bool finished =
        arrive(world, state.stance, state.ledger, {state.level(), state.stance.respawn}) == Happening::Finished;
    state.happening = finished ? Happening::Finished : Happening::Died;
    ++state.deaths;
    standStill(state);
    comeIntoLevel(world, state, state.level());
}

void standStill(GameState& state)
{
    state.hero = {.position = middleOf(state.stance.cell), .facing = state.hero.facing};
    if (state.stance.carried != Direction::None && !state.isFinished())
        state.hero.glidingTo = state.stance.cell;
}

} // namespace tilestride
