#include "core/base/progress.h"
#include "core/checks/exploration.h"
#include <deque>

namespace tilestride {
namespace {

constexpr std::array<Button, 4> floodButtons{ButtonLeft, ButtonRight, ButtonUp, ButtonDown};

/// Holds each button until the hero is in the next cell. Nothing, if the runtime does not go that way.
std::optional<std::vector<quint8>> walkAlong(const Game& game, const Place& from, const std::deque<Button>& way)
{
    constexpr int patience = 10 * ticksPerSecond;
    std::vector<quint8> inputs;
    GameState state = game.begin(from.level, from.cell);
    for (const Button button : way) {
        const Cell next = state.hero.cell() + directionOf(button);
        for (int ticks = 0; state.hero.cell() != next && (ticks == 0 || state.happening != Happening::PassedDoor);
             ++ticks) {
            if (ticks == patience)
                return std::nullopt;
            state = game.tick(std::move(state), button);
            inputs.push_back(button);
        }
    }
    return inputs;
}

} // namespace

Exploration exploreFromAbove(const Game& game, const Place& from, const SearchLimits& limits,
                             std::optional<Cell> target)
{
    const LevelView& view = game.view(from.level);
    const QSize size = view.level().size;
    const bool flies = view.level().settings.movement == Movement::Fly;
    const auto leadsOut = [&](Cell cell) {
        const Exit* exit = flies ? nullptr : view.exitAt(cell);
        return exit && game.project().levels.find(exit->level);
    };
    Exploration found{size, std::vector<bool>(areaOf(size))};
    found.entered[indexOf(from.cell, size)] = true;
    // The first cell has no button yet, so a door or a goal on it takes effect when the hero steps back onto it.
    std::vector<quint8> cameBy(areaOf(size));
    const auto arrived = [&](Cell cell) { return cell == target && (cameBy[indexOf(cell, size)] || !leadsOut(cell)); };

    qint64 visited = 0;
    for (std::deque<Cell> waiting{from.cell};
         !waiting.empty() && !(target && found.reaches(*target) && arrived(*target)); waiting.pop_front()) {
        if (++visited % size.width() == 0)
            reportProgress(visited, areaOf(size));
        if (limits.stop.stop_requested()) {
            found.complete = false;
            break;
        }
        for (const Button button : floodButtons) {
            const Cell cell = waiting.front() + directionOf(button);
            if (!view.level().bounds().contains(cell) || cameBy[indexOf(cell, size)])
                continue;
            const Passage passage = flies ? Passage::Unset : view.passageAt(cell);
            const bool isDoor = !flies && view.exitAt(cell);
            if (passage == Passage::Blocked || (passage == Passage::Hazard && !isDoor))
                continue;
            cameBy[indexOf(cell, size)] = button;
            found.entered[indexOf(cell, size)] = true;
            if (leadsOut(cell))
                found.exits.push_back(cell);
            else if (!flies && !isDoor && view.hasRole(cell, Role::Goal))
                found.finishes = true;
            else
                waiting.push_back(cell);
        }
    }

    if (target && found.reaches(*target) && arrived(*target)) {
        std::deque<Button> way;
        for (Cell cell = *target; cell != from.cell || (way.empty() && leadsOut(cell));
             cell -= directionOf(way.front()))
            way.push_front(static_cast<Button>(cameBy[indexOf(cell, size)]));
        found.inputs = walkAlong(game, from, way);
        found.complete = false;
    }
    return found;
}

} // namespace tilestride
