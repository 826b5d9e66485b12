#pragma once

#include "collision.h"

/// Running and jumping. docs/platformer.md says it in words.
namespace tilestride {

inline constexpr int dashTicks = 10;
inline constexpr int kickTicks = 8; ///< For which a wall jump takes him away from the wall.

/// Moves the hero for one tick, and starts the crumbling of what he stands on.
void runAndJump(GameState& state, Obstacles obstacles, Input input, const Speeds& speeds, std::span<const Deck> decks);

/// What a spring does.
void throwUp(Hero& hero, int height, const Speeds& speeds);

/// Whether he touches a wall that he could jump from. The level's own sides are none.
[[nodiscard]] bool isAtWall(const Obstacles& obstacles, Point position, int side);

/// What the ground does to a hero who stands on it.
struct Underfoot {
    bool isIce = false;
    int drift = 0; ///< Of a conveyor: -1, 0 or 1.
    int launch = 0;
    bool crumbles = false;

    bool operator==(const Underfoot&) const = default;
};
[[nodiscard]] Underfoot underfootAt(const Obstacles& obstacles, Point position);

/// By how much his running speed changes in a tick, while he holds a direction and while he holds none.
struct Grip {
    int acceleration = 0;
    int friction = 0;
};
[[nodiscard]] Grip gripOf(const Speeds& speeds, bool onIce);

} // namespace tilestride
