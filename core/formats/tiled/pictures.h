#pragma once

#include "core/art/sheet_images.h"
#include "core/art/sprite_pixels.h"
#include "core/resolve/look_resolver.h"

namespace tilestride::tiled {

/// All that one cell of one layer draws, as the frames of a single tile.
struct Picture {
    QRect area; ///< From the cell's top left.
    std::vector<QImage> frames;
    std::vector<int> durationsMs;
    bool isApproximate = false; ///< Its animations do not loop, or meet again too seldom for one tile to hold them.
};

/// Draws as the renderer does. With no tile, it is the one sprite at the size of its frames.
[[nodiscard]] Picture pictureOf(const Project& project, SheetImages& images, const Lattice& lattice, const Tile* tile,
                                const CellSprites& drawn, unsigned flips);

} // namespace tilestride::tiled
