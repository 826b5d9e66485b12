#include "core/proofs/flight.h"

#include "core/runtime/side_movement.h"
#include "core/runtime/tick.h"

namespace tilestride {
namespace {

bool sendsHimAway(Happening happening)
{
    return happening != Happening::Nothing && happening != Happening::BrokenDoor;
}

} // namespace

Flight::Flight(const SideScene& scene, Foothold from, std::optional<Point> start)
    : m_scene(&scene), m_state(stateAt(scene, from)), m_from(from), m_start(start.value_or(m_state.hero.position))
{
    m_state.hero.position = m_start;
    m_state.stance.cell = cellUnder(m_start);
    if (from.hold() == Hold::Deck)
        m_platforms = &scene.companionsOf(from.spot.level, hero().platform);
}

Flight::Flight(const SideScene& scene, GameState state)
    : m_scene(&scene), m_state(std::move(state)), m_start(m_state.hero.position), m_isReal(true),
      m_meetsPlatformsAnywhere(false)
{
    m_from = {m_state.stance.spot(), perchOf(hero().climbing           ? Hold::Ladder
                                             : hero().platform != none ? Hold::Deck
                                                                       : Hold::Stand,
                                             0)};
    m_state.mobs.clear();
    m_state.withMobs = false;
}

Move Flight::moveTo(const std::optional<Foothold>& landing) const
{
    return {
        m_from, m_marks, landing, m_start, {m_inputs.begin(), m_inputs.begin() + static_cast<std::ptrdiff_t>(m_asked)}};
}

void Flight::addCells(Outlook& outlook) const
{
    for (const auto& [spot, isBeyond] : m_entries)
        (isBeyond ? outlook.enteredBeyond : outlook.entered).push_back(spot);
}

void Flight::meet(Aim::Kind kind, Spot spot, std::uint64_t detail)
{
    m_met.push_back(Aim::keyOf(kind, spot, detail, !m_isMild));
}

void Flight::meetFloor()
{
    const Obstacles around = obstacles();
    const Box box = around.hull.at(hero().position);
    cellsUnder({{box.corner.x, box.end().y}, {box.size.x, 1}}).forEach([&](Point cell) {
        if (const std::optional<Spot> floor = around.world.locate(around.level, cell))
            meet(Aim::Floor, *floor);
    });
}

void Flight::noteStep(int level, Port port, bool isLast)
{
    const World& world = m_scene->world;
    const Point next = neighbourOf(port.from, port.direction);
    const Spot spot = world.locate(level, next).value_or(Spot{level, next});
    // A cell whose corner he cuts within a tick acts on him, but he has never been seen there.
    const CellKind kind = isLast ? m_scene->kindOf(spot) : m_scene->ownKindOf(spot);
    const bool crosses = spot.level != level;
    if (crosses) {
        m_shift += (spot.cell - next) * unitsPerCell;
        m_hasCrossed |= !m_scene->areAlike(level, spot.level);
        m_platforms = nullptr;
    }
    m_isBeyond |= kind == CellKind::Lock || kind == CellKind::Strong;
    if (isLast && m_state.happening == Happening::Died) {
        meet(Aim::Death, {});
    } else if (isLast || kind != CellKind::Plain || crosses || world[spot.level].groundAt(spot.cell).mayTrigger) {
        m_entries.push_back({spot, m_isBeyond});
        if (kind == m_scene->kindOf(spot) &&
            (kind != CellKind::Plain || crosses || (hero().thrown && world[spot.level].groundAt(spot.cell).mayTrigger)))
            meet(Aim::Entry, spot);
    }
    const auto ruleAt = [&](Spot at) { return world[at.level].triggersAt(at.cell).front().rule; };
    const bool goesOnInALock = kind == CellKind::Lock && !crosses &&
                               m_scene->kindOf(level, port.from) == CellKind::Lock &&
                               ruleAt(spot) == ruleAt({level, port.from});
    if (crosses || (kind >= CellKind::Mild && !goesOnInALock) || (isLast && sendsHimAway(m_state.happening)))
        m_marks.push_back({{level, port.from}, port.direction, spot, kind == CellKind::Strong});
    m_isMild &= kind != CellKind::Strong;
    for (const Direction direction : directions)
        m_wasNearDeath =
            m_wasNearDeath || m_scene->kindOf({spot.level, neighbourOf(spot.cell, direction)}) == CellKind::Deadly;
}

bool Flight::step(Input input, FlightLog& log, const Deck* phantom)
{
    const World& world = m_scene->world;
    int level = m_state.level();
    log.steps.clear();
    log.decks.clear();
    if (!m_meetsPlatformsAnywhere)
        log.decks = decksOf(world, m_state);
    else if (phantom)
        log.decks.push_back(*phantom);
    for (const int platform : m_platforms && !phantom ? std::span(*m_platforms) : std::span<const int>())
        log.decks.push_back(deckOf(world[level].platforms, platform, m_state.tick));
    const int fallBefore = hero().thrown ? hero().velocity.y : 0;
    const Point cellBefore = cellUnder(position());
    tick(world, m_state, input,
         {{.stillMobsKill = true, .allOpen = m_scene->allOpen, .endless = true}, log.decks, &log.steps});
    m_inputs.push_back(static_cast<std::uint8_t>(input));
    ++log.ticks;
    Point cell = cellBefore;
    for (const Port& port : log.steps) {
        noteStep(level, port, &port == &log.steps.back());
        level = world.locate(level, neighbourOf(port.from, port.direction)).value_or(Spot{level}).level;
        cell = neighbourOf(cell, port.direction);
    }
    if (!log.steps.empty())
        log.cover(Box{cellBefore, {1, 1}}.united({cell, {1, 1}}));
    return hero().thrown && hero().velocity.y < fallBefore;
}

void Flight::end(const std::optional<Foothold>& landing, FlightLog& log)
{
    m_isOver = true;
    log.ended(*this, landing);
}

void Flight::pass(FlightLog& log, int wall)
{
    log.ended(*this, passingFoothold(obstacles(), m_state, speeds(), wall));
}

bool Flight::endsAtOnce(bool thrown, FlightLog& log)
{
    if (sendsHimAway(m_state.happening) || !m_scene->world[m_state.level()].isSideOn()) {
        end(std::nullopt, log);
    } else if (thrown || std::exchange(m_hasCrossed, false)) {
        pass(log);
        m_isOver = !m_isReal;
        m_isAloft |= thrown;
        return true;
    }
    return m_isOver;
}

void Flight::advance(Input input, FlightLog& log)
{
    const int platformBefore = hero().platform;
    const bool thrown = step(input, log);
    m_asked = m_inputs.size();
    if (endsAtOnce(thrown, log))
        return;
    if (hero().climbing) {
        if ((m_isAloft || m_from.hold() != Hold::Ladder || m_state.stance.spot() != m_from.spot) &&
            obstacles().passageAt(hero().cell()) == Passage::Ladder) {
            meet(Aim::Ladder, m_state.stance.spot());
            end(restingFoothold(obstacles(), m_state), log);
        }
    } else if (!hero().grounded) {
        m_isAloft = true;
        takeHolds(input, log);
    } else if (m_isAloft || m_from.hold() == Hold::Ladder || hero().platform != platformBefore) {
        land(log, true);
    }
}

void Flight::finish(Input input, FlightLog& log)
{
    constexpr int mostTicksOnTheGround = ticksPerSecond;
    const std::size_t most = m_inputs.size() + 100 * ticksPerSecond;
    for (int ticks = 0; !m_isOver && m_inputs.size() < most && (m_isAloft || ticks < mostTicksOnTheGround); ++ticks)
        advance(input, log);
}

Input Flight::brake() const
{
    const int speed = hero().velocity.x;
    const bool onIce = hero().platform == none && underfootAt(obstacles(), hero().position).isIce;
    return std::abs(speed) < gripOf(speeds(), onIce).acceleration ? 0U : speed > 0 ? ButtonLeft : ButtonRight;
}

void Flight::land(FlightLog& log, bool maySkid)
{
    if (hero().platform != none)
        return rideToStop(log);
    meetFloor();
    Flight braking = *this;
    const auto goesOn = [&](const Hero& hero) {
        return hero.grounded && (hero.velocity.x != 0 || hero.dashLeft > 0 ||
                                 underfootAt(braking.obstacles(), hero.position).launch > 0);
    };
    bool isCutShort = false;
    while (!isCutShort && goesOn(braking.hero()))
        isCutShort = braking.endsAtOnce(braking.step(braking.brake(), log), log);
    if (!isCutShort && braking.hero().grounded && braking.hero().platform == none) {
        braking.meetFloor();
        braking.end(restingFoothold(braking.obstacles(), braking.m_state), log);
    } else if (maySkid && underfootAt(obstacles(), hero().position).launch == 0) {
        pass(log);
    }
    m_isOver = !m_isReal;
    m_isAloft = false;
}

void Flight::rideToStop(FlightLog& log)
{
    const int platform = hero().platform;
    const MovingPlatform& ridden = m_scene->world[m_state.level()].platforms[platform];
    const std::vector<int>& ticks = m_scene->stopTicksOf(m_state.level(), platform);
    const auto phase = [&] { return static_cast<int>(m_state.tick % ridden.ticks.back()); };
    while (!std::ranges::binary_search(ticks, phase()))
        if (endsAtOnce(step(brake(), log), log) || hero().platform != platform)
            return void(m_isOver |= !m_isReal);
    const Stop stop{platform,
                    static_cast<int>(std::ranges::lower_bound(ticks, phase()) - ticks.begin()),
                    {platform, ridden.positionAt(phase()), ridden.halfWidth}};
    meet(Aim::Deck, {m_state.level(), {stop.platform, stop.index}});
    end(deckFoothold(obstacles(), m_state, stop), log);
}

void Flight::takeHolds(Input input, FlightLog& log)
{
    const Spot spot = m_state.stance.spot();
    const std::pair hold(spot.cell, hero().velocity.y >= 0);
    if (m_meetsPlatformsAnywhere && hold.second)
        boardPhantoms(input, log);
    if (hold == m_lastHold)
        return;
    if (const int side = directionOf(input).x;
        speeds().wallJump != 0 && side != 0 && hero().velocity.x == 0 && isAtWall(obstacles(), hero().position, side)) {
        m_lastHold = hold;
        const std::size_t metBefore = m_met.size();
        for (int used = hero().airJumpsUsed; used <= speeds().airJumps; ++used)
            for (const bool dashed : {false, true})
                if (dashed ? speeds().dash > 0 : !hero().dashSpent)
                    meet(Aim::Wall, spot, Aim::wallWith(side, used, dashed));
        m_wallKeys = m_met.size() - metBefore;
        pass(log, side);
        m_met.resize(metBefore);
        m_wallKeys = 0;
    }
    if (!hold.second)
        return;
    if (hero().dashLeft == 0 && m_scene->world[spot.level].passageAt(spot.cell) == Passage::Ladder) {
        m_lastHold = hold;
        Flight grabbing = *this;
        grabbing.advance(ButtonDown, log);
    }
    // Where every lock counts as open, he may also stand on one.
    if (const Point below = neighbourOf(spot.cell, Direction::Down);
        m_scene->allOpen && m_scene->isLock(spot.level, below)) {
        m_lastHold = hold;
        meet(Aim::Floor, *m_scene->world.locate(spot.level, below));
        log.ended(*this, footholdAbove(spot, speeds().hull(true)));
        m_met.pop_back();
    }
}

void Flight::boardPhantoms(Input input, FlightLog& log) const
{
    const int level = m_state.level();
    if (m_scene->world[level].platforms.empty())
        return;
    const int feet = hero().position.y + speeds().hull(true).below;
    const int drop = hero().velocity.y + speeds().gravity();
    for (int row = hero().cell().y; row <= cellUnder(hero().position + Point{0, drop}).y; ++row) {
        for (const Stop& stop : m_scene->stopsAt({level, {hero().cell().x, row}})) {
            if (stop.deck.middle.y < feet || stop.deck.middle.y > feet + drop ||
                (m_platforms && std::ranges::binary_search(*m_platforms, stop.platform)))
                continue;
            Flight boarding = *this;
            const bool thrown = boarding.step(input, log, &stop.deck);
            boarding.m_asked = boarding.m_inputs.size();
            if (thrown || sendsHimAway(boarding.m_state.happening) || boarding.hero().platform != stop.platform)
                continue;
            boarding.m_state.tick = m_scene->stopTicksOf(level, stop.platform)[stop.index];
            boarding.rideToStop(log);
        }
    }
}

} // namespace tilestride
