#include "core/proofs/move_playing.h"

#include "core/proofs/flight_search.h"
#include "core/proofs/leeway.h"
#include "core/runtime/side_movement.h"

namespace tilestride {
namespace {

constexpr std::int64_t mostStatesToPlay = 100'000;

/// Whether a flight has the marks of some moves in their order. It may have more that are mild.
bool hasMarks(const Flight& flight, std::span<const MovePtr> moves, bool hasEnded)
{
    auto next = flight.marks().begin();
    const auto end = flight.marks().end();
    for (const MovePtr& move : moves) {
        for (const Mark& mark : move->marks) {
            const CellKind kind = flight.scene().kindOf(mark.entered);
            const bool crosses = mark.entered.level != mark.from.level;
            const auto isIt = [&](const Mark& own) {
                return own.entered == mark.entered ||
                       (kind == CellKind::Deadly && flight.scene().kindOf(own.entered) == kind &&
                        flight.scene().world[own.entered.level].triggersAt(own.entered.cell).empty());
            };
            const auto found = std::find_if(next, end, [&](const Mark& own) { return own.isStrong || isIt(own); });
            if (found == end && kind == CellKind::Lock && !crosses)
                continue;
            if (found == end || !isIt(*found))
                return found == end && !hasEnded;
            next = found + 1;
        }
    }
    return std::none_of(next, end, [](const Mark& own) { return own.isStrong; });
}

FlightTest testOf(std::span<const MovePtr> moves)
{
    return [moves](const Flight& flight, const std::optional<Foothold>& landing) {
        const std::optional<Foothold>& wanted = moves.back()->landing;
        if (!hasMarks(flight, moves, true) || !landing != !wanted)
            return false;
        if (!wanted)
            return flight.scene().kindOf(flight.marks().back().entered) ==
                   flight.scene().kindOf(moves.back()->marks.back().entered);
        if (wanted->hold() == Hold::Deck)
            return landing->hold() == Hold::Deck && stopOf(*landing) == stopOf(*wanted) &&
                   landing->spot == wanted->spot;
        return wanted->hold() == Hold::Passing
                   ? landing->hold() == Hold::Passing && landing->spot == wanted->spot
                   : landing == wanted || (wanted->hold() == Hold::Stand && areNear(flight.scene(), landing, wanted));
    };
}

/// Brings a hero on the ground or on a ladder to rest as near to a place as a tick allows.
void approach(Flight& flight, Point place, FlightLog& log)
{
    constexpr int longest = 10 * ticksPerSecond;
    for (int tick = 0; tick < longest && !flight.isOver() && !flight.isAloft(); ++tick) {
        const Hero& hero = flight.hero();
        const Underfoot ground = underfootAt(flight.obstacles(), hero.position);
        const Grip grip = gripOf(flight.speeds(), ground.isIce);
        const Point left = place - flight.position();
        const int way = left.x < 0 ? -1 : 1;
        const std::int64_t speed = std::int64_t{hero.velocity.x} * way;
        const std::int64_t faster = speed + grip.acceleration;
        Input input = 0;
        if (faster * (faster + grip.acceleration) / (std::int64_t{2} * grip.acceleration) <= std::abs(left.x))
            input = buttonOf(directionAlong({way, 0}));
        else if (std::abs(speed) >= grip.acceleration)
            input = buttonOf(directionAlong({-hero.velocity.x, 0}));
        if (hero.climbing && std::abs(left.y) > flight.speeds().climb / 2)
            input |= buttonOf(directionAlong({0, left.y}));
        if (input == 0 && hero.velocity.x == 0)
            return;
        flight.advance(input, log);
    }
}

/// Until crumbs are back, and platforms have been everywhere.
int longestWaitFor(const Flight& from, const Move& move)
{
    int longest = from.state().crumbs.empty() ? 0 : Crumb::ticksAway;
    for (const int level : {move.from.spot.level, move.landing.value_or(move.from).spot.level})
        for (const MovingPlatform& platform : from.scene().world[level].platforms)
            longest = std::max(longest, std::min(platform.ticks.back(), 150 * ticksPerSecond) * 4);
    return longest;
}

/// After the shortest wait with which they do what the moves do.
std::optional<Flight> playAfterAWait(Flight ready, std::span<const std::uint8_t> inputs, std::span<const MovePtr> moves,
                                     int longestWait)
{
    const FlightTest test = testOf(moves);
    FlightLog log{[](const Flight&, const std::optional<Foothold>&) {}};
    for (int waited = 0; waited <= longestWait && !ready.isOver() && !ready.isAloft(); ++waited) {
        if (std::optional<Flight> played = playInputs(ready, inputs, test, log))
            return played;
        ready.advance(0, log);
    }
    return std::nullopt;
}

/// A move's own inputs: from its own start, after each wait that platforms or crumbs may call for, or else at once.
std::optional<Flight> playAsFound(const Flight& from, std::span<const MovePtr> moves, bool mayWait)
{
    const Move& move = *moves.back();
    FlightLog log{[](const Flight&, const std::optional<Foothold>&) {}};
    Flight ready = from;
    const bool canStay = move.from.hold() != Hold::Passing && move.from.hold() != Hold::Put;
    if (canStay && move.from.hold() != Hold::Deck)
        approach(ready, move.start, log);
    const int longestWait = mayWait && canStay ? longestWaitFor(from, move) : 0;
    if (std::optional<Flight> played = playAfterAWait(ready, move.inputs, moves, longestWait))
        return played;
    return playInputs(from, move.inputs, testOf(moves), log);
}

std::optional<Flight> searchFor(const Flight& from, std::span<const MovePtr> moves)
{
    const SideScene& scene = from.scene();
    const FlightTest test = testOf(moves);
    std::optional<Flight> found;
    FlightLog log{[&](const Flight& flight, const std::optional<Foothold>& landing) {
        if (!found && test(flight, landing))
            found = flight;
    }};
    // He keeps near to where the moves themselves go.
    std::vector<std::pair<int, Box>> corridors;
    Spot goal;
    for (const MovePtr& move : moves) {
        FlightLog own{[](const Flight&, const std::optional<Foothold>&) {}};
        Flight flight(scene, move->from, move->start);
        for (std::size_t tick = 0; tick <= move->inputs.size() && !flight.isOver(); ++tick) {
            goal = flight.state().stance.spot();
            const Box near = Box{goal.cell, {1, 1}}.grownBy({2, 2});
            if (corridors.empty() || corridors.back() != std::pair(goal.level, near))
                corridors.emplace_back(goal.level, near);
            if (tick < move->inputs.size())
                flight.advance(move->inputs[tick], own);
        }
    }
    // How much of that way is still ahead of him.
    const auto ahead = [&](const Flight& flight) {
        return std::find_if(corridors.rbegin(), corridors.rend(),
                            [&](const auto& corridor) {
                                return corridor.first == flight.state().level() &&
                                       corridor.second.contains(flight.hero().cell());
                            }) -
               corridors.rbegin();
    };
    const auto admits = [&](const Flight& flight) {
        if (!flight.isAloft() && flight.hero().grounded && flight.state().stance.spot() == goal)
            Flight(flight).halt(log);
        return ahead(flight) < std::ssize(corridors) && hasMarks(flight, moves, false);
    };
    FlightSearch{admits, [&](const Flight& flight) { return static_cast<int>(ahead(flight) / 2); },
                 [&] { return found.has_value(); }}
        .run({from}, mostStatesToPlay, log);
    return found;
}

/// A way to a platform is found as if that were always there, and then timed.
std::optional<Flight> searchAndTime(const Flight& from, std::span<const MovePtr> moves)
{
    const Move& last = *moves.back();
    if (!last.landing || last.landing->hold() != Hold::Deck || moves.front()->from.hold() == Hold::Deck)
        return searchFor(from, moves);
    if (!canWaitAt(from.scene(), moves.front()->from))
        return std::nullopt;
    Flight untimed = from;
    untimed.meetPlatformsAnywhere();
    const std::optional<Flight> found = searchFor(untimed, moves);
    return found ? playAfterAWait(from, found->inputs(), moves, longestWaitFor(from, last)) : std::nullopt;
}

} // namespace

bool canWaitAt(const SideScene& scene, Foothold foothold)
{
    if (foothold.hold() != Hold::Stand)
        return foothold.hold() != Hold::Passing;
    const Underfoot ground =
        underfootAt(scene.obstaclesIn(foothold.spot.level), stateAt(scene, foothold).hero.position);
    return !ground.crumbles && ground.drift == 0;
}

std::optional<std::vector<std::uint8_t>> inputsForMoves(const SideScene& scene, const GameState& state,
                                                        std::span<const MovePtr> moves)
{
    struct Stage {
        GameState state;
        std::vector<std::uint8_t> inputs; ///< From the first state.
    };
    std::vector<Stage> stages{{state}};
    for (std::size_t next = 0; next < moves.size(); ++next) {
        const Flight from(scene, stages.back().state);
        const bool isOnADeck = moves[next]->from.hold() == Hold::Deck;
        std::optional<Flight> played = playAsFound(from, moves.subspan(next, 1), !isOnADeck);
        std::size_t first = next;
        if (!played)
            played = searchAndTime(from, moves.subspan(next, 1));
        if (!played && isOnADeck)
            played = playAsFound(from, moves.subspan(next, 1), true);
        for (std::size_t back = 1; !played && first > 0; back *= 2) {
            first = next - std::min(next, back);
            played = searchAndTime(Flight(scene, stages[first].state), moves.subspan(first, next - first + 1));
        }
        if (!played)
            return std::nullopt;
        Stage stage{played->state(), stages[first].inputs};
        stage.inputs.insert(stage.inputs.end(), played->inputs().begin(), played->inputs().end());
        stages.push_back(std::move(stage));
    }
    return std::move(stages.back().inputs);
}

} // namespace tilestride
