#include "core/checks/exploration.h"

namespace tilestride {

Exploration explore(const Game& game, const Place& from, const SearchLimits& limits, std::optional<Cell> target)
{
    const bool sideOn = game.view(from.level).level().settings.movement == Movement::Platformer;
    return sideOn ? exploreSideOn(game, from, limits, target) : exploreFromAbove(game, from, limits, target);
}

Place arrivalOf(const Game& game, const Place& door)
{
    const Exit& exit = *game.view(door.level).exitAt(door.cell);
    return {exit.level, game.placeOf(game.begin(exit.level, exit.entry)).cell};
}

} // namespace tilestride
