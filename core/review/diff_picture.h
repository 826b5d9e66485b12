#pragma once

#include "core/art/sheet_images.h"
#include "core/render/projection.h"
#include "core/review/differences.h"
#include <QImage>

namespace tilestride {

/// The colour in which a difference is marked.
[[nodiscard]] QColor colorOf(Difference::Way way);

/// Some cells of a level with what lies around them, in a picture of that size. Without any, the whole level.
[[nodiscard]] QImage pictureOfPlace(const Project& project, LevelId level, const QRect& cells, const QRegion& marked,
                                    SheetImages& images, QSize size);

inline constexpr int mostLevelsInPicture = 16;

/// A row for each level that looks or plays differently: before, and after. A large level shows the part with the
/// changes. `leftOut` gets the number of levels that there was no room for.
[[nodiscard]] QImage pictureOfDiff(const Diff& diff, SheetImages& images, int& leftOut);

} // namespace tilestride
