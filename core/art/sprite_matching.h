#pragma once

#include "core/model/sprite.h"
#include <QImage>

namespace tilestride {

/// What became of a rectangle of a sheet whose pixels are no longer there.
struct Relocation {
    QRect from;
    std::optional<QRect> to;

    bool operator==(const Relocation&) const = default;
};

struct Rearrangement {
    std::vector<Relocation> relocations;
    int scale = 1; ///< The whole image was enlarged by this.
};

/// Finds each rectangle of `before` in `after` by its pixels, on the grid if it can, and otherwise nearest to where it
/// was. There are no relocations if the image was only painted on: it has the same size, and nothing moved.
[[nodiscard]] Rearrangement findAgain(const QImage& before, const QImage& after, const std::vector<QRect>& rects,
                                      const std::optional<SheetGrid>& grid);

} // namespace tilestride
