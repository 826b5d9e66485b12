#pragma once

#include "core/base/geometry.h"
#include "core/base/shared.h"

#include <QHash>

#include "core/base/progress.h"
#include "core/model/grid_chunk.h"
#include <array>
#include <span>
#include <vector>

namespace tilestride {

/// How often a tile is used, and the first cell that holds it in reading order.
struct TileUse {
    qint64 count = 0;
    Cell first;
};

/// Cells in square chunks. Copies share their chunks and rows of chunks, and an empty chunk is not stored. A grid that
/// is written row by row also shares each chunk that repeats its neighbour, so plain stretches cost next to nothing.
class Grid {
public:
    static constexpr int chunkSide = GridChunk::side;

    Grid() = default;
    explicit Grid(QSize size);

    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] QRect bounds() const { return boundsOf(m_size); }

    /// Cells outside are empty.
    [[nodiscard]] CellContent at(Cell cell) const
    {
        if (static_cast<unsigned>(cell.x()) >= static_cast<unsigned>(m_size.width()) ||
            static_cast<unsigned>(cell.y()) >= static_cast<unsigned>(m_size.height()))
            return {};
        const auto x = static_cast<unsigned>(cell.x() + m_inset.x());
        const auto y = static_cast<unsigned>(cell.y() + m_inset.y());
        const Chunk* chunk = (*(*m_bands)[y / chunkSide])[x / chunkSide].get();
        return chunk ? chunk->at(y % chunkSide * chunkSide + x % chunkSide) : CellContent();
    }
    /// Writing outside does nothing.
    void set(Cell cell, CellContent value) { fill(rectOf(cell), value); }
    void fill(const QRect& area, CellContent value);

    /// `cells` is as long as the grid is wide.
    void readRow(int y, std::span<CellContent> cells) const;
    void writeRow(int y, std::span<const CellContent> cells);
    /// For the cells from one rightwards: 1 where it holds the tile, however flipped, and otherwise 0.
    void matchRow(Cell from, TileId tile, std::span<char> holds) const;

    /// Replaces every cell that is not empty by `convert(cell)`.
    template <typename Convert>
    void transform(Convert convert)
    {
        std::vector<CellContent> row(m_size.width());
        for (int y = 0; y < m_size.height(); ++y) {
            reportProgress(y, m_size.height());
            readRow(y, row);
            for (CellContent& cell : row)
                cell = cell ? convert(cell) : cell;
            writeRow(y, row);
        }
    }

    /// A grid of the area's size, which shares this one's chunks. What lies outside this one is empty.
    [[nodiscard]] Grid copied(const QRect& area) const;
    /// With all cells moved, so that what leaves at one side comes in at the other.
    [[nodiscard]] Grid wrapped(QPoint offset) const;
    [[nodiscard]] bool isEmpty() const;
    /// All that any cell has.
    [[nodiscard]] unsigned flipsInUse() const;
    /// Its cost follows the chunks, and not the cells.
    [[nodiscard]] bool hasTurns() const;
    /// Whether the area is certainly empty, judged by its chunks alone.
    [[nodiscard]] bool hasNoChunksIn(const QRect& area) const;
    /// The cells of an area that hold one of these tiles: chunk by chunk, and row by row within each.
    [[nodiscard]] std::vector<Cell> cellsHolding(std::vector<TileId> tiles, const QRect& area) const;

    /// Empty cells count under the null id.
    [[nodiscard]] QHash<TileId, TileUse> uses() const;

    /// For each chunk that differs from that of an equally large grid, the bounds of the cells that differ.
    [[nodiscard]] std::vector<QRect> differences(const Grid& other) const;
    bool operator==(const Grid& other) const;

private:
    using Chunk = GridChunk;
    using Band = std::vector<std::shared_ptr<Chunk>>;

    Grid(QSize size, QPoint inset);

    /// The same cells, in chunks that begin elsewhere.
    [[nodiscard]] Grid withInset(QPoint inset) const;
    /// Counted from the first chunk's corner, as all that follow are.
    void fillStored(const QRect& area, CellContent value);
    [[nodiscard]] QRect stored(const QRect& cells) const { return (cells & bounds()).translated(m_inset); }
    [[nodiscard]] const Chunk& chunkAt(int column, int band) const;
    Chunk& editChunk(int column, int band);
    void dropIfEmpty(int column, int band);
    void shareRepeatedChunks(int band);

    /// Visits the pairs of chunks that are not shared, until `visit` returns false. Returns whether it never did.
    template <typename Visit>
    bool forEachUnshared(const Grid& other, const Visit& visit) const;

    QSize m_size{0, 0};
    QPoint m_inset; ///< Where the first cell is in its chunk. It lets a grid grow at any side without moving a cell.
    Shared<std::vector<Shared<Band>>> m_bands;
};

} // namespace tilestride
