#pragma once

#include "core/model/sprite.h"

#include <QImage>

namespace tilestride {

/// The finest grid along whose lines the pixels change more than beside them. It is a first guess, for the artist to
/// confirm. A picture that shows no cells, such as a sky, has none.
[[nodiscard]] std::optional<SheetGrid> guessGrid(const QImage& image);
/// Whether an image is more likely a sprite sheet than a key map.
[[nodiscard]] bool looksLikeSheet(const QImage& image);

} // namespace tilestride
