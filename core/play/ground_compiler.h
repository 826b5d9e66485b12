#pragma once

#include "core/resolve/level_view.h"
#include "core/runtime/compiled_level.h"

namespace tilestride {

/// Whether a tile is compiled to a rule.
[[nodiscard]] bool hasRule(const Tile& tile);
[[nodiscard]] bool hasRule(const ObjectMark& mark);

/// Works out those of a level's rows that are null. It adds to the level's shapes. It agrees with
/// LevelView::passageAt() and shapeAt(), but a cell with a shape is blocked.
void compileGround(const LevelView& view, CompiledLevel& level);

} // namespace tilestride
