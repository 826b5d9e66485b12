#pragma once

#include "core/proofs/footholds.h"

#include <functional>

namespace tilestride {

class Flight;

/// Hears how flights go. It also counts what they have cost, and which cells they have been in.
struct FlightLog {
    /// A flight may end in several ways: it goes on past a ladder, a wall or a platform that he could have taken.
    std::function<void(const Flight&, const std::optional<Foothold>& landing)> ended;
    std::optional<Box> cells;
    std::int64_t ticks = 0;

    void cover(const Box& more) { cells = cells ? cells->united(more) : more; }

    std::vector<Port> steps; ///< Room to work in.
    std::vector<Deck> decks;
};

/// The hero on his way from one foothold to the next, tick by tick in the real game.
class Flight {
public:
    /// From a foothold, or from a place on the ground near it. He meets a moving platform wherever it ever stops,
    /// unless it keeps step with the one that he sets out from.
    Flight(const SideScene& scene, Foothold from, std::optional<Point> start = std::nullopt);
    /// From a state of a real run, with its platforms where they are. It goes on past each landing.
    Flight(const SideScene& scene, GameState state);

    /// For a real run: from now on he meets each platform wherever it ever stops.
    void meetPlatformsAnywhere() { m_meetsPlatformsAnywhere = true; }

    void advance(Input input, FlightLog& log);
    /// Ends a walk where he is, if he can stop there.
    void halt(FlightLog& log) { land(log, false); }
    /// Holds an input until the flight is over.
    void finish(Input input, FlightLog& log);

    [[nodiscard]] const SideScene& scene() const { return *m_scene; }
    [[nodiscard]] const GameState& state() const { return m_state; }
    [[nodiscard]] const Hero& hero() const { return m_state.hero; }
    [[nodiscard]] const Speeds& speeds() const { return m_scene->speedsOf(m_state.level()); }
    [[nodiscard]] Obstacles obstacles() const { return obstaclesOf(m_scene->world, m_state, m_scene->allOpen); }
    /// Of his centre, in the units of the level that he set out in.
    [[nodiscard]] Point position() const { return hero().position - m_shift; }
    [[nodiscard]] Point start() const { return m_start; }
    [[nodiscard]] Foothold from() const { return m_from; }
    [[nodiscard]] bool isOver() const { return m_isOver; }
    /// Whether he has left the ground that he set out on.
    [[nodiscard]] bool isAloft() const { return m_isAloft; }
    [[nodiscard]] bool isMild() const { return m_isMild; }
    [[nodiscard]] bool wasNearDeath() const { return m_wasNearDeath; }
    [[nodiscard]] const std::vector<Mark>& marks() const { return m_marks; }
    /// With those that have brought him to rest.
    [[nodiscard]] const std::vector<std::uint8_t>& inputs() const { return m_inputs; }
    /// The keys of the aims that he has met.
    [[nodiscard]] const std::vector<std::uint64_t>& met() const { return m_met; }

    /// Those of them that are for the wall which he has hold of.
    [[nodiscard]] std::span<const std::uint64_t> metAtWall() const { return std::span(m_met).last(m_wallKeys); }

    [[nodiscard]] Move moveTo(const std::optional<Foothold>& landing) const;
    /// Adds the cells that he has entered.
    void addCells(Outlook& outlook) const;

private:
    struct Entry {
        Spot spot;
        bool isBeyond;
    };

    /// Returns whether a spring threw him.
    bool step(Input input, FlightLog& log, const Deck* phantom = nullptr);
    void noteStep(int level, Port port, bool isLast);
    void meet(Aim::Kind kind, Spot spot, std::uint64_t detail = 0);
    void meetFloor();
    /// Ends it, if the last tick has sent him elsewhere or thrown him.
    bool endsAtOnce(bool thrown, FlightLog& log);
    void end(const std::optional<Foothold>& landing, FlightLog& log);
    void pass(FlightLog& log, int wall = 0);
    void land(FlightLog& log, bool maySkid);
    void rideToStop(FlightLog& log);
    [[nodiscard]] Input brake() const;
    void takeHolds(Input input, FlightLog& log);
    void boardPhantoms(Input input, FlightLog& log) const;

    const SideScene* m_scene;
    GameState m_state;
    Foothold m_from;
    Point m_start;
    Point m_shift;
    const std::vector<int>* m_platforms = nullptr; ///< Those that move with the clock, unless all do.
    std::vector<Mark> m_marks;
    std::vector<Entry> m_entries;
    std::vector<std::uint64_t> m_met;
    std::size_t m_wallKeys = 0;
    std::vector<std::uint8_t> m_inputs;
    std::size_t m_asked = 0;                          ///< How many of them came before he touched down.
    std::optional<std::pair<Point, bool>> m_lastHold; ///< Its cell, and whether he was falling.
    bool m_isReal = false;
    bool m_meetsPlatformsAnywhere = true;
    bool m_isAloft = false;
    bool m_isOver = false;
    bool m_isMild = true;
    bool m_isBeyond = false;
    bool m_hasCrossed = false; ///< Into a level in which he moves otherwise.
    bool m_wasNearDeath = false;
};

} // namespace tilestride
