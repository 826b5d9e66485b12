#pragma once

#include "core/model/sprite.h"

#include <QImage>

namespace tilestride {

/// The grid along whose lines the pixels change most. It is a first guess, for the artist to correct.
[[nodiscard]] SheetGrid guessGrid(const QImage& image);
/// Whether an image is more likely a sprite sheet than a key map.
[[nodiscard]] bool looksLikeSheet(const QImage& image);

} // namespace tilestride
