#pragma once

#include "core/base/geometry.h"
#include "core/model/sprite.h"

namespace tilestride {

inline constexpr int ticksPerSecond = 60;

/// Positions and speeds are whole numbers of these parts of a cell, so that every machine computes the same run.
inline constexpr int unitsPerCell = 4096;

enum Button : unsigned { ButtonLeft = 1, ButtonRight = 2, ButtonUp = 4, ButtonDown = 8, ButtonJump = 16 };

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

/// What happened during the last tick.
enum class Happening { Nothing, PassedDoor, BrokenDoor, Died };

struct GameState {
    LevelId level;
    Hero hero;
    Cell entered; ///< Where the hero came into this level, and returns to when he dies.
    qint64 tick = 0;
    Happening happening = Happening::Nothing;

    bool operator==(const GameState&) const = default;
};

} // namespace tilestride
