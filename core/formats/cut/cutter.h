#pragma once

#include "core/formats/cut/cut_tiles.h"
#include "core/formats/map_format.h"
#include "core/render/decals.h"

namespace tilestride {

/// A cell with the position of its tile.
using CutCells = std::vector<std::pair<Cell, int>>;

/// Cuts what a level draws along its cells, for engines whose tile maps take one size of tile and one tile a cell.
/// Stacks, flips, tints, offsets and sprites that overhang all end up in the tiles' pixels.
class Cutter {
public:
    /// How what stands is shared out over layers.
    enum class Standing {
        FeetAndTops, ///< The second has what rises above the cell that it stands in.
        ByDepth,     ///< Each tile has one depth, and there are as many layers as a cell needs.
    };

    /// `kind` keeps its image apart from those of the level's other exports.
    Cutter(Writing& writing, QString kind);

    [[nodiscard]] const LevelView& view() const { return m_looks.view(); }
    [[nodiscard]] const Decals& decals() const { return m_decals; }
    [[nodiscard]] CutTiles& tiles() { return m_tiles; }

    [[nodiscard]] Result<std::vector<DecalLayer>> gather();
    /// For what lies flat. On all but squares, art that rises above the level gets cells outside it.
    [[nodiscard]] CutCells cut(const DecalLayer& layer);
    [[nodiscard]] std::vector<CutCells> cutStanding(const DecalLayer& layer, Standing way);
    /// Marks for the cells that block, and for platforms, ladders and hazards.
    [[nodiscard]] std::pair<CutCells, CutCells> marks();

    /// Adds the tiles' image to the files as `<map>.<kind>.png`, and what did not fit to the losses.
    [[nodiscard]] Result<CutTiles::Sheet> finish();
    [[nodiscard]] QString sheetPath() const;

private:
    /// A decal that reaches into a cell.
    struct Share {
        Cell cell;
        const Decal* decal = nullptr;
    };
    using Shares = std::span<const Share>;

    /// By cell in reading order, and then in drawing order.
    [[nodiscard]] std::vector<Share> sharesOf(const DecalLayer& layer, bool keepsBoxes) const;
    /// `none` if it would show nothing and stand for nothing.
    [[nodiscard]] int tileFor(Cell cell, Shares shares, CutTile tile, bool keepsBox);
    [[nodiscard]] Flipbook composed(Cell cell, Shares shares, bool keepsBox);

    Writing& m_writing;
    QString m_kind;
    LookResolver m_looks;
    Lattice m_lattice;
    SheetImages m_images;
    Decals m_decals;
    CutTiles m_tiles;
    QImage m_cellMask;
    QHash<QByteArray, int> m_known;
    bool m_changesAnimations = false;
};

} // namespace tilestride
