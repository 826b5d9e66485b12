#pragma once

#include "core/model/grid.h"
#include "core/model/sprite.h"

#include <QImage>

namespace tilestride {

/// A picture that is turned gets larger, and keeps its middle.
[[nodiscard]] QImage flipped(const QImage& image, unsigned flips);
/// Enlarges with crisp pixels, and reduces by averaging.
[[nodiscard]] QImage resized(const QImage& image, QSize size);
/// Likewise, but a pixel at the picture's rim is either in or out. So diamonds and hexagons meet without a seam.
[[nodiscard]] QImage resizedWithHardRim(const QImage& image, QSize size);
/// A box of any size, with the cell in it filled.
[[nodiscard]] QImage cellOfColor(QRgb color, QSize size, const Lattice& lattice);
/// From the top left of its cell's box. A sprite with no size of its own fills a square. On other cells it is as wide
/// as the box, keeps its proportions, and stands on the box's bottom. One that has a size and is flipped diagonally
/// keeps its bottom left corner, as in Tiled.
[[nodiscard]] QRect areaOfSprite(const Sprite& sprite, const Lattice& lattice, unsigned flips = 0);
/// On slanted cells, a sprite with no size of its own is mirrored and turned about its cell's middle, so that the
/// ground in a tall picture stays in the cell. One with a pivot is mirrored about that. This is how far that takes
/// it from where its own middle would leave it.
[[nodiscard]] QPoint shiftOfPose(const Sprite& sprite, const Lattice& lattice, unsigned flips);
/// A frame as it is drawn in that area, though not yet at its size.
[[nodiscard]] QImage posed(const QImage& frame, const Sprite& sprite, const Lattice& lattice, unsigned flips);

} // namespace tilestride
