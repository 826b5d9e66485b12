#pragma once

#include "world.h"

/// What happens from cell to cell. Play asks these whenever the hero's centre crosses into a cell, and the searches ask
/// nothing else.
namespace tilestride {

/// What the run has changed.
struct Ledger {
    std::vector<int> items;          ///< Counts, by item.
    std::vector<std::uint64_t> gone; ///< A bit for each of the world's things.
    std::vector<Point> blocks;       ///< Those of the hero's level, in the order of their homes. Empty if all are home.

    Ledger() = default;
    explicit Ledger(const World& world) : items(world.itemNames().size()), gone(ceilDiv(world.thingCount(), 64)) {}

    [[nodiscard]] bool isGone(int thing) const { return thing != none && gone[thing / 64] >> thing % 64 & 1; }
    void remove(int thing) { gone[thing / 64] |= std::uint64_t{1} << thing % 64; }
    bool operator==(const Ledger&) const = default;
};

/// Where the hero is, cell by cell.
struct Stance {
    int level = none;
    Point cell;
    Point respawn;                       ///< Where he came into this level, or his checkpoint.
    Direction carried = Direction::None; ///< Ice or a conveyor makes this his next step, if nothing is in the way.
    std::uint64_t perch = 0;             ///< Tells apart the places in one cell, for the proofs. In play it is 0.

    [[nodiscard]] Spot spot() const { return {level, cell}; }
    auto operator<=>(const Stance&) const = default;
};

/// Ways in which the rules are bent.
struct Terms {
    bool ghost = false;         ///< No-clip: nothing is in the way, and only doors act.
    bool stillMobsKill = false; ///< For the proofs. In play it is the mob itself that catches him.
    bool allOpen = false;       ///< All needs count as met, and there are no blocks.
    bool endless = false;       ///< He lacks whatever a goal or a finish needs.
    int withheld = none;        ///< An item that counts as 0, whatever he carries.
};

enum class Happening { Nothing, PassedDoor, BrokenDoor, Died, Finished };

struct StepResult {
    Happening happening = Happening::Nothing;
    Spot entered;   ///< The cell that he stepped on, wherever that has sent him.
    int launch = 0; ///< How high a spring there throws him.
};

/// A step from a cell.
struct Port {
    Point from;
    Direction direction = Direction::None;

    bool operator==(const Port&) const = default;
};

/// What the hero meets on his way into a cell.
struct Obstacle {
    enum Kind { Free, LooseBlock, Wall, Lock, Ledge, StuckBlock, Shaped };

    Kind kind = Free;
    const Rule* lock = nullptr;

    [[nodiscard]] bool stops() const { return kind >= Wall; }
};

[[nodiscard]] bool meetsNeeds(const Ledger& ledger, const Amounts& needs, const Terms& terms = {});
/// With his abilities.
[[nodiscard]] Speeds speedsIn(const CompiledLevel& level, const Ledger& ledger);
/// Seen from above, no ability changes it.
[[nodiscard]] Hull hullIn(const CompiledLevel& level, const Speeds& speeds);
/// The index of the block on a cell, or `none`. `heroLevel` is the level that the ledger's blocks belong to.
[[nodiscard]] int blockAt(const World& world, const Ledger& ledger, int heroLevel, Spot spot);

/// `cell` is counted in the hero's level, and may lie past its edge.
[[nodiscard]] Obstacle obstacleAt(const World& world, const Ledger& ledger, int level, Point cell, Direction direction,
                                  const Terms& terms = {});

/// Puts the hero on a cell without setting it off, as at the start and behind a door.
Happening arrive(const World& world, Stance& stance, Ledger& ledger, Spot spot, const Terms& terms = {});
/// Moves him into the next cell, whatever is in the way, and sets it off.
StepResult enter(const World& world, Stance& stance, Ledger& ledger, Direction direction, const Terms& terms = {});
/// Ends a ride on ice or a conveyor if its next cell is not free. A ride pushes no block.
void stopIfBlocked(const World& world, Stance& stance, const Ledger& ledger, const Terms& terms = {});

/// One step, if the rules allow it. While he is carried, they allow only that direction.
std::optional<StepResult> takeStep(const World& world, Stance& stance, Ledger& ledger, Direction direction,
                                   const Terms& terms = {});

} // namespace tilestride
