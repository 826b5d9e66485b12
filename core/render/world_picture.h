#pragma once

#include "core/art/sheet_images.h"
#include "core/render/render_options.h"
#include "core/render/renderer.h"

namespace tilestride {

/// The bounds of the levels as the world view shows them, in pixels. Templates are left out.
[[nodiscard]] QSize sizeOfWorld(const Project& project);
/// All those levels on transparency.
[[nodiscard]] Result<QImage> renderWorld(const Project& project, SheetImages& images, double scale);
/// As large as fits, on transparency. Its cost follows the picture, and not the level.
[[nodiscard]] QImage renderThumbnail(const Project& project, LevelId level, SheetImages& images, QSize size);

} // namespace tilestride
