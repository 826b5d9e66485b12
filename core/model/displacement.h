#pragma once

#include "core/base/geometry.h"

#include <vector>

namespace tilestride {

/// A shift in which what left an area at one side came in at the other.
struct Wrap {
    QRect area; ///< The level's cells at the time, counted like Displacement::corner.
    QPoint offset;

    bool operator==(const Wrap&) const = default;
};

/// How resizes and shifts have moved a level's cells. It gives each cell a *lasting* place, the one that it had before
/// any of them, which is the same on every branch.
struct Displacement {
    Cell corner; ///< Where the level's top left has moved to. Adding two columns on the left makes it (-2, 0).
    std::vector<Wrap> wraps;

    [[nodiscard]] Cell lastingCell(Cell current) const;
    [[nodiscard]] Cell currentCell(Cell lasting) const;
    void addWrap(QSize levelSize, QPoint offset);

    bool operator==(const Displacement&) const = default;
};

} // namespace tilestride
