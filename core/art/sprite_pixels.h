#pragma once

#include "core/model/grid.h"
#include "core/model/sprite.h"

#include <QImage>

namespace tilestride {

[[nodiscard]] QImage flipped(const QImage& image, unsigned flips);

/// Enlarges with crisp pixels, and reduces by averaging.
[[nodiscard]] QImage resized(const QImage& image, QSize size);

/// From its cell's top left. A sprite with a size of its own that is turned keeps its bottom left corner, as in Tiled.
[[nodiscard]] QRect areaOfSprite(const Sprite& sprite, QSize tileSize, unsigned flips = 0);

} // namespace tilestride
