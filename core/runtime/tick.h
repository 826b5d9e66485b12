#pragma once

#include "state.h"
#include <utility>

/// Play. It has no clock: the next state follows from a state and a tick's input alone.
namespace tilestride {

[[nodiscard]] GameState beginPlay(const World& world, Spot spot, bool withMobs = false, const Amounts& items = {});
void tick(const World& world, GameState& state, Input input);

/// How a search has a tick run.
struct Trial {
    Terms terms;
    std::span<const Deck> decks;        ///< The only moving platforms that there are.
    std::vector<Port>* steps = nullptr; ///< Gets each step of his centre into a cell, counted in the level he was in.
};
void tick(const World& world, GameState& state, Input input, const Trial& trial);
/// The moving platforms of his level, for the next tick.
[[nodiscard]] std::vector<Deck> decksOf(const World& world, const GameState& state);

/// Presses nothing until a push or a ride has ended. It calls `afterTick` with each input.
template <typename AfterTick>
void letRideEnd(const World& world, GameState& state, AfterTick afterTick)
{
    // A ring of conveyors never lets him go. It shows by a state that comes again, which is looked for at doubling
    // distances.
    std::optional<std::pair<Stance, Ledger>> mark;
    Point markedPosition;
    for (std::int64_t ticks = 1; state.hero.glidingTo && !state.isFinished(); ++ticks) {
        tick(world, state, 0);
        afterTick(0);
        if (mark && markedPosition == state.hero.position && mark->first == state.stance &&
            mark->second == state.ledger)
            return;
        if ((ticks & (ticks - 1)) == 0) {
            mark = {state.stance, state.ledger};
            markedPosition = state.hero.position;
        }
    }
}

/// Holds a direction until the hero has advanced one cell, is stopped or has passed a door, and lets any push or ride
/// end. It calls `afterTick` with each input. For top-down levels.
template <typename AfterTick>
void advanceOneCell(const World& world, GameState& state, Direction direction, AfterTick afterTick)
{
    const Tiling& tiling = world[state.level()].tiling();
    // The diamond in such a direction lies past a corner. A hero who steps takes both steps by himself.
    int crossings =
        tiling.isDiamond() && !tiling.has(direction) && world[state.level()].movement != Movement::Step ? 2 : 1;
    Spot from = state.stance.spot();
    do {
        tick(world, state, buttonOf(direction));
        afterTick(buttonOf(direction));
        crossings -= std::exchange(from, state.stance.spot()) != state.stance.spot() ? 1 : 0;
    } while (state.happening == Happening::Nothing && (state.hero.moving || state.hero.aimTicks > 0) && crossings > 0);
    letRideEnd(world, state, afterTick);
}

/// Puts him at rest in the middle of his cell, or where a shape is in the way, as near to that as he fits.
void standStill(const World& world, GameState& state);

} // namespace tilestride
