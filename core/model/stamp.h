#pragma once

#include "core/model/grid.h"
#include "core/runtime/tiling.h"

namespace tilestride {

struct StampPlane {
    QString layer;   ///< The name of the layer it was taken from.
    LegendId legend; ///< Whose tiles the cells hold.
    Grid cells;

    bool operator==(const StampPlane&) const = default;
};

/// A block of cells to paint with. One plane paints on the current layer, and several on the layers of their names.
/// Empty cells leave what lies under them.
struct Stamp {
    std::vector<StampPlane> planes;
    Tiling tiling; ///< Of where it was taken from, starting at its top left.

    [[nodiscard]] QSize size() const { return planes.empty() ? QSize(0, 0) : planes.front().cells.size(); }

    bool operator==(const Stamp&) const = default;
};

} // namespace tilestride
