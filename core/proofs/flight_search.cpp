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

std::uint64_t keyOfFlight(const Flight& flight)
{
    const Hero& hero = flight.hero();
    const int run = flight.speeds().run;
    const int speed = std::abs(hero.velocity.x) >= run ? 3 : ceilDiv(2 * std::abs(hero.velocity.x), run);
    std::uint64_t flags = hero.velocity.x < 0 ? 3 - speed : 3 + speed;
    for (const int part : {hero.footing, hero.dashLeft, hero.kickLeft, hero.airJumpsUsed})
        flags = flags << 6 | part;
    for (const bool part : {hero.jumpHeld && heedsJump(flight), hero.climbing, hero.dashSpent, hero.thrown,
                            flight.isMild(), flight.isAloft()})
        flags = flags << 1 | (part ? 1 : 0);
    const int clock = hero.platform == none ? 0 : static_cast<int>(flight.state().tick);
    return hashOf(hashOf(flags, hero.velocity.y, clock), floorDiv(flight.position().x, unitsPerCell / 8),
                  floorDiv(flight.position().y, unitsPerCell / 16));
}

} // namespace

bool FlightSearch::run(const std::vector<Flight>& starts, std::int64_t mostStates, FlightLog& log) const
{
    struct Waiting {
        int cost;
        int changes;
        std::int64_t order;
        std::size_t slot;

        bool operator<(const Waiting& other) const { return std::tie(other.cost, order) < std::tie(cost, other.order); }
    };
    std::deque<Flight> pool;
    std::vector<std::size_t> unused;
    std::priority_queue<Waiting> waiting;
    SearchMap<std::uint64_t, std::pair<int, int>> extremes;
    std::int64_t states = 0;
    const auto add = [&](const Flight& flight, int changes) {
        constexpr int leastGain = unitsPerCell / 128;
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
        waiting.push({changes + (estimate ? estimate(flight) : 0), changes, states++, unused.back()});
        unused.pop_back();
    };
    for (const Flight& start : starts)
        add(start, 0);
    for (Flight next = starts.front(); !waiting.empty() && !isDone();) {
        if (states > mostStates)
            return false;
        const Waiting top = waiting.top();
        waiting.pop();
        const Flight& from = pool[top.slot];
        for (const Input input : inputsFor(from)) {
            next = from;
            next.advance(input, log);
            if (!next.isOver() && admits(next))
                add(next, top.changes + (from.inputs().empty() || from.inputs().back() == input ? 0 : 1));
        }
        unused.push_back(top.slot);
    }
    return true;
}

} // namespace tilestride
