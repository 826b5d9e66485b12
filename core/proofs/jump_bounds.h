#pragma once

#include "core/proofs/takeoffs.h"

/// What no jump can do. These bounds err only towards more, so whatever they rule out needs no search.
namespace tilestride {

/// How far across the hero may get before he has sunk below a height, with nothing in the way. Negative if he cannot
/// get that high.
[[nodiscard]] double farthestAt(const Speeds& speeds, const Hero& hero, int y);

/// Whether a hero in the air, whose centre is at `position`, may still get into a box.
[[nodiscard]] bool mayGetTo(const Speeds& speeds, Hero hero, Point position, const Box& box);

/// All that a move from a foothold may get to, going by that bound and by the cells that are in the way.
[[nodiscard]] std::vector<Aim> aimsFrom(const Flight& atRest, const Takeoffs& takeoffs, FlightLog& log);

} // namespace tilestride
