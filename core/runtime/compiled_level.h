#pragma once

#include "platforms.h"
#include "shape.h"
#include "vocabulary.h"

#include "mesh.h"
#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace tilestride {

/// Stands for no item, thing, level or other index.
inline constexpr int none = -1;

/// So many of an item, which is an index into World::itemNames.
struct Amount {
    int item = none;
    int count = 0;

    auto operator<=>(const Amount&) const = default;
};
using Amounts = std::vector<Amount>;

struct Doorway {
    std::uint64_t level = 0;    ///< A CompiledLevel::id.
    std::optional<Point> entry; ///< Without one, the hero arrives at that level's start.

    bool operator==(const Doorway&) const = default;
};

/// What a tile, an object or a placed door does to the hero.
struct Rule {
    std::uint64_t source = 0; ///< The same for the same tile, object or door each time that it is compiled.
    std::optional<Doorway> exit;
    bool goal = false;
    bool pickup = false;
    bool checkpoint = false;
    bool stillMob = false; ///< A mob that harms, and never leaves this cell.
    Amounts gives;
    Amounts needs;
    bool spends = false;
    int toggles = none;
    Direction oneWay = Direction::None;
    bool slides = false;
    Direction carries = Direction::None;
    int launches = 0; ///< How high it throws him.
    int crumbles = 0; ///< For how many ticks it bears him.
    std::string says; ///< UTF-8.

    /// Whether it does more than speak.
    [[nodiscard]] bool acts() const { return !needs.empty() || actsWithoutNeeds(); }
    [[nodiscard]] bool isOnlyALock() const { return !needs.empty() && !actsWithoutNeeds(); }
    [[nodiscard]] bool actsWithoutNeeds() const
    {
        return exit || goal || checkpoint || stillMob || isUsedUp() || toggles != none || movesHim();
    }
    /// Whether it changes how he gets on, whatever he has.
    [[nodiscard]] bool movesHim() const { return rides() || oneWay != Direction::None || launches > 0 || crumbles > 0; }
    [[nodiscard]] bool rides() const { return slides || carries != Direction::None; }
    /// Whether it is gone once the hero has entered it.
    [[nodiscard]] bool isUsedUp() const { return pickup || spends || !gives.empty(); }
    /// A goal with needs lets everyone in, and only finishes with them.
    [[nodiscard]] bool isLock() const { return !needs.empty() && !goal; }

    bool operator==(const Rule&) const = default;
};

/// A rule on a cell.
struct Trigger {
    Point cell;
    int rule = none;
    int thing = none; ///< For a rule that is used up. Cells that go together have the same one.

    bool operator==(const Trigger&) const = default;
};

struct Ground {
    static constexpr int mostShapes = 2047;

    std::uint16_t passageBits : 3 = 0;
    bool patrol : 1 = false;
    bool mayTrigger : 1 = false;  ///< Without it, the cell has no triggers.
    std::uint16_t shape : 11 = 0; ///< For a blocked cell that is only partly so: one of its level's, counted from 1.

    [[nodiscard]] Passage passage() const { return static_cast<Passage>(passageBits); }
    /// As a game folder stores it.
    [[nodiscard]] int bits() const { return passageBits | patrol << 3 | mayTrigger << 4 | shape << 5; }
    [[nodiscard]] static Ground fromBits(int bits)
    {
        return {static_cast<std::uint16_t>(bits & 7), (bits & 8) != 0, (bits & 16) != 0,
                static_cast<std::uint16_t>(bits >> 5)};
    }
    bool operator==(const Ground&) const = default;
};
using GroundRow = std::vector<Ground>;

/// Where a mob, an NPC or a block starts.
struct Home {
    Point cell;
    std::uint64_t source = 0; ///< As in Rule.

    bool operator==(const Home&) const = default;
};

struct MobHome : Home {
    std::uint32_t seed = 0;
    bool harmful = true;
    bool moves = true;
    std::string says;

    bool operator==(const MobHome&) const = default;
};

/// The plates that share an item.
struct Plates {
    int item = none;
    std::vector<Point> cells;

    bool operator==(const Plates&) const = default;
};

/// All that play and the proofs know of a level. It says nothing of other levels but their ids.
struct CompiledLevel {
    std::uint64_t id = 0;
    Point size;
    Point tileSize;
    Mesh mesh;
    Point viewport;
    Movement movement = Movement::Walk;
    CameraMode camera = CameraMode::Follow;
    Speeds speeds;
    std::vector<Ability> abilities;
    Point start;
    std::optional<Point> place; ///< Of its top left in the world, in pixels.
    Amounts finish;

    std::vector<std::shared_ptr<const GroundRow>> rows; ///< A row that repeats the one above is shared.
    std::vector<Rule> rules;
    std::vector<Trigger> triggers; ///< By cell, and on one cell the topmost first.
    std::vector<int> things;       ///< For each thing, its first trigger.
    std::vector<MobHome> mobs;
    std::vector<Home> blocks;
    std::vector<Plates> plates;
    std::vector<Slabs> shapes;
    std::vector<MovingPlatform> platforms;

    [[nodiscard]] bool contains(Point cell) const { return Box{{}, size}.contains(cell); }
    [[nodiscard]] Point clamped(Point cell) const
    {
        return {std::clamp(cell.x, 0, size.x - 1), std::clamp(cell.y, 0, size.y - 1)};
    }
    [[nodiscard]] Point sizeInPixels() const { return mesh.sizeInPixels(); }
    [[nodiscard]] const Tiling& tiling() const { return mesh.tiling(); }
    [[nodiscard]] std::span<const Direction> directions() const { return tiling().directions(); }
    [[nodiscard]] Point neighbourOf(Point cell, Direction direction) const
    {
        return tiling().neighbourOf(cell, direction);
    }
    [[nodiscard]] bool isSideOn() const { return movement == Movement::Platformer; }
    /// Nothing blocks a hero who flies, and nothing acts on him.
    [[nodiscard]] bool flies() const { return movement == Movement::Fly; }

    /// Cells outside are plain.
    [[nodiscard]] Ground groundAt(Point cell) const { return contains(cell) ? (*rows[cell.y])[cell.x] : Ground(); }
    [[nodiscard]] Passage passageAt(Point cell) const { return groundAt(cell).passage(); }
    /// Where he or blocks go from cell to cell, and on all but squares, a shape fills its cell.
    [[nodiscard]] bool usesShapes() const
    {
        return !shapes.empty() && tiling().isSquare() && (isSideOn() || (movement == Movement::Walk && blocks.empty()));
    }
    /// Null for a cell that is wholly solid or wholly free.
    [[nodiscard]] const Slabs* shapeAt(Point cell) const
    {
        const int shape = groundAt(cell).shape;
        return shape != 0 && usesShapes() ? &shapes[shape - 1] : nullptr;
    }
    /// Whether a cell is wholly solid.
    [[nodiscard]] bool isWall(Point cell) const { return passageAt(cell) == Passage::Blocked && !shapeAt(cell); }
    [[nodiscard]] std::span<const Trigger> triggersAt(Point cell) const
    {
        if (!groundAt(cell).mayTrigger || flies())
            return {};
        return std::ranges::equal_range(triggers, cell, {}, &Trigger::cell);
    }
    /// The topmost rule with an exit. Null if there is none.
    [[nodiscard]] const Rule* exitAt(Point cell) const
    {
        for (const Trigger& trigger : triggersAt(cell))
            if (rules[trigger.rule].exit)
                return &rules[trigger.rule];
        return nullptr;
    }

    bool operator==(const CompiledLevel&) const = default;
};

} // namespace tilestride
