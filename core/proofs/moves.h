#pragma once

#include "core/runtime/rules.h"

/// Where cells are too coarse to say what the hero can do, the proofs work with moves that they have played.
namespace tilestride {

/// A person can be asked to press a button within this many ticks.
inline constexpr int humanTicks = 4;

/// The kind of a perch, which is in its lowest bits.
enum class Hold : std::uint8_t {
    Put,     ///< As at a start, behind a door and after dying.
    Stand,   ///< At rest on the ground.
    Ladder,  ///< At rest on a ladder.
    Deck,    ///< On a moving platform, at one of its stops.
    Passing, ///< He cannot stay: a spring has thrown him, he skids, or he is at a wall to jump from.
    Midway,  ///< Between two marks of a move.
    Nook,    ///< Seen from above, in one free part of a cell that is partly solid.
};

[[nodiscard]] constexpr Hold holdOf(std::uint64_t perch)
{
    return static_cast<Hold>(perch & 7);
}

[[nodiscard]] constexpr std::uint64_t perchOf(Hold hold, std::uint64_t detail)
{
    return detail << 3 | static_cast<std::uint64_t>(hold);
}

/// Where moves begin and end.
struct Foothold {
    Spot spot;
    std::uint64_t perch = 0;

    [[nodiscard]] Hold hold() const { return holdOf(perch); }
    [[nodiscard]] std::uint64_t hash() const { return hashOf(mixed(perch) + spot.level, spot.cell.x, spot.cell.y); }
    auto operator<=>(const Foothold&) const = default;
};

/// A step within a move that the rules have to hear of.
struct Mark {
    Spot from;
    Direction direction = Direction::None;
    Spot entered;
    bool isStrong = false; ///< It may change what he can do.
};

struct Move {
    Foothold from;
    std::vector<Mark> marks;
    std::optional<Foothold> landing;  ///< None, if the last mark sends him elsewhere or ends the run.
    Point start;                      ///< Of his centre. It may lie back from the foothold, for a run-up.
    std::vector<std::uint8_t> inputs; ///< Up to where he touches down.
    int leeway = humanTicks;          ///< The ticks within which its most exacting press has to come, up to this.

    [[nodiscard]] bool isTight() const { return leeway < humanTicks; }
    [[nodiscard]] bool isMild() const { return std::ranges::none_of(marks, &Mark::isStrong); }
    /// The same for moves that do the same from this mark on.
    [[nodiscard]] std::uint64_t hashFrom(std::size_t mark) const { return hashOfRest(marks, mark, landing); }

    [[nodiscard]] static std::uint64_t hashOfRest(const std::vector<Mark>& marks, std::size_t first,
                                                  const std::optional<Foothold>& landing)
    {
        std::uint64_t hash = landing ? landing->hash() : 0;
        for (const Mark& mark : std::span(marks).subspan(first))
            hash = hashOf(hash + mark.entered.level, mark.entered.cell.x, mark.entered.cell.y);
        return hash;
    }
};
using MovePtr = std::shared_ptr<const Move>;

/// Something that a move may get to.
struct Aim {
    enum Kind { Floor, Entry, Ladder, Wall, Deck, Death };

    std::uint64_t key = 0;
    Box box; ///< Where his centre is then, in the units of the level that he sets out in.

    /// It is not searched for, and only makes a touch worth a look: a wall with more of his abilities left.
    bool isHint = false;

    /// Its lowest bit says that a strong mark may come first.
    [[nodiscard]] static std::uint64_t keyOf(Kind kind, Spot spot, std::uint64_t detail, bool afterStrongMark)
    {
        return hashOf(hashOf(detail, kind, spot.level), spot.cell.x, spot.cell.y) << 1 | (afterStrongMark ? 1 : 0);
    }
    /// The detail of a wall that he gets to having used no more than this.
    [[nodiscard]] static std::uint64_t wallWith(int side, int airJumpsUsed, bool dashSpent)
    {
        return airJumpsUsed * 4 + (dashSpent ? 2 : 0) + (side < 0 ? 1 : 0);
    }
    [[nodiscard]] bool isMetBy(std::uint64_t met) const { return met == key || met == (key & ~std::uint64_t{1}); }
};

/// What has been found from one foothold.
struct Outlook {
    Foothold from;
    bool isTight = false;
    std::vector<Move> moves;
    std::vector<Spot> entered;       ///< Up to the first lock or strong mark.
    std::vector<Spot> enteredBeyond; ///< From there on.
    std::vector<std::uint64_t> met;  ///< The keys of aims.
    std::vector<Aim> open;           ///< Those that are not met, and that a bound cannot rule out.
};

/// What one piece of work on footholds has found, and what that rests on.
struct Outlooks {
    std::vector<Outlook> all;
    Box cells;                ///< It has looked at no others.
    bool isExhaustive = true; ///< It did not stop at a find.
    bool complete = true;     ///< It did not run out of budget.
};

} // namespace tilestride
