#pragma once

#include "core/art/sheet_images.h"
#include "core/edits/clip.h"
#include "core/edits/sheet_block.h"

namespace tilestride {

/// A row of cells is likely an animation, and a block of several rows one picture.
[[nodiscard]] BlockUse likelyUseOf(const SheetBlock& block);

/// The sprites, not yet in the project, that a block stands for in a level: one, or for cells and variants one each.
/// Art that is not the shape or the size of a cell is drawn in its own pixels.
[[nodiscard]] std::vector<Sprite> spritesOfBlock(const Project& project, const Level& level, SheetImages& images,
                                                 const SheetBlock& block, BlockUse use);

/// Cells that replace others of the same size stand where those stood.
void keepPlacement(Sprite& sprite, const Sprite& former);

/// The tiles that show a block. Those that the legend lacks exist only in the clip, until painted.
[[nodiscard]] Clip clipOfBlock(const Project& project, const Level& level, LegendId legend, SheetImages& images,
                               const SheetBlock& block, BlockUse use);

/// Makes a tile of each of those parts that no tile of the legend shows yet. Gives how many.
[[nodiscard]] Result<int> addTilesOfParts(Project& project, LevelId level, LegendId legend, SheetImages& images,
                                          const SheetBlock& block);

} // namespace tilestride
