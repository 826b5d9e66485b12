#include "core/model/grid.h"

#include "core/base/memo.h"
#include <QRegion>
#include <algorithm>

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

const GridChunk emptyChunk;

} // namespace

Grid::Grid(QSize size) : Grid(size, {}) {}

Grid::Grid(QSize size, QPoint inset) : m_size(size), m_inset(inset)
{
    m_bands.edit().assign(ceilDiv(size.height() + inset.y(), side),
                          Shared<Band>(Band(ceilDiv(size.width() + inset.x(), side))));
}

const Grid::Chunk& Grid::chunkAt(int column, int band) const
{
    const auto& chunk = (*(*m_bands)[band])[column];
    return chunk ? *chunk : emptyChunk;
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
    if (chunkAt(column, band).agreesWith(emptyChunk))
        m_bands.edit()[band].edit()[column].reset();
}

void Grid::fill(const QRect& area, CellContent value)
{
    fillStored(stored(area), value);
}

void Grid::fillStored(const QRect& area, CellContent value)
{
    std::shared_ptr<Chunk> uniform; // All the chunks that are covered whole share it.
    forEachCell(chunksOver(area), [&](QPoint chunk) {
        const QRect part = area & cellsOfChunk(chunk);
        if (part.size() == QSize(side, side)) {
            if (value && !uniform)
                (uniform = std::make_shared<Chunk>())->fill(0, Chunk::count, value);
            if (!chunkAt(chunk.x(), chunk.y()).allAre(0, Chunk::count, value))
                m_bands.edit()[chunk.y()].edit()[chunk.x()] = uniform;
            return;
        }
        bool changed = false;
        for (int y = part.top(); y <= part.bottom(); ++y) {
            const std::size_t start = placeInChunk(part.left(), y);
            if (chunkAt(chunk.x(), chunk.y()).allAre(start, part.width(), value))
                continue;
            editChunk(chunk.x(), chunk.y()).fill(start, part.width(), value);
            changed = true;
        }
        if (changed && !value)
            dropIfEmpty(chunk.x(), chunk.y());
    });
}

void Grid::readRow(int y, std::span<CellContent> cells) const
{
    y += m_inset.y();
    const int end = m_inset.x() + m_size.width();
    for (int x = m_inset.x(); x < end; x += side - x % side)
        chunkAt(x / side, y / side)
            .read(placeInChunk(x, y), cells.subspan(x - m_inset.x(), std::min(side - x % side, end - x)));
}

void Grid::matchRow(Cell from, TileId tile, std::span<char> holds) const
{
    const Cell first = from + m_inset;
    const int end = first.x() + static_cast<int>(holds.size());
    for (int x = first.x(); x < end; x += side - x % side)
        chunkAt(x / side, first.y() / side)
            .match(placeInChunk(x, first.y()), tile, holds.subspan(x - first.x(), std::min(side - x % side, end - x)));
}

void Grid::writeRow(int y, std::span<const CellContent> cells)
{
    const bool isLast = y == m_size.height() - 1;
    y += m_inset.y();
    const int end = m_inset.x() + m_size.width();
    for (int x = m_inset.x(); x < end; x += side - x % side) {
        const auto part = cells.subspan(x - m_inset.x(), std::min(side - x % side, end - x));
        if (chunkAt(x / side, y / side).holds(placeInChunk(x, y), part))
            continue;
        Chunk& chunk = editChunk(x / side, y / side);
        chunk.write(placeInChunk(x, y), part);
        if (chunk.allAre(placeInChunk(x, y), part.size(), {}))
            dropIfEmpty(x / side, y / side);
    }
    if (y % side == side - 1 || isLast)
        shareRepeatedChunks(y / side);
}

void Grid::shareRepeatedChunks(int band)
{
    for (int column = 0; column < std::ssize(*(*m_bands)[band]); ++column) {
        const Chunk* own = (*(*m_bands)[band])[column].get();
        for (const QPoint other : {QPoint(column - 1, band), QPoint(column, band - 1)}) {
            if (!own || other.x() < 0 || other.y() < 0)
                continue;
            const Chunk& earlier = chunkAt(other.x(), other.y());
            if (&earlier != own && !own->agreesWith(earlier))
                continue;
            if (std::shared_ptr<Chunk> shared = (*(*m_bands)[other.y()])[other.x()]; shared.get() != own)
                m_bands.edit()[band].edit()[column] = std::move(shared);
            break;
        }
    }
}

Grid Grid::copied(const QRect& area) const
{
    const QPoint corner = area.topLeft() + m_inset;
    const QPoint first(floorDiv(corner.x(), side), floorDiv(corner.y(), side));
    Grid copy(area.size(), corner - first * side);
    const QRect kept = chunksOver(stored(area));
    for (int band = kept.top(); band <= kept.bottom(); ++band) {
        const Shared<Band>& from = (*m_bands)[band];
        Shared<Band>& to = copy.m_bands.edit()[band - first.y()];
        if (first.x() == 0 && from->size() == to->size())
            to = from;
        else
            std::copy_n(from->begin() + kept.left(), kept.width(), to.edit().begin() + (kept.left() - first.x()));
    }
    // The chunks at the rim have brought along cells from outside the area.
    const QRect brought = stored(bounds()) & QRect(kept.topLeft() * side, kept.size() * side);
    for (const QRect& outside : QRegion(brought) - area.translated(m_inset))
        copy.fillStored(outside.translated(-first * side), {});
    return copy;
}

Grid Grid::withInset(QPoint inset) const
{
    Grid result(m_size, inset);
    std::vector<CellContent> row(m_size.width());
    for (int y = isEmpty() ? m_size.height() : 0; y < m_size.height(); ++y) {
        readRow(y, row);
        result.writeRow(y, row);
    }
    return result;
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

unsigned Grid::flipsInUse() const
{
    unsigned flips = 0;
    forEachCell(chunksOver(stored(bounds())),
                [&](QPoint chunk) { flips |= chunkAt(chunk.x(), chunk.y()).flipsInUse(); });
    return flips;
}

bool Grid::hasTurns() const
{
    bool any = false;
    forEachCell(chunksOver(stored(bounds())),
                [&](QPoint chunk) { any = any || chunkAt(chunk.x(), chunk.y()).hasTurns(); });
    return any;
}

bool Grid::hasNoChunksIn(const QRect& area) const
{
    const QRect chunks = chunksOver(stored(area));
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
    const QRect inside = tiles.empty() ? QRect() : stored(area);
    const Chunk* without = nullptr; // The last one that held none.
    forEachCell(chunksOver(inside), [&](QPoint place) {
        const Chunk* chunk = (*(*m_bands)[place.y()])[place.x()].get();
        if (!chunk || chunk == without)
            return;
        constexpr std::size_t few = 32;
        if (tiles.size() <= few && std::ranges::none_of(tiles, [&](TileId tile) { return chunk->anyHolds(tile); })) {
            without = chunk;
            return;
        }
        forEachCell(inside & cellsOfChunk(place), [&](Cell cell) {
            if (const CellContent content = chunk->at(placeInChunk(cell.x(), cell.y()));
                content && std::ranges::binary_search(tiles, content.tile()))
                found.push_back(cell - m_inset);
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
    if (m_inset != other.m_inset)
        return forEachUnshared(other.withInset(m_inset), visit);
    if (m_bands.sharesWith(other.m_bands))
        return true;
    for (int band = 0; band < std::ssize(*m_bands); ++band) {
        if ((*m_bands)[band].sharesWith((*other.m_bands)[band]))
            continue;
        for (int column = 0; column < std::ssize(*(*m_bands)[band]); ++column) {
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
        if (ours.at(0) != theirs.at(0) && ours.at(Chunk::count - 1) != theirs.at(Chunk::count - 1)) {
            found.push_back(cellsOfChunk(place).translated(-m_inset));
            return true;
        }
        QRect changed;
        for (int y = 0; y < side; ++y) {
            const std::size_t row = placeInChunk(0, y);
            if (ours.agreesWith(theirs, row, side))
                continue;
            int left = 0;
            int right = side - 1;
            while (ours.at(row + left) == theirs.at(row + left))
                ++left;
            while (ours.at(row + right) == theirs.at(row + right))
                --right;
            changed |= QRect(QPoint(left, y), QPoint(right, y));
        }
        if (!changed.isNull())
            found.push_back(changed.translated(place * side - m_inset));
        return true;
    });
    return found;
}

bool Grid::operator==(const Grid& other) const
{
    return m_size == other.m_size && forEachUnshared(other, [](QPoint, const Chunk& ours, const Chunk& theirs) {
               return ours.agreesWith(theirs);
           });
}

} // namespace tilestride
