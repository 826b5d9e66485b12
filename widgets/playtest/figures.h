#pragma once

#include "core/art/sheet_images.h"
#include "core/play/run.h"
#include "core/play/scenery.h"
#include "core/render/figure.h"

namespace tilestride {

[[nodiscard]] qint64 gameTimeMs(const Run& run);

/// What play draws by itself within `seen`, in the pixels of the hero's level: the props but for moving platforms, then
/// the mobs, then the hero.
[[nodiscard]] std::vector<Figure> figuresOf(const Run& run, const Scenery& scenery, SheetImages& images,
                                            const QRect& seen, bool keyColors);

} // namespace tilestride
