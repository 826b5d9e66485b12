#include "core/base/progress.h"
#include "core/checks/exploration.h"
#include <deque>

namespace tilestride {
namespace {

/// Nothing, if the runtime does not go that way.
std::optional<std::vector<quint8>> walkAlong(const Game& game, const Place& from, const std::deque<Direction>& way)
{
    std::vector<quint8> inputs;
    GameState state = game.begin(from.level, from.cell);
    for (const Direction direction : way) {
        const Point next = neighbourOf(state.stance.cell, direction);
        advanceOneCell(game.world(), state, direction, [&](Input input) { inputs.push_back(input); });
        if (state.stance.cell != next && state.happening != Happening::PassedDoor)
            return std::nullopt;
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

    GameState start = game.begin(from.level, from.cell);
    qint64 visited = 0;
    for (std::deque<Cell> waiting{from.cell};
         !waiting.empty() && !(target && found.reaches(*target) && arrived(*target)); waiting.pop_front()) {
        if (++visited % size.width() == 0)
            reportProgress(visited, areaOf(size));
        if (limits.stop.stop_requested()) {
            found.complete = false;
            break;
        }
        for (const Direction direction : directions) {
            Stance stance{start.level(), plain(waiting.front())};
            const Cell cell = toQt(neighbourOf(stance.cell, direction));
            if (!view.level().bounds().contains(cell) || cameBy[indexOf(cell, size)])
                continue;
            const auto step = takeStep(game.world(), stance, start.ledger, direction);
            if (!step || step->happening == Happening::Died)
                continue;
            cameBy[indexOf(cell, size)] = static_cast<quint8>(direction);
            found.entered[indexOf(cell, size)] = true;
            if (step->happening == Happening::PassedDoor)
                found.exits.push_back(cell);
            else if (step->happening == Happening::Finished)
                found.finishes = true;
            else
                waiting.push_back(cell);
        }
    }

    if (target && found.reaches(*target) && arrived(*target)) {
        std::deque<Direction> way;
        for (Cell cell = *target; cell != from.cell || (way.empty() && leadsOut(cell));
             cell -= toQt(offsetOf(way.front())))
            way.push_front(static_cast<Direction>(cameBy[indexOf(cell, size)]));
        found.inputs = walkAlong(game, from, way);
        found.complete = false;
    }
    return found;
}

} // namespace tilestride
