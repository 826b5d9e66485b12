#pragma once

#include "core/model/cell_content.h"

#include <array>
#include <span>
#include <vector>

namespace tilestride {

/// A square of cells, row by row. A cell takes four bytes. The turns that do not fit into those are kept apart, and
/// only by a chunk that has had any.
class GridChunk {
public:
    static constexpr int side = 32;
    static constexpr std::size_t count = std::size_t{side} * side;

    [[nodiscard]] CellContent at(std::size_t place) const
    {
        return CellContent::fromBits(m_turns.empty() ? m_words[place] : m_words[place] | quint64{m_turns[place]} << 32);
    }
    void read(std::size_t first, std::span<CellContent> cells) const;
    void match(std::size_t first, TileId tile, std::span<char> holds) const;
    /// They lie in one row.
    void write(std::size_t first, std::span<const CellContent> cells);
    void fill(std::size_t first, std::size_t length, CellContent value);

    [[nodiscard]] bool holds(std::size_t first, std::span<const CellContent> cells) const;
    [[nodiscard]] bool allAre(std::size_t first, std::size_t length, CellContent value) const;
    [[nodiscard]] bool anyHolds(TileId tile) const;
    [[nodiscard]] unsigned flipsInUse() const;
    [[nodiscard]] bool hasTurns() const { return !m_turns.empty() && (flipsInUse() & hexTurns) != 0; }
    [[nodiscard]] bool agreesWith(const GridChunk& other, std::size_t first = 0, std::size_t length = count) const;

private:
    std::array<quint32, count> m_words{};
    std::vector<quint8> m_turns;
};

} // namespace tilestride
