#pragma once

#include "state.h"

/// What a game shows of a state.
namespace tilestride {

/// A position, in the level's pixels.
[[nodiscard]] Point pixelOf(const CompiledLevel& level, Point position);
/// The viewport's top left, in the pixels of the hero's level. A camera that follows him scrolls on over its edges.
[[nodiscard]] Point cameraOf(const World& world, const GameState& state);

/// Where the middle of the hero's feet is drawn. On a slope that is lower than his box, which rests on a corner.
[[nodiscard]] Point feetOf(const World& world, const GameState& state);

/// The centre of one of the blocks of the hero's level. One that he is pushing moves ahead of him.
[[nodiscard]] Point positionOfBlock(const World& world, const GameState& state, int block);

/// What the cell that he is on or faces says, or an NPC there. Empty if nothing does.
[[nodiscard]] std::string_view wordsFor(const World& world, const GameState& state);
/// The lock that he faces and cannot pass, or the goal that he is on and cannot take. Null if there is none.
[[nodiscard]] const Rule* ruleRefusing(const World& world, const GameState& state);

/// How many things with the role `pickup` he has taken.
[[nodiscard]] int pickupsTaken(const World& world, const Ledger& ledger);

[[nodiscard]] constexpr std::int64_t timeMsOf(const GameState& state)
{
    return state.tick * 1000 / ticksPerSecond;
}

/// The top left of a cell's box, if the cell had its middle at a position.
[[nodiscard]] Point cornerAround(const CompiledLevel& level, Point position);
/// That of the box which the hero is drawn in.
[[nodiscard]] Point cornerOfHero(const World& world, const GameState& state);

/// By item: whether a switch or a plate sets it.
[[nodiscard]] std::vector<bool> switchedItems(const World& world);
/// Whether it is a gate, which is seen to open while the hero has what it needs.
[[nodiscard]] bool isGate(const Rule& rule, const std::vector<bool>& switched);

/// How a run has changed the looks of what a trigger was made from.
struct TriggerLook {
    bool isGone = false;
    bool isOpen = false;
    bool isOn = false; ///< A switch.
    const Crumb* crumb = nullptr;

    [[nodiscard]] bool hasChanged() const { return isGone || isOpen || isOn || crumb; }
};
[[nodiscard]] TriggerLook lookOf(const World& world, const GameState& state, int level, const Trigger& trigger,
                                 const std::vector<bool>& switched);

inline constexpr int fullAlpha = 255;
inline constexpr int alphaOfOpenGate = 64;

struct Crumbling {
    Point shift;
    int alpha = fullAlpha;
};
/// A platform that is drawn in so many pixels shakes, falls and fades, and leaves a hint that it will be back.
[[nodiscard]] Crumbling crumblingOf(const Crumb& crumb, Point size);

} // namespace tilestride
