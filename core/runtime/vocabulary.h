#pragma once

#include "arithmetic.h"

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

/// As seen on the screen. Each tiling has neighbours in four or six of them.
enum class Direction : std::uint8_t { None, Left, Right, Up, Down, UpLeft, UpRight, DownLeft, DownRight };
inline constexpr std::array directionNames{"",        "left",     "right",     "up",        "down",
                                           "up-left", "up-right", "down-left", "down-right"};
/// Those of squares.
inline constexpr std::array directions{Direction::Left, Direction::Right, Direction::Up, Direction::Down};

[[nodiscard]] constexpr Point offsetOf(Direction direction)
{
    constexpr std::array<Point, 9> offsets{
        {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    return offsets[static_cast<int>(direction)];
}

/// Across, if the offset has both parts.
[[nodiscard]] constexpr Direction directionAlong(Point offset)
{
    if (offset.x != 0)
        return offset.x < 0 ? Direction::Left : Direction::Right;
    return offset.y == 0 ? Direction::None : offset.y < 0 ? Direction::Up : Direction::Down;
}

/// The direction whose offset this is.
[[nodiscard]] constexpr Direction directionOfSigns(Point signs)
{
    using enum Direction;
    constexpr std::array<std::array<Direction, 3>, 3> bySigns{
        {{UpLeft, Up, UpRight}, {Left, None, Right}, {DownLeft, Down, DownRight}}};
    return bySigns[signs.y + 1][signs.x + 1];
}

[[nodiscard]] constexpr Direction oppositeOf(Direction direction)
{
    return directionOfSigns(-offsetOf(direction));
}

[[nodiscard]] constexpr bool isDiagonal(Direction direction)
{
    return direction >= Direction::UpLeft;
}

/// An eighth of a turn on, clockwise for 1 and the other way for -1.
[[nodiscard]] constexpr Direction veered(Direction direction, int sense)
{
    const Point way = offsetOf(direction);
    return directionOfSigns({std::clamp(way.x - sense * way.y, -1, 1), std::clamp(way.y + sense * way.x, -1, 1)});
}

/// For what only squares have: jumping, and cells that are partly solid. All else asks the level's Tiling.
[[nodiscard]] constexpr Point neighbourOf(Point cell, Direction direction)
{
    return cell + offsetOf(direction);
}

} // namespace tilestride
