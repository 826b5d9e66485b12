#pragma once

#include "core/images/art_file.h"
#include "core/model/sprite.h"

namespace tilestride {

/// Gives a sprite the frames and times of a part of its sheet, and ties it to that part.
void takePart(Sprite& sprite, SheetId sheet, const ArtPart& part);

/// For a sprite whose frames had another size: if it is drawn in its own pixels, it keeps its scale, and stands on the
/// pivot or where it stood.
void refitSprite(Sprite& sprite, QSize before, std::optional<QPoint> pivot = std::nullopt);

} // namespace tilestride
