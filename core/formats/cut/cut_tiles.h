#pragma once

#include "core/art/atlas.h"
#include "core/base/problem.h"
#include "core/render/flipbook.h"
#include "core/resolve/level_view.h"
#include "core/runtime/compiled_level.h"

namespace tilestride {

/// A picture of the size of a cell's box, with what it stands for.
struct CutTile {
    Flipbook book;
    const Tile* tile = nullptr; ///< The one that the designer painted there.
    int depth = 0;              ///< If it is part of something that stands: how far below the box's top that does.
    Passage passage = Passage::Unset; ///< For a tile that only marks how a cell is passed.
    Slabs shape;
    bool isForExcalibur = false; ///< A mark whose outline is measured in that engine's way.
};

/// The tiles of a map for an engine, each once.
class CutTiles {
public:
    /// Between the tiles of the sheet their rims are repeated, so that a scaled view shows no seams. The sheet has no
    /// margin, which Phaser would count twice once it is cut into frames.
    static constexpr int rim = 1;

    struct Sheet {
        QImage image;
        QSize cells;
        std::vector<Cell> places; ///< Of each tile's first page. The others follow it in the row.
    };

    explicit CutTiles(QSize size) : m_size(size) {}

    /// Gives its position.
    [[nodiscard]] int add(CutTile tile);
    [[nodiscard]] const std::vector<CutTile>& all() const { return m_tiles; }
    [[nodiscard]] bool areTooMany() const;
    [[nodiscard]] Result<Sheet> sheet() const;

private:
    QSize m_size;
    std::vector<CutTile> m_tiles;
    PicturePool m_pool;
    QHash<QByteArray, int> m_positions;
    qint64 m_pages = 0;
};

/// Its shape's parts, or else its whole cell, in the pixels of its box.
[[nodiscard]] QList<QPolygonF> solidOutlinesOf(const CutTile& tile, const Lattice& lattice);
/// Engines take no polygon that repeats a corner.
[[nodiscard]] QPolygonF openOutline(QPolygonF outline);

} // namespace tilestride
