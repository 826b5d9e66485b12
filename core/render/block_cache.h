#pragma once

#include "core/render/block_painter.h"

#include <QCache>

namespace tilestride {

/// The resolution at which blocks are painted.
struct Detail {
    QSize cellSize;
    int stride = 1;
    int span = 1; ///< A block's side, in panes.

    /// For cells of a size on screen.
    [[nodiscard]] static Detail forCells(QSizeF cell, const Lattice& lattice);

    /// Blocks are found by their place: their column and row.
    [[nodiscard]] QRect placesOver(const QRect& panes) const;
    [[nodiscard]] QRect panesAt(QPoint place, const QRect& within) const;

    bool operator==(const Detail&) const = default;
};

/// Blocks of one detail. Past its budget, it drops those that were used longest ago.
struct BlockCache {
    static constexpr qsizetype budgetBytes = qsizetype{96} << 20;

    Detail detail;
    QCache<QPoint, Block> blocks{budgetBytes};
    bool filledView = false; ///< A whole frame has been drawn from it.

    /// The reference lasts until the next call.
    Block& store(QPoint place, Block block);
    void markStale(const QRect& panes);
};

} // namespace tilestride
