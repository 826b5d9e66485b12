#include "core/proofs/jump_scripts.h"

#include "core/proofs/jump_bounds.h"
#include "core/proofs/leeway.h"

#include <tsl/robin_set.h>

namespace tilestride {
namespace {

/// He holds one direction for some quarters of the time that a jump rises, and then another. 1 is the way that he
/// faces.
struct Steering {
    int first = 1;
    int quarters = 0;
    int then = 1;
};
constexpr std::array<Steering, 6> onwards{{{}, {1, 2, 0}, {1, 4, 0}, {1, 6, 0}, {0, 2, 1}, {0, 4, 1}}};
constexpr std::array<Steering, 3> around{{{1, 1, 0}, {1, 1, -1}, {1, 2, -1}}};
constexpr std::array<Steering, 5> downwards{{{0, 0, 0}, {0, 0, -1}, {1, 9, 0}, {0, 7, 1}, {1, 4, -1}}};

/// When he uses an air jump or the dash.
enum class Moment { Never, AtTheTop, AtTheStartingHeight };

struct Script {
    int way = 1;
    Steering steering;
    int jumpQuarters = 0; ///< For which he holds the jump.
    Moment airJump = Moment::Never;
    Moment dash = Moment::Never;
};
constexpr int wholeJump = 5;

Input buttonAcross(int way)
{
    return way == 0 ? 0U : way < 0 ? ButtonLeft : ButtonRight;
}

class ScriptPlayer {
public:
    ScriptPlayer(const SideScene& scene, Foothold from)
        : m_scene(scene), m_rest(scene, from), m_flight(m_rest), m_speeds(m_rest.speeds()),
          m_takeoffs(takeoffsOf(m_rest)), m_outlook{from},
          m_log{[this](const Flight& flight, const std::optional<Foothold>& landing) { record(flight, landing); }}
    {
    }

    Outlooks run(std::int64_t& work)
    {
        const Hero& hero = m_rest.hero();
        if (hero.grounded || hero.climbing)
            walkAndClimb();
        const bool holdsOn = hero.grounded || hero.climbing || (m_rest.from().hold() == Hold::Passing && !hero.thrown);
        for (const int way : {1, -1}) {
            if (holdsOn)
                playJumps(m_rest, way);
            if (hero.grounded)
                runAndTakeOff(way);
            else if (isMereTouch(m_rest.from()))
                play(m_rest, {way});
            else if (!hero.climbing)
                playDrops(m_rest, way);
        }
        if (holdsOn)
            play(m_rest, {0, {}, wholeJump});
        if (const std::optional<Flight> falling = m_takeoffs.crumbles ? afterCrumbling(m_rest, m_log) : std::nullopt)
            for (const int way : {1, -1})
                playDrops(*falling, way);

        tidy(m_outlook);
        for (const Aim& aim : aimsFrom(m_rest, m_takeoffs, m_log))
            if (!aim.isHint && !m_met.contains(aim.key) && !m_met.contains(aim.key & ~std::uint64_t{1}))
                m_outlook.open.push_back(aim);
        for (const Point start : m_takeoffs.starts)
            m_log.cover({cellUnder(start), {1, 1}});
        work += m_log.ticks;
        return {{std::move(m_outlook)}, cellsBearingOn(m_log, m_rest.from(), m_speeds)};
    }

private:
    void record(const Flight& flight, const std::optional<Foothold>& landing)
    {
        const std::uint64_t deed = Move::hashOfRest(flight.marks(), 0, landing);
        const bool isNew = !m_deeds.contains(deed) && (!flight.marks().empty() || landing != flight.from());
        // A mere touch may be left out later, so nothing must count as done by the way to it.
        const std::span met = landing && isMereTouch(*landing) && flight.isMild() ? flight.metAtWall() : flight.met();
        if (!isNew && std::ranges::all_of(met, [this](std::uint64_t key) { return m_met.contains(key); }))
            return flight.metAtWall().empty() ? flight.addCells(m_outlook) : void(); // From a wall, he goes on.
        Move move = flight.moveTo(landing);
        const auto works = [&](const Flight& other, const std::optional<Foothold>& itsLanding) {
            return other.state().happening == flight.state().happening && areNear(m_scene, landing, itsLanding);
        };
        // Among spikes, any jump may have got through by luck.
        if (flight.wasNearDeath() && flight.state().happening != Happening::Died &&
            leewayOf(m_scene, move, works, m_log) < humanTicks)
            return;
        flight.addCells(m_outlook);
        for (const std::uint64_t key : met)
            if (m_met.insert(key).second)
                m_outlook.met.push_back(key);
        if (isNew) {
            m_deeds.insert(deed);
            m_outlook.moves.push_back(std::move(move));
        }
    }

    /// Holds an input until he is in another cell, or at another stop of his platform.
    void walk(Input input)
    {
        Flight& flight = m_flight = m_rest;
        const int platform = flight.hero().platform;
        const auto hasGotOn = [&] {
            const int level = flight.state().level();
            if (flight.state().stance.spot() != flight.from().spot)
                return flight.hero().grounded;
            return input == 0 && platform != none &&
                   std::ranges::binary_search(m_scene.stopTicksOf(level, platform),
                                              flight.state().tick %
                                                  m_scene.world[level].platforms[platform].ticks.back());
        };
        const auto isStuck = [&] { return input != 0 && !flight.hero().moving; };
        constexpr int longest = 60 * ticksPerSecond;
        do
            flight.advance(input, m_log);
        while (!flight.isOver() && !flight.isAloft() && !hasGotOn() && !isStuck() &&
               std::ssize(flight.inputs()) < longest);
        if (flight.isAloft())
            flight.finish(input & ~ButtonUp, m_log);
        else if (!flight.isOver() && flight.hero().grounded && !flight.hero().climbing)
            flight.halt(m_log);
    }

    void walkAndClimb()
    {
        walk(ButtonRight);
        walk(ButtonLeft);
        const Obstacles obstacles = m_rest.obstacles();
        const Point cell = m_rest.hero().cell();
        if (obstacles.passageAt(cell) == Passage::Ladder)
            walk(ButtonUp);
        if (m_rest.hero().climbing || obstacles.passageAt(neighbourOf(cell, Direction::Down)) == Passage::Ladder)
            walk(ButtonDown);
        if (m_rest.hero().platform != none)
            walk(0);
    }

    void play(const Flight& from, const Script& script)
    {
        Flight& flight = m_flight = from;
        const auto ticksOf = [&](int quarters) { return std::max(humanTicks, quarters * m_speeds.jumpTicks / 4); };
        const auto isDue = [&](Moment moment) {
            return moment != Moment::Never && flight.isAloft() && flight.hero().velocity.y >= 0 &&
                   (moment == Moment::AtTheTop || flight.position().y >= from.position().y);
        };
        const int turn = script.steering.quarters == 0 ? 0 : ticksOf(script.steering.quarters);
        int jumpUntil = script.jumpQuarters == 0 ? 0 : ticksOf(script.jumpQuarters);
        constexpr int longest = 100 * ticksPerSecond;
        for (int tick = 0; !flight.isOver() && tick < longest && (flight.isAloft() || tick < m_speeds.jumpTicks);
             ++tick) {
            const Hero& hero = flight.hero();
            Input input = buttonAcross(script.way * (tick < turn ? script.steering.first : script.steering.then));
            const bool hasAirJump = script.airJump != Moment::Never && hero.airJumpsUsed < m_speeds.airJumps;
            if (hasAirJump && isDue(script.airJump))
                jumpUntil = hero.jumpHeld ? 0 : tick + ticksOf(wholeJump);
            else if (!hasAirJump && !hero.dashSpent && isDue(script.dash))
                input |= ButtonDash;
            flight.advance(tick < jumpUntil ? input | ButtonJump : input, m_log);
        }
    }

    void playAbilities(const Flight& from, int way, int jumpQuarters)
    {
        for (const Moment moment : {Moment::AtTheTop, Moment::AtTheStartingHeight}) {
            const bool jumps = from.hero().airJumpsUsed < m_speeds.airJumps;
            const bool dashes = m_speeds.dash > 0 && !from.hero().dashSpent;
            if (jumps) {
                play(from, {way, {}, jumpQuarters, moment});
                play(from,
                     {way, moment == Moment::AtTheTop ? Steering{0, 5, 1} : Steering{1, 11, 0}, jumpQuarters, moment});
            }
            if (dashes)
                play(from, {way, {}, jumpQuarters, jumps ? moment : Moment::Never, moment});
        }
    }

    void playJumps(const Flight& from, int way)
    {
        for (const Steering& steering : onwards)
            play(from, {way, steering, wholeJump});
        for (const Steering& steering : around)
            play(from, {way, steering, wholeJump});
        for (const int quarters : {1, 2})
            play(from, {way, {}, quarters});
        playAbilities(from, way, wholeJump);
    }

    void playDrops(const Flight& from, int way)
    {
        const int jump = from.hero().jumpHeld ? wholeJump : 0;
        for (const Steering& steering : onwards)
            play(from, {way, steering, jump});
        for (const Steering& steering : around)
            play(from, {way, steering, jump});
        for (const Steering& steering : downwards)
            play(from, {way, steering, jump});
        playAbilities(from, way, jump);
    }

    /// At full speed from the foothold itself, and from as near to an edge as a person would.
    void runAndTakeOff(int way)
    {
        Flight runner(m_scene, m_rest.from(), m_takeoffs.starts[way < 0 ? 1 : 2]);
        const auto runsOn = [&] {
            runner.advance(buttonAcross(way), m_log);
            return !runner.isOver() && runner.hero().moving && std::ssize(runner.inputs()) < 10 * ticksPerSecond;
        };
        while ((runner.position().x - m_rest.position().x) * way < 0)
            if (!runsOn())
                return;
        if (!runner.inputs().empty())
            for (const int quarters : {wholeJump, 1})
                play(runner, {way, {}, quarters});
        std::vector<Flight> chances;
        const int last = way < 0 ? m_takeoffs.places.corner.x : m_takeoffs.places.end().x;
        while (m_takeoffs.hasEdge && runner.hero().footing > 0) {
            chances.push_back(runner);
            const bool wasAloft = runner.isAloft();
            if (!runsOn() || (!runner.isAloft() && (runner.position().x - last) * way > 0))
                return;
            if (runner.isAloft() && !wasAloft)
                playDrops(runner, way);
        }
        if (chances.empty())
            return;
        const Flight& late = chances[std::max<std::ptrdiff_t>(0, std::ssize(chances) - humanTicks)];
        for (const Steering& steering : std::span(onwards).first(4))
            play(late, {way, steering, wholeJump});
        for (const int quarters : {1, 2})
            play(late, {way, {}, quarters});
        playAbilities(late, way, wholeJump);
    }

    const SideScene& m_scene;
    Flight m_rest;
    Flight m_flight;
    const Speeds& m_speeds;
    Takeoffs m_takeoffs;
    Outlook m_outlook;
    FlightLog m_log;
    tsl::robin_set<std::uint64_t, SearchHash> m_deeds;
    tsl::robin_set<std::uint64_t, SearchHash> m_met;
};

} // namespace

Outlooks playScripts(const SideScene& scene, Foothold from, std::int64_t& work)
{
    return ScriptPlayer(scene, from).run(work);
}

Outlooks boundAims(const SideScene& scene, Foothold from, std::int64_t& work)
{
    const Flight atRest(scene, from);
    FlightLog log;
    Outlook outlook{.from = from, .open = aimsFrom(atRest, takeoffsOf(atRest), log)};
    work += log.ticks;
    return {{std::move(outlook)}, cellsBearingOn(log, from, atRest.speeds())};
}

void tidy(Outlook& outlook)
{
    for (std::vector<Spot>* cells : {&outlook.entered, &outlook.enteredBeyond}) {
        tsl::robin_set<Spot, SearchHash> seen;
        std::erase_if(*cells, [&](Spot spot) { return !seen.insert(spot).second; });
        cells->shrink_to_fit();
    }
}

Box cellsBearingOn(const FlightLog& log, Foothold from, const Speeds& speeds)
{
    // A tick that something cuts short has looked as far as he meant to go.
    const Point reach{2 + (std::max(speeds.run * 3 / 2, speeds.dash / 10)) / unitsPerCell,
                      2 + (speeds.height + std::max(speeds.fall(), speeds.jump())) / unitsPerCell};
    const Box own{from.spot.cell, {1, 1}};
    return log.cells.value_or(own).united(own).grownBy(reach);
}

} // namespace tilestride
