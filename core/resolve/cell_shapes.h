#pragma once

#include "core/model/mechanics.h"
#include "core/runtime/shape.h"

namespace tilestride {

/// The parts of its cell that a tile or an object makes solid. Empty if that is all of it or none. A slope that is no
/// floor, because it is turned or seen from above, becomes eight steps.
[[nodiscard]] Slabs shapeOf(const Mechanics& mechanics, Passage passage, unsigned flips, bool sideOn);

/// Both, in a fixed order.
[[nodiscard]] Slabs joined(Slabs shape, const Slabs& other);

} // namespace tilestride
