#pragma once

#include "core/images/art_file.h"
#include "core/model/project.h"

namespace tilestride {

/// How much of a sheet's art fills a cell of a level, so that all art there has pixels of one size.
class PixelScale {
public:
    /// It goes by the art that the level's tiles already have, and failing that by grids. `art` may be empty.
    PixelScale(const Project& project, const Level& level, SheetId sheet, const ArtFile& art = {});

    [[nodiscard]] QSize cell() const { return m_cell; }
    /// Whether art of that size is more or less than a cell, and so is better drawn in its own pixels.
    [[nodiscard]] bool wantsOwnSize(QSize art, bool isCellOfGrid) const;

private:
    [[nodiscard]] bool suitsCell(QSize art) const;

    Lattice m_lattice;
    QSize m_cell;
    bool m_isKnown = true;
};

/// Before a level gets another tile size: makes the sprites whose size is in its pixels keep their share of a cell.
/// Those that a level with other cells draws are left.
void tieSpritesToCells(Project& project, const Level& level);
/// After it has: keeps its objects on their cells, and in proportion to them.
void scaleObjects(Level& level, QSize formerTileSize);

} // namespace tilestride
