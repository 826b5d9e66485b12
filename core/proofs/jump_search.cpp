#include "core/proofs/jump_search.h"

#include "core/proofs/flight_search.h"
#include "core/proofs/jump_bounds.h"
#include "core/proofs/jump_scripts.h"
#include "core/proofs/leeway.h"

#include <map>

namespace tilestride {
namespace {

/// So many ways to one aim are timed before the best of them is taken for the best that there is.
constexpr int mostTimed = 200;

class JumpSearch {
public:
    JumpSearch(const SideScene& scene, const std::vector<Aim>& aims)
        : m_scene(scene), m_aims(aims),
          m_log{[this](const Flight& flight, const std::optional<Foothold>& landing) { record(flight, landing); }}
    {
    }

    Outlooks run(const std::vector<Foothold>& from, const SearchLimits& limits, std::int64_t& work)
    {
        std::vector<Flight> starts;
        for (const Foothold foothold : from)
            addStarts(starts, foothold);
        const FlightSearch search{.admits = [this](const Flight& flight) { return admits(flight); },
                                  .isDone = [&] { return m_foundEasy || limits.stop.isRequested(); }};
        Outlooks found;
        found.complete = search.run(starts, limits.states, m_log) && !limits.stop.isRequested();
        found.isExhaustive = !m_foundEasy;
        for (auto& [key, best] : m_best) {
            if (m_foundEasy && best.outlook.isTight)
                continue;
            tidy(best.outlook);
            found.all.push_back(std::move(best.outlook));
        }
        found.cells = cellsBearingOn(m_log, from.front(), m_scene.speedsOf(from.front().spot.level));
        work += m_log.ticks;
        return found;
    }

private:
    struct Ground {
        Box places;
        std::size_t ticks = SIZE_MAX; ///< On a platform, for how long he counts as being at his stop.
    };
    struct Best {
        Outlook outlook;
        int leeway = 0;
        int timed = 0;
    };

    void addStarts(std::vector<Flight>& starts, Foothold foothold)
    {
        const Flight atRest(m_scene, foothold);
        const Takeoffs takeoffs = takeoffsOf(atRest);
        Ground& ground = m_grounds[foothold] = {takeoffs.places.grownBy({atRest.speeds().run, unitsPerCell})};
        for (const Point start : takeoffs.starts) {
            starts.emplace_back(m_scene, foothold, start);
            ground.places = ground.places.united({start, {1, 1}});
            m_log.cover({cellUnder(start), {1, 1}});
        }
        if (foothold.hold() == Hold::Deck) {
            const auto [platform, stop] = stopOf(foothold);
            const std::vector<int>& ticks = m_scene.stopTicksOf(foothold.spot.level, platform);
            const int next = stop + 1 < std::ssize(ticks)
                                 ? ticks[stop + 1]
                                 : m_scene.world[foothold.spot.level].platforms[platform].ticks.back();
            ground.ticks = next - ticks[stop] + ticksPerSecond / 4;
        }
        if (std::optional<Flight> falling = takeoffs.crumbles ? afterCrumbling(atRest, m_log) : std::nullopt)
            starts.push_back(std::move(*falling));
    }

    [[nodiscard]] const Aim* aimMetBy(const Flight& flight) const
    {
        for (const std::uint64_t key : flight.met())
            if (const auto aim = std::ranges::find_if(m_aims, [key](const Aim& each) { return each.isMetBy(key); });
                aim != m_aims.end())
                return &*aim;
        return nullptr;
    }

    bool admits(const Flight& flight)
    {
        if (aimMetBy(flight)) { // It remains to be seen where he can land.
            for (const Input input : {0U, +ButtonLeft, +ButtonRight}) {
                Flight landing = flight;
                landing.finish(flight.hero().jumpHeld ? input | ButtonJump : input, m_log);
                if (!landing.isOver() && landing.hero().grounded)
                    landing.halt(m_log);
            }
            return false;
        }
        if (!flight.isAloft()) {
            const Ground& ground = m_grounds[flight.from()];
            return ground.places.contains(flight.position()) && flight.inputs().size() <= ground.ticks;
        }
        return std::ranges::any_of(m_aims, [&](const Aim& aim) {
            return (flight.isMild() || (aim.key & 1) != 0) &&
                   mayGetTo(flight.speeds(), flight.hero(), flight.position(), aim.box);
        });
    }

    void record(const Flight& flight, const std::optional<Foothold>& landing)
    {
        const Aim* aim = aimMetBy(flight);
        if (!aim)
            return;
        // A way that he lives through is worth having beside one that he does not.
        Best& best = m_best[{aim->key, flight.state().happening == Happening::Died}];
        if (best.leeway >= humanTicks || best.timed++ >= mostTimed)
            return;
        const bool isLanding = landing && aim->box.size.y == 1;
        const auto works = [&](const Flight& other, const std::optional<Foothold>& itsLanding) {
            return (isLanding && areNear(m_scene, landing, itsLanding)) ||
                   (std::ranges::any_of(other.met(), [&](std::uint64_t key) { return aim->isMetBy(key); }) &&
                    (other.state().happening != Happening::Died || flight.state().happening == Happening::Died));
        };
        Move move = flight.moveTo(landing);
        move.leeway = leewayOf(m_scene, move, works, m_log);
        if (move.leeway <= best.leeway)
            return;
        best.leeway = move.leeway;
        m_foundEasy |= !move.isTight();
        best.outlook = {.from = flight.from(), .isTight = move.isTight(), .met = flight.met()};
        flight.addCells(best.outlook);
        best.outlook.moves.push_back(std::move(move));
    }

    const SideScene& m_scene;
    const std::vector<Aim>& m_aims;
    FlightLog m_log;
    std::map<Foothold, Ground> m_grounds;
    std::map<std::pair<std::uint64_t, bool>, Best> m_best;
    bool m_foundEasy = false;
};

} // namespace

Outlooks searchJumps(const SideScene& scene, const std::vector<Foothold>& from, const std::vector<Aim>& aims,
                     const SearchLimits& limits, std::int64_t& work)
{
    return JumpSearch(scene, aims).run(from, limits, work);
}

} // namespace tilestride
