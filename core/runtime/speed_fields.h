#pragma once

#include "speeds.h"

#include <array>

namespace tilestride {

/// One of the numbers of the movements, as a game folder has it. The bounds hold all that a level can be tuned to.
struct SpeedField {
    const char* name;
    int Speeds::*value;
    int least;
    int most;
};

inline constexpr int fastestSpeed = 200 * unitsPerCell / ticksPerSecond;

inline constexpr std::array<SpeedField, 19> speedFields{{
    {"walk", &Speeds::walk, 1, unitsPerCell / 2},
    {"noClip", &Speeds::noClip, 1, unitsPerCell},
    {"step", &Speeds::step, 1, unitsPerCell / 2},
    {"fly", &Speeds::fly, 1, unitsPerCell},
    {"run", &Speeds::run, 1, fastestSpeed},
    {"climb", &Speeds::climb, 1, unitsPerCell},
    {"jumpHeight", &Speeds::jumpHeight, unitsPerCell / 2, 50 * unitsPerCell},
    {"jumpTicks", &Speeds::jumpTicks, ticksPerSecond / 10, 2 * ticksPerSecond},
    {"fallLimit", &Speeds::fallLimit, 0, fastestSpeed},
    {"accelerationTicks", &Speeds::accelerationTicks, 1, 2 * ticksPerSecond},
    {"frictionTicks", &Speeds::frictionTicks, 1, 2 * ticksPerSecond},
    {"jumpCutPercent", &Speeds::jumpCutPercent, 100, 2000},
    {"coyoteTicks", &Speeds::coyoteTicks, 0, ticksPerSecond / 2},
    {"bufferTicks", &Speeds::bufferTicks, 0, ticksPerSecond / 2},
    {"width", &Speeds::width, unitsPerCell / 4, unitsPerCell},
    {"height", &Speeds::height, unitsPerCell / 4, 3 * unitsPerCell},
    {"airJumps", &Speeds::airJumps, 0, 9},
    {"wallJump", &Speeds::wallJump, 0, 1},
    {"dash", &Speeds::dash, 0, 20 * unitsPerCell},
}};

} // namespace tilestride
