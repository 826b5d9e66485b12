#pragma once

#include "core/images/art_file.h"
#include "core/model/sprite.h"

namespace tilestride {

/// Gives a sprite the frames and times of a part of its sheet, and ties it to that part. One that is drawn in its own
/// pixels keeps its scale, and stands on the part's pivot or where it stood.
void takePart(Sprite& sprite, SheetId sheet, const ArtPart& part);

} // namespace tilestride
