#pragma once

#include "core/runtime/arithmetic.h"

#include <array>

/// The choices that the model and the runtime share, with the names that files give them.
namespace tilestride {

enum class Passage { Unset, Blocked, Open, Platform, Ladder, Hazard };
inline constexpr std::array passageNames{"", "blocked", "open", "platform", "ladder", "hazard"};

enum class Movement { Walk, Step, Platformer, Fly };
inline constexpr std::array movementNames{"walk", "step", "platformer", "fly"};

enum class CameraMode { Follow, Screens };
inline constexpr std::array cameraModeNames{"follow", "screens"};

enum class Pose { Idle, Down, Up, Left, Right };
inline constexpr std::array poseNames{"idle", "down", "up", "left", "right"};

enum class Direction : std::uint8_t { None, Left, Right, Up, Down };
inline constexpr std::array directionNames{"", "left", "right", "up", "down"};
inline constexpr std::array directions{Direction::Left, Direction::Right, Direction::Up, Direction::Down};

[[nodiscard]] constexpr Point offsetOf(Direction direction)
{
    constexpr std::array<Point, 5> offsets{{{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return offsets[static_cast<int>(direction)];
}

/// Across, if the offset has both parts.
[[nodiscard]] constexpr Direction directionAlong(Point offset)
{
    if (offset.x != 0)
        return offset.x < 0 ? Direction::Left : Direction::Right;
    return offset.y == 0 ? Direction::None : offset.y < 0 ? Direction::Up : Direction::Down;
}

/// The rules and the searches find a cell's neighbours only through this.
[[nodiscard]] constexpr Point neighbourOf(Point cell, Direction direction)
{
    return cell + offsetOf(direction);
}

} // namespace tilestride
