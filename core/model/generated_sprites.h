#pragma once

#include "core/model/project.h"

namespace tilestride {

/// The sprite that stands for a tile where one must do: the first pick of its first look.
[[nodiscard]] SpriteId baseSprite(const Tile& tile);

/// The cell that a legend's art is generated for: one of the first level that uses it.
[[nodiscard]] Lattice cellOfLegend(const Project& project, LegendId legend);

/// Makes the generated sprites of every transition agree with the art that they are cut from, and drops those that no
/// transition uses. A project in which they already agree is not touched.
void refreshGeneratedSprites(Project& project);

} // namespace tilestride
