#pragma once

#include "core/base/geometry.h"
#include "core/model/sprite.h"

#include <QList>

namespace tilestride {

inline constexpr int ticksPerSecond = 60;

/// Positions and speeds are whole numbers of these parts of a cell, so that every machine computes the same run.
inline constexpr int unitsPerCell = 4096;

enum Button : unsigned {
    ButtonLeft = 1,
    ButtonRight = 2,
    ButtonUp = 4,
    ButtonDown = 8,
    ButtonJump = 16,
    ButtonNoClip = 32, ///< Held for as long as no-clip is on, so that a replay has it too.
};

/// The buttons that are held during one tick.
using Input = unsigned;

[[nodiscard]] constexpr QPoint directionOf(Input input)
{
    return {(input & ButtonRight ? 1 : 0) - (input & ButtonLeft ? 1 : 0),
            (input & ButtonDown ? 1 : 0) - (input & ButtonUp ? 1 : 0)};
}

[[nodiscard]] constexpr Cell cellUnder(QPoint position)
{
    return {floorDiv(position.x(), unitsPerCell), floorDiv(position.y(), unitsPerCell)};
}

[[nodiscard]] constexpr QPoint middleOf(Cell cell)
{
    return cell * unitsPerCell + QPoint(unitsPerCell / 2, unitsPerCell / 2);
}

struct Hero {
    QPoint position; ///< Of his centre.
    QPoint velocity; ///< In units a tick.
    Pose facing = Pose::Down;
    bool moving = false;
    bool climbing = false;
    bool jumpHeld = false;
    int footing = 0; ///< The ticks for which he may still jump.

    [[nodiscard]] Cell cell() const { return cellUnder(position); }
    bool operator==(const Hero&) const = default;
};

struct Mob {
    Cell home; ///< Where it spawned.
    int layer = 0;
    ObjectId object; ///< What it spawned from, if that is not a tile of that layer.
    bool harmful = true;
    QPoint position;
    Cell goingTo;
    QPoint heading;

    bool operator==(const Mob&) const = default;
};

/// A cell of some level.
struct Place {
    LevelId level;
    Cell cell;

    bool operator==(const Place&) const = default;
};

/// What happened during the last tick.
enum class Happening { Nothing, PassedDoor, BrokenDoor, Died, Finished };

struct GameState {
    LevelId level;
    Hero hero;
    Cell entered; ///< Where the hero came into this level, and returns to when he dies.
    qint64 tick = 0;
    Happening happening = Happening::Nothing; ///< Once it is Finished, ticks change nothing.
    Cell touched;                             ///< The door, hazard or goal that made it happen.
    bool withMobs = false;
    QList<Mob> mobs;
    QList<Place> collected;
    int deaths = 0;
    qint64 safeUntil = 0; ///< Mobs do no harm before this tick, so that one on the entry is no trap.

    bool operator==(const GameState&) const = default;
};

} // namespace tilestride
