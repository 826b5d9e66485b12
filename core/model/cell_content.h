#pragma once

#include "core/model/ids.h"

namespace tilestride {

/// As in Tiled, the diagonal flip (swapping x and y) applies first, and the clockwise turns of hexagons last.
enum Flip : unsigned { FlipDiagonal = 1, FlipVertical = 2, FlipHorizontal = 4, Turn60 = 8, Turn120 = 16 };
inline constexpr unsigned squareFlips = FlipDiagonal | FlipVertical | FlipHorizontal;
inline constexpr unsigned hexTurns = Turn60 | Turn120;
inline constexpr int flipBits = 5;

/// What a cell holds: a tile and its flips, or nothing.
class CellContent {
public:
    constexpr CellContent() = default;
    constexpr explicit CellContent(TileId tile, unsigned flips = 0)
        : m_bits(tile.value ? tile.value | quint64{flips} << tileIdBits : 0)
    {
    }

    [[nodiscard]] static constexpr CellContent fromBits(quint64 bits)
    {
        CellContent content;
        content.m_bits = bits;
        return content;
    }

    [[nodiscard]] constexpr TileId tile() const { return {m_bits & ((1U << tileIdBits) - 1)}; }
    [[nodiscard]] constexpr unsigned flips() const { return static_cast<unsigned>(m_bits >> tileIdBits); }
    /// Only turns lie above the lowest 32.
    [[nodiscard]] constexpr quint64 bits() const { return m_bits; }

    constexpr explicit operator bool() const { return m_bits != 0; }
    bool operator==(const CellContent&) const = default;

private:
    quint64 m_bits = 0;
};

} // namespace tilestride
