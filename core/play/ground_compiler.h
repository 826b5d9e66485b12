#pragma once

#include "core/resolve/level_view.h"
#include "core/runtime/compiled_level.h"

namespace tilestride {

/// Whether a tile is compiled to a rule.
[[nodiscard]] bool hasRule(const Tile& tile);
[[nodiscard]] bool hasRule(const ObjectMark& mark);

/// Works out those of a level's rows that are null. It agrees with LevelView::passageAt().
void compileGround(const LevelView& view, std::vector<std::shared_ptr<const GroundRow>>& rows);

} // namespace tilestride
