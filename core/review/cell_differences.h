#pragma once

#include "core/model/project.h"
#include <QRegion>

namespace tilestride {

/// One tile layer in two versions of one size.
class LayerPair {
public:
    LayerPair(const Project& before, const TileLayer& old, const Project& after, const TileLayer& now);

    /// The cells that differ, as patches that touch at least at a corner. Past some hundreds, the rest are one.
    [[nodiscard]] std::vector<QRegion> places() const;
    /// "14 cells from Grass to Water near (17, 4)"
    [[nodiscard]] QString describe(const QRegion& place) const;

    /// "14 cells near (17, 4) are Grass in ours and Water in theirs"
    [[nodiscard]] QString describeAsClash(const QRegion& place) const;

    /// Null for an empty cell.
    [[nodiscard]] const Tile* tileBefore(Cell cell) const { return m_oldLegend.tiles.find(old.cells.at(cell).tile()); }
    [[nodiscard]] const Tile* tileAfter(Cell cell) const { return m_newLegend.tiles.find(now.cells.at(cell).tile()); }

    const TileLayer& old;
    const TileLayer& now;

private:
    const Legend& m_oldLegend;
    const Legend& m_newLegend;
};

[[nodiscard]] qint64 cellCountOf(const QRegion& region);

} // namespace tilestride
