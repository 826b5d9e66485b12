#pragma once

#include "core/formats/patch/text_patch.h"

#include <functional>
#include <span>

namespace tilestride {

/// Where the cells of one grid stand in a text. All that lies between them is a gap, comments and brackets included.
struct CellText {
    struct Row {
        Span span;     ///< From its first cell to its last.
        int first = 0; ///< Among `cells`.
        int count = 0;
    };

    std::vector<Span> cells;
    std::vector<Row> rows;
    QByteArray gap;    ///< For a new cell in a row.
    QByteArray rowGap; ///< For a new row.

    void addRow(std::span<const Span> row, int atIfEmpty = 0);
    /// Cuts a flat list into rows.
    void addRows(std::span<const Span> list, int width);
    /// Takes `gap` and `rowGap` from the gaps that are there. With no example, they stay as they are.
    void learnGaps(QByteArrayView text);

    [[nodiscard]] Span span() const { return {rows.front().span.begin, rows.back().span.end}; }
    [[nodiscard]] QSize size() const;
    [[nodiscard]] Span gapAfter(int row) const { return {rows[row].span.end, rows[row + 1].span.begin}; }
    /// Whether spaces before the cells keep them in columns.
    [[nodiscard]] bool standsInColumns(QByteArrayView text) const;
};

struct CellChange {
    QSize size;
    QPoint moved; ///< The old place of the new top left cell.
    /// Appends a cell's text. `old` is what stood for that cell, if anything did.
    std::function<void(QByteArray& text, Cell cell, QByteArrayView old)> spell;
    std::function<int(int y)> cellsInRow; ///< If rows may be short.
    bool keepsColumns = false;
};

/// What replaces `cells.span()`. Each gap between two cells that are still neighbours stays as it is.
[[nodiscard]] QByteArray changedCellText(QByteArrayView text, const CellText& cells, const CellChange& change);

} // namespace tilestride
