#pragma once

#include "core/proofs/side_scene.h"

/// Between the hero's states in a platformer and the footholds that stand for them.
namespace tilestride {

/// With the scene's ledger.
[[nodiscard]] GameState stateAt(const SideScene& scene, Foothold foothold);

/// Where a hero on the ground is after going a little way along it. Nothing, if a wall or an edge comes first.
[[nodiscard]] std::optional<Point> alongGround(const Obstacles& obstacles, Point position, int distance);

/// The foothold of a hero at rest on the ground or on a ladder. It is as near to the middle of his cell as he can get.
[[nodiscard]] Foothold restingFoothold(const Obstacles& obstacles, const GameState& state);
/// For one who is on a platform at one of its stops.
[[nodiscard]] Foothold deckFoothold(const Obstacles& obstacles, const GameState& state, const Stop& stop);
/// For one who cannot stay. His place is rounded to a quarter of a cell, upwards. `wall` is the side that he holds on
/// to.
[[nodiscard]] Foothold passingFoothold(const Obstacles& obstacles, const GameState& state, const Speeds& speeds,
                                       int wall);
/// Whether he only skids there, or has hold of a wall. There are many of these, and few lead anywhere new.
[[nodiscard]] bool isMereTouch(Foothold foothold);
/// At the usual height above the cell below, whether or not that bears him.
[[nodiscard]] Foothold footholdAbove(Spot spot, const Hull& hull);

/// The platform and the stop of a foothold on a deck, and nothing else of it.
[[nodiscard]] std::pair<int, int> stopOf(Foothold foothold);

} // namespace tilestride
