#pragma once

#include "core/document/document.h"
#include "core/resolve/world_layout.h"

namespace tilestride {

/// `layout` is the world as it is shown. Each of these keeps every other level where it is shown, for good. A level
/// that ends up against others is joined to them, and they all get places. One that is left by itself has none.

void moveLevelInWorld(EditState& state, const WorldLayout& layout, LevelId level, QPoint corner);
/// `cells` are counted as today's.
[[nodiscard]] Status resizeLevelInWorld(EditState& state, const WorldLayout& layout, LevelId level, const QRect& cells);
/// It shares the tiles and the settings of `model`, and becomes the current level.
[[nodiscard]] Status addLevelInWorld(EditState& state, const WorldLayout& layout, LevelId model, const Plot& plot);

} // namespace tilestride
