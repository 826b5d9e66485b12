#include "core/model/grid.h"

#include "core/base/memo.h"
#include <algorithm>
#include <cstring>

namespace tilestride {
namespace {

constexpr int side = Grid::chunkSide;

QRect chunksOver(const QRect& cells)
{
    return cells.isEmpty() ? QRect()
                           : QRect(QPoint(cells.left() / side, cells.top() / side),
                                   QPoint(cells.right() / side, cells.bottom() / side));
}

QRect cellsOfChunk(QPoint chunk)
{
    return {chunk * side, QSize(side, side)};
}

std::size_t placeInChunk(int x, int y)
{
    return indexOf({x % side, y % side}, {side, side});
}

bool sameCells(const CellContent* some, const CellContent* others, std::size_t count)
{
    return std::memcmp(some, others, count * sizeof(CellContent)) == 0;
}

/// It does not stop early, so that the compiler can compare several cells at a time.
bool allAre(std::span<const CellContent> cells, CellContent value)
{
    quint32 differing = 0;
    for (const CellContent cell : cells)
        differing |= cell.bits() ^ value.bits();
    return differing == 0;
}

bool anyHolds(std::span<const CellContent> cells, TileId tile)
{
    quint32 found = 0;
    for (const CellContent cell : cells)
        found |= static_cast<quint32>(cell.tile().value) == static_cast<quint32>(tile.value) ? 1 : 0;
    return found != 0;
}

} // namespace

Grid::Grid(QSize size) : m_size(size)
{
    m_bands.edit().assign(ceilDiv(size.height(), side), Shared<Band>(Band(ceilDiv(size.width(), side))));
}

const Grid::Chunk& Grid::chunkAt(int column, int band) const
{
    static constexpr Chunk empty{};
    const auto& chunk = (*(*m_bands)[band])[column];
    return chunk ? *chunk : empty;
}

Grid::Chunk& Grid::editChunk(int column, int band)
{
    auto& chunk = m_bands.edit()[band].edit()[column];
    if (!isOnlyOwner(chunk))
        chunk = chunk ? std::make_shared<Chunk>(*chunk) : std::make_shared<Chunk>();
    return *chunk;
}

void Grid::dropIfEmpty(int column, int band)
{
    static constexpr Chunk empty{};
    if (sameCells(chunkAt(column, band).data(), empty.data(), empty.size()))
        m_bands.edit()[band].edit()[column].reset();
}

void Grid::fill(const QRect& area, CellContent value)
{
    const QRect inside = area & bounds();
    std::shared_ptr<Chunk> uniform; // All the chunks that are covered whole share it.
    forEachCell(chunksOver(inside), [&](QPoint chunk) {
        const QRect part = inside & cellsOfChunk(chunk);
        if (part.size() == QSize(side, side)) {
            if (value && !uniform)
                (uniform = std::make_shared<Chunk>())->fill(value);
            if (const Chunk& old = chunkAt(chunk.x(), chunk.y()); old.front() != value || !allAre(old, value))
                m_bands.edit()[chunk.y()].edit()[chunk.x()] = uniform;
            return;
        }
        bool changed = false;
        for (int y = part.top(); y <= part.bottom(); ++y) {
            const std::size_t start = placeInChunk(part.left(), y);
            const auto old = std::span(chunkAt(chunk.x(), chunk.y())).subspan(start, part.width());
            if (allAre(old, value))
                continue;
            std::fill_n(&editChunk(chunk.x(), chunk.y())[start], part.width(), value);
            changed = true;
        }
        if (changed && !value)
            dropIfEmpty(chunk.x(), chunk.y());
    });
}

void Grid::readRow(int y, std::span<CellContent> cells) const
{
    for (int x = 0; x < m_size.width(); x += side)
        std::copy_n(&chunkAt(x / side, y / side)[placeInChunk(0, y)], std::min(side, m_size.width() - x), &cells[x]);
}

void Grid::writeRow(int y, std::span<const CellContent> cells)
{
    for (int x = 0; x < m_size.width(); x += side) {
        const auto part = cells.subspan(x, std::min(side, m_size.width() - x));
        if (sameCells(part.data(), &chunkAt(x / side, y / side)[placeInChunk(0, y)], part.size()))
            continue;
        std::ranges::copy(part, &editChunk(x / side, y / side)[placeInChunk(0, y)]);
        if (allAre(part, {}))
            dropIfEmpty(x / side, y / side);
    }
    if (y % side == side - 1 || y == m_size.height() - 1)
        shareRepeatedChunks(y / side);
}

void Grid::shareRepeatedChunks(int band)
{
    for (int column = 0; column * side < m_size.width(); ++column) {
        const Chunk* own = (*(*m_bands)[band])[column].get();
        for (const QPoint other : {QPoint(column - 1, band), QPoint(column, band - 1)}) {
            if (!own || other.x() < 0 || other.y() < 0)
                continue;
            const Chunk& earlier = chunkAt(other.x(), other.y());
            if (&earlier != own && !sameCells(own->data(), earlier.data(), earlier.size()))
                continue;
            if (std::shared_ptr<Chunk> shared = (*(*m_bands)[other.y()])[other.x()]; shared.get() != own)
                m_bands.edit()[band].edit()[column] = std::move(shared);
            break;
        }
    }
}

Grid Grid::copied(const QRect& area) const
{
    Grid copy(area.size());
    std::vector<CellContent> row(area.width());
    for (int y = 0; y < area.height(); ++y) {
        reportProgress(y, area.height());
        for (int x = 0; x < area.width(); ++x)
            row[x] = at(area.topLeft() + Cell(x, y));
        copy.writeRow(y, row);
    }
    return copy;
}

Grid Grid::wrapped(QPoint offset) const
{
    Grid result(m_size);
    std::vector<CellContent> row(m_size.width());
    for (int y = 0; y < m_size.height(); ++y) {
        reportProgress(y, m_size.height());
        const Cell first = wrappedInto(bounds(), Cell(0, y) - offset);
        readRow(first.y(), row);
        std::ranges::rotate(row, row.begin() + first.x());
        result.writeRow(y, row);
    }
    return result;
}

bool Grid::isEmpty() const
{
    return hasNoChunksIn(bounds());
}

bool Grid::hasFlips() const
{
    unsigned flips = 0;
    forEachCell(chunksOver(bounds()), [&](QPoint chunk) {
        for (const CellContent cell : chunkAt(chunk.x(), chunk.y()))
            flips |= cell.flips();
    });
    return flips != 0;
}

bool Grid::hasNoChunksIn(const QRect& area) const
{
    const QRect chunks = chunksOver(area & bounds());
    for (int band = chunks.top(); band <= chunks.bottom(); ++band)
        if (std::ranges::any_of(std::span(*(*m_bands)[band]).subspan(chunks.left(), chunks.width()),
                                [](const auto& chunk) { return chunk != nullptr; }))
            return false;
    return true;
}

std::vector<Cell> Grid::cellsHolding(std::vector<TileId> tiles, const QRect& area) const
{
    std::vector<Cell> found;
    std::ranges::sort(tiles);
    const QRect inside = tiles.empty() ? QRect() : area & bounds();
    const Chunk* without = nullptr; // The last one that held none.
    forEachCell(chunksOver(inside), [&](QPoint place) {
        const Chunk* chunk = (*(*m_bands)[place.y()])[place.x()].get();
        if (!chunk || chunk == without)
            return;
        constexpr std::size_t few = 32;
        if (tiles.size() <= few && std::ranges::none_of(tiles, [&](TileId tile) { return anyHolds(*chunk, tile); })) {
            without = chunk;
            return;
        }
        forEachCell(inside & cellsOfChunk(place), [&](Cell cell) {
            if (const CellContent content = (*chunk)[placeInChunk(cell.x(), cell.y())];
                content && std::ranges::binary_search(tiles, content.tile()))
                found.push_back(cell);
        });
    });
    return found;
}

QHash<TileId, TileUse> Grid::uses() const
{
    std::vector<std::pair<TileId, TileUse>> counts;
    Memo<std::size_t> positions;
    std::vector<CellContent> row(m_size.width());
    for (int y = 0; y < m_size.height(); ++y) {
        readRow(y, row);
        for (int x = 0; x < m_size.width(); ++x) {
            TileUse& use = counts[positions.get(row[x].tile().value, [&] {
                               counts.emplace_back(row[x].tile(), TileUse{.first = {x, y}});
                               return counts.size() - 1;
                           })].second;
            ++use.count;
        }
    }
    return {counts.begin(), counts.end()};
}

template <typename Visit>
bool Grid::forEachUnshared(const Grid& other, const Visit& visit) const
{
    if (m_bands.sharesWith(other.m_bands))
        return true;
    for (int band = 0; band < std::ssize(*m_bands); ++band) {
        if ((*m_bands)[band].sharesWith((*other.m_bands)[band]))
            continue;
        for (int column = 0; column * side < m_size.width(); ++column) {
            const Chunk& ours = chunkAt(column, band);
            const Chunk& theirs = other.chunkAt(column, band);
            if (&ours != &theirs && !visit(QPoint(column, band), ours, theirs))
                return false;
        }
    }
    return true;
}

std::vector<QRect> Grid::differences(const Grid& other) const
{
    std::vector<QRect> found;
    forEachUnshared(other, [&](QPoint place, const Chunk& ours, const Chunk& theirs) {
        if (ours.front() != theirs.front() && ours.back() != theirs.back()) {
            found.push_back(cellsOfChunk(place));
            return true;
        }
        QRect changed;
        for (int y = 0; y < side; ++y) {
            const CellContent* some = &ours[placeInChunk(0, y)];
            const CellContent* others = &theirs[placeInChunk(0, y)];
            if (sameCells(some, others, side))
                continue;
            int left = 0;
            int right = side - 1;
            while (some[left] == others[left])
                ++left;
            while (some[right] == others[right])
                --right;
            changed |= QRect(QPoint(left, y), QPoint(right, y));
        }
        if (!changed.isNull())
            found.push_back(changed.translated(place * side));
        return true;
    });
    return found;
}

bool Grid::operator==(const Grid& other) const
{
    return m_size == other.m_size && forEachUnshared(other, [](QPoint, const Chunk& ours, const Chunk& theirs) {
               return sameCells(ours.data(), theirs.data(), ours.size());
           });
}

} // namespace tilestride
