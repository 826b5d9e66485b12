#include "core/proofs/flight_search.h"

#include <QVarLengthArray>

#include <deque>
#include <queue>

namespace tilestride {
namespace {

bool heedsJump(const Flight& flight)
{
    const Hero& hero = flight.hero();
    const Speeds& speeds = flight.speeds();
    return hero.footing > 0 || hero.climbing || (hero.jumpHeld && hero.velocity.y < 0 && !hero.thrown) ||
           hero.airJumpsUsed < speeds.airJumps || (speeds.wallJump != 0 && hero.velocity.x == 0);
}

QVarLengthArray<Input, 12> inputsFor(const Flight& flight)
{
    QVarLengthArray<Input, 12> inputs{ButtonRight, ButtonLeft, 0};
    if (heedsJump(flight))
        inputs << (ButtonRight | ButtonJump) << (ButtonLeft | ButtonJump) << ButtonJump;
    if (flight.speeds().dash > 0 && !flight.hero().dashSpent)
        inputs << (ButtonRight | ButtonDash) << (ButtonLeft | ButtonDash);
    const Point cell = flight.hero().cell();
    const CompiledLevel& level = flight.scene().world[flight.state().level()];
    if (!flight.isAloft() && (level.passageAt(cell) == Passage::Ladder ||
                              level.passageAt(neighbourOf(cell, Direction::Down)) == Passage::Ladder))
        inputs << ButtonUp << ButtonDown;
    return inputs;
}

/// Whether nothing is in the cells around him, nor above his head.
bool isInOpenAir(const Flight& flight)
{
    const CompiledLevel& level = flight.scene().world[flight.state().level()];
    const Hero& hero = flight.hero();
    const int above = 1 + flight.speeds().height / unitsPerCell;
    bool isOpen = flight.isAloft() && hero.footing == 0;
    Box{hero.cell() - Point{1, above}, {3, 2 + above}}.forEach([&](Point cell) {
        const Ground ground = level.groundAt(cell);
        isOpen &= (ground.passage() == Passage::Unset || ground.passage() == Passage::Open) && !ground.mayTrigger;
    });
    return isOpen;
}

std::uint64_t keyOfFlight(const Flight& flight)
{
    const Hero& hero = flight.hero();
    const int run = flight.speeds().run;
    const bool isCoarse = isInOpenAir(flight);
    const int speed = std::abs(hero.velocity.x) >= run ? 3 : isCoarse ? 0 : ceilDiv(2 * std::abs(hero.velocity.x), run);
    std::uint64_t flags = hero.velocity.x < 0 ? 3 - speed : 3 + speed;
    for (const int part : {hero.footing, hero.dashLeft, hero.kickLeft, hero.airJumpsUsed})
        flags = flags << 6 | part;
    for (const bool part : {hero.jumpHeld && heedsJump(flight), hero.climbing, hero.dashSpent, hero.thrown,
                            flight.isMild(), flight.isAloft(), isCoarse})
        flags = flags << 1 | (part ? 1 : 0);
    const int clock = hero.platform == none ? 0 : static_cast<int>(flight.state().tick);
    return hashOf(hashOf(flags, hero.velocity.y, clock),
                  floorDiv(flight.position().x, unitsPerCell / (isCoarse ? 1 : 4)),
                  floorDiv(flight.position().y, unitsPerCell / (isCoarse ? 4 : 8)));
}

} // namespace

bool FlightSearch::run(const std::vector<Flight>& starts, std::int64_t mostStates, FlightLog& log) const
{
    struct Waiting {
        int cost;
        int changes;
        bool hasSteered; ///< In the air.
        std::int64_t order;
        std::size_t slot;

        bool operator<(const Waiting& other) const { return std::tie(other.cost, order) < std::tie(cost, other.order); }
    };
    std::deque<Flight> pool;
    std::vector<std::size_t> unused;
    std::priority_queue<Waiting> waiting;
    SearchMap<std::uint64_t, std::pair<int, int>> extremes;
    std::int64_t states = 0;
    const auto add = [&](const Flight& flight, int changes, bool hasSteered) {
        // The longest jumps are those that are not steered.
        const int leastGain = unitsPerCell / (hasSteered ? 4 : 128);
        const int x = flight.position().x;
        const auto [known, isNew] = extremes.try_emplace(keyOfFlight(flight), x, x);
        auto& [left, right] = known.value();
        if (!isNew && x > left - leastGain && x < right + leastGain)
            return;
        left = std::min(left, x);
        right = std::max(right, x);
        if (unused.empty()) {
            unused.push_back(pool.size());
            pool.push_back(flight);
        } else {
            pool[unused.back()] = flight;
        }
        waiting.push({changes + (estimate ? estimate(flight) : 0), changes, hasSteered, states++, unused.back()});
        unused.pop_back();
    };
    for (const Flight& start : starts)
        add(start, 0, false);
    for (Flight next = starts.front(); !waiting.empty() && !isDone();) {
        if (states > mostStates)
            return false;
        const Waiting top = waiting.top();
        waiting.pop();
        const Flight& from = pool[top.slot];
        for (const Input input : inputsFor(from)) {
            next = from;
            next.advance(input, log);
            const Input changed = from.inputs().empty() ? 0 : from.inputs().back() ^ input;
            if (!next.isOver() && admits(next))
                add(next, top.changes + (changed == 0 ? 0 : 1),
                    top.hasSteered || (from.isAloft() && (changed & (ButtonLeft | ButtonRight)) != 0));
        }
        unused.push_back(top.slot);
    }
    return true;
}

} // namespace tilestride
