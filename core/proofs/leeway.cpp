#include "core/proofs/leeway.h"

namespace tilestride {
namespace {

/// All that follows a tick comes earlier or later.
std::vector<std::uint8_t> withAllShifted(std::vector<std::uint8_t> inputs, std::ptrdiff_t tick, int shift)
{
    if (shift > 0)
        inputs.insert(inputs.begin() + tick, shift, std::uint8_t{inputs[tick - 1]});
    else
        inputs.erase(inputs.begin() + tick + shift, inputs.begin() + tick);
    return inputs;
}

/// Only the button that changes at a tick does so earlier or later.
std::vector<std::uint8_t> withOneShifted(std::vector<std::uint8_t> inputs, std::ptrdiff_t tick, int shift, Input button)
{
    const Input held = inputs[shift > 0 ? tick - 1 : tick] & button;
    for (std::ptrdiff_t at = tick + std::min(0, shift); at < std::min(tick + std::max(0, shift), std::ssize(inputs));
         ++at)
        inputs[at] = static_cast<std::uint8_t>((inputs[at] & ~button) | held);
    return inputs;
}

} // namespace

std::optional<Flight> playInputs(Flight flight, std::span<const std::uint8_t> inputs, const FlightTest& test,
                                 FlightLog& log)
{
    std::optional<Flight> found;
    FlightLog own{[&](const Flight& ended, const std::optional<Foothold>& landing) {
        if (!found && test(ended, landing))
            found = ended;
    }};
    for (std::size_t tick = 0; tick < inputs.size() && !flight.isOver() && !found; ++tick)
        flight.advance(inputs[tick], own);
    if (!found && !flight.isOver() && !flight.isAloft() && flight.hero().grounded)
        Flight(flight).halt(own);
    if (!found && !inputs.empty())
        flight.finish(inputs.back(), own);
    log.ticks += own.ticks;
    if (own.cells)
        log.cover(*own.cells);
    return found;
}

bool areNear(const SideScene& scene, const std::optional<Foothold>& one, const std::optional<Foothold>& other)
{
    if (!one || !other)
        return !one && !other;
    const Point apart = other->spot.cell - one->spot.cell;
    if (one->spot.level != other->spot.level || one->hold() != other->hold() || apart.manhattanLength() > 4)
        return false;
    if (one->hold() == Hold::Deck)
        return stopOf(*one).first == stopOf(*other).first;
    if (one->hold() != Hold::Stand)
        return std::abs(apart.x) <= 1 && std::abs(apart.y) <= 2;
    const Obstacles obstacles = scene.obstaclesIn(one->spot.level);
    const Point goal = stateAt(scene, *other).hero.position;
    std::optional<Point> place = stateAt(scene, *one).hero.position;
    while (place && place->x != goal.x)
        place = alongGround(obstacles, *place, towards(0, goal.x - place->x, unitsPerCell / 4));
    return place == goal;
}

int leewayOf(const SideScene& scene, const Move& move, const FlightTest& works, FlightLog& log)
{
    const Flight start(scene, move.from, move.start);
    int least = humanTicks;
    for (std::ptrdiff_t tick = 1; tick < std::ssize(move.inputs); ++tick) {
        for (const Input button : {ButtonJump, ButtonDash}) {
            const Input changed = (move.inputs[tick] ^ move.inputs[tick - 1]) & button;
            if (changed == 0 || (button == ButtonDash && !(move.inputs[tick] & button)))
                continue;
            const auto worksShifted = [&](int shift) {
                return tick + shift < 0 || playInputs(start, withAllShifted(move.inputs, tick, shift), works, log) ||
                       playInputs(start, withOneShifted(move.inputs, tick, shift, button), works, log);
            };
            int window = 1;
            for (const int way : {1, -1})
                for (int shift = way; window < least && worksShifted(shift); shift += way)
                    ++window;
            least = window;
        }
    }
    return least;
}

} // namespace tilestride
