#pragma once

#include "core/model/lattice.h"
#include "core/model/stamp.h"

namespace tilestride {

/// Where a stamp's cells fall in a level. One that was taken from shifted lines keeps its shape on any line.
class StampLayout {
public:
    StampLayout(const Stamp& stamp, const Tiling& level);

    /// `corner` is where the stamp's top left is put.
    [[nodiscard]] Cell placed(Cell inStamp, Cell corner) const;
    /// The corner that puts the stamp's middle on a cell.
    [[nodiscard]] Cell cornerAbout(Cell middle) const;
    [[nodiscard]] QRegion footprint(Cell corner) const;
    /// Which of its cells falls on one of the level's, if it is repeated from `anchor` in every direction.
    [[nodiscard]] Cell repeatedAt(Cell cell, Cell anchor) const;

private:
    QSize m_size;
    Lattice m_own; ///< Both are squares, where the stamp's columns and rows are simply the level's.
    Lattice m_level;
};

} // namespace tilestride
