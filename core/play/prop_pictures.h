#pragma once

#include "core/art/sheet_images.h"
#include "core/play/scenery.h"

namespace tilestride {

/// Null for one without art.
[[nodiscard]] const Sprite* spriteOfProp(const Game& game, const Prop& prop, bool keyColors = false);
/// An object's sprite, or a tile's topmost look, which leaves out any floor that it is drawn on. Without art, a swatch.
[[nodiscard]] QImage pictureOfProp(const Game& game, const Prop& prop, SheetImages& images, bool keyColors = false);

} // namespace tilestride
