#pragma once

#include "core/model/lattice.h"

#include <QRegion>

namespace tilestride {

/// The mirror image of the cells of an area, about its middle.
struct Mirror {
    Lattice lattice;
    QRect area;
    unsigned flips = 0; ///< FlipHorizontal, FlipVertical or both.

    [[nodiscard]] Cell imageOf(Cell cell) const;
    [[nodiscard]] QRegion imageOf(const QRegion& region) const;
    /// The point of the level that stays where it is, in pixels.
    [[nodiscard]] QPointF middle() const;
};

/// One for each image that these flips give: none, one or three.
[[nodiscard]] std::vector<Mirror> mirrorsAbout(const Lattice& lattice, const QRect& area, unsigned flips);

} // namespace tilestride
