#pragma once

#include "core/edits/terrain_palette.h"
#include "core/model/grid.h"
#include "core/model/lattice.h"
#include "core/model/legend.h"
#include <QRegion>

namespace tilestride {

/// What the brush, the shapes and the fill paint instead of a stamp.
struct TerrainChoice {
    TerrainSetId set;
    int terrain = 0; ///< Counted from 1. 0 takes the terrain away.
    /// It paints only what lies between the painted cells, which makes roads. In a set of corners, each cell paints its
    /// top left one.
    bool isNarrow = false;

    [[nodiscard]] bool isIn(const Legend& legend) const
    {
        const TerrainSet* found = legend.terrainSets.find(set);
        return found && terrain <= std::ssize(found->terrains);
    }
    bool operator==(const TerrainChoice&) const = default;
};

/// Paints a region, and mends the cells around it. Gives how many cells the set has no tile that fits for.
int paintTerrain(Grid& cells, const Lattice& lattice, const TerrainPalette& palette, const TerrainChoice& choice,
                 const QRegion& region, quint64 seed);
/// A copy of some cells in which all that show the same marks hold the same tile.
[[nodiscard]] Grid cellsByMarks(const Grid& cells, const QRect& area, const TerrainPalette& palette);
/// For the user. Empty for none.
[[nodiscard]] QString describeMisfits(int count, const TerrainSet& set);

} // namespace tilestride
