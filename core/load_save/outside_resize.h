#pragma once

#include "core/model/level.h"

namespace tilestride {

/// The record of resizes for a level that was read afresh from its map, and has the ids of the level that it replaces.
/// Other programs keep no such record, so it is told from the map's coordinates, or from cells that have stayed
/// together in one corner. Nothing, if neither tells.
[[nodiscard]] std::optional<Displacement> displacementAfterRereading(const Level& old, const Level& fresh);

} // namespace tilestride
