#include "core/model/grid_chunk.h"

#include <algorithm>
#include <cstring>

// These loops do not stop early, so that the compiler can work on several cells at a time.
namespace tilestride {

void GridChunk::read(std::size_t first, std::span<CellContent> cells) const
{
    const quint32* words = &m_words[first];
    std::transform(words, words + cells.size(), cells.begin(),
                   [](quint32 word) { return CellContent::fromBits(word); });
    for (std::size_t cell = 0; !m_turns.empty() && cell < cells.size(); ++cell)
        cells[cell] = at(first + cell);
}

void GridChunk::match(std::size_t first, TileId tile, std::span<char> holds) const
{
    const quint32* words = &m_words[first];
    std::transform(words, words + holds.size(), holds.begin(), [id = static_cast<quint32>(tile.value)](quint32 word) {
        return static_cast<char>((word & ((1U << tileIdBits) - 1)) == id);
    });
}

void GridChunk::write(std::size_t first, std::span<const CellContent> cells)
{
    quint64 all = 0;
    quint32* word = &m_words[first];
    for (const CellContent cell : cells) {
        *word++ = static_cast<quint32>(cell.bits());
        all |= cell.bits();
    }
    if (all >> 32 != 0)
        m_turns.resize(count);
    for (std::size_t cell = 0; !m_turns.empty() && cell < cells.size(); ++cell)
        m_turns[first + cell] = static_cast<quint8>(cells[cell].bits() >> 32);
}

void GridChunk::fill(std::size_t first, std::size_t length, CellContent value)
{
    std::fill_n(&m_words[first], length, static_cast<quint32>(value.bits()));
    if (value.bits() >> 32 != 0)
        m_turns.resize(count);
    if (!m_turns.empty())
        std::fill_n(&m_turns[first], length, static_cast<quint8>(value.bits() >> 32));
}

bool GridChunk::holds(std::size_t first, std::span<const CellContent> cells) const
{
    if (at(first) != cells.front())
        return false;
    if (!m_turns.empty())
        return std::ranges::all_of(cells, [&](CellContent cell) { return cell == at(first++); });
    quint64 differing = 0;
    for (const CellContent cell : cells)
        differing |= cell.bits() ^ m_words[first++];
    return differing == 0;
}

bool GridChunk::allAre(std::size_t first, std::size_t length, CellContent value) const
{
    if (at(first) != value)
        return false;
    quint32 differing = 0;
    for (const quint32 word : std::span(m_words).subspan(first, length))
        differing |= word ^ static_cast<quint32>(value.bits());
    for (std::size_t cell = 0; !m_turns.empty() && cell < length; ++cell)
        differing |= m_turns[first + cell] ^ m_turns[first];
    return differing == 0;
}

bool GridChunk::anyHolds(TileId tile) const
{
    quint32 found = 0;
    for (const quint32 word : m_words)
        found |= (word & ((1U << tileIdBits) - 1)) == static_cast<quint32>(tile.value) ? 1 : 0;
    return found != 0;
}

unsigned GridChunk::flipsInUse() const
{
    quint32 words = 0;
    for (const quint32 word : m_words)
        words |= word;
    quint64 turns = 0;
    for (const quint8 turn : m_turns)
        turns |= turn;
    return CellContent::fromBits(words | turns << 32).flips();
}

bool GridChunk::agreesWith(const GridChunk& other, std::size_t first, std::size_t length) const
{
    bool same = std::memcmp(&m_words[first], &other.m_words[first], length * sizeof(quint32)) == 0;
    for (std::size_t cell = first; same && !(m_turns.empty() && other.m_turns.empty()) && cell < first + length; ++cell)
        same = at(cell) == other.at(cell);
    return same;
}

} // namespace tilestride
