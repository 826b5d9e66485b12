#include "core/model/grid.h"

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
    if (chunk.use_count() != 1)
        chunk = chunk ? std::make_shared<Chunk>(*chunk) : std::make_shared<Chunk>();
    return *chunk;
}

void Grid::dropIfEmpty(int column, int band)
{
    if (std::ranges::all_of(chunkAt(column, band), [](Placed cell) { return !cell; }))
        m_bands.edit()[band].edit()[column].reset();
}

void Grid::fill(const QRect& area, Placed value)
{
    const QRect inside = area & bounds();
    forEachCell(chunksOver(inside), [&](QPoint chunk) {
        const QRect part = inside & cellsOfChunk(chunk);
        bool changed = false;
        for (int y = part.top(); y <= part.bottom(); ++y) {
            const std::size_t start = placeInChunk(part.left(), y);
            const auto old = std::span(chunkAt(chunk.x(), chunk.y())).subspan(start, part.width());
            if (std::ranges::all_of(old, [value](Placed cell) { return cell == value; }))
                continue;
            std::fill_n(&editChunk(chunk.x(), chunk.y())[start], part.width(), value);
            changed = true;
        }
        if (changed && !value)
            dropIfEmpty(chunk.x(), chunk.y());
    });
}

void Grid::readRow(int y, std::span<Placed> cells) const
{
    for (int x = 0; x < m_size.width(); x += side)
        std::copy_n(&chunkAt(x / side, y / side)[placeInChunk(0, y)], std::min(side, m_size.width() - x), &cells[x]);
}

void Grid::writeRow(int y, std::span<const Placed> cells)
{
    for (int x = 0; x < m_size.width(); x += side) {
        const auto part = cells.subspan(x, std::min(side, m_size.width() - x));
        if (std::equal(part.begin(), part.end(), &chunkAt(x / side, y / side)[placeInChunk(0, y)]))
            continue;
        std::ranges::copy(part, &editChunk(x / side, y / side)[placeInChunk(0, y)]);
        if (!part.front())
            dropIfEmpty(x / side, y / side);
    }
}

Grid Grid::copied(const QRect& area) const
{
    Grid copy(area.size());
    std::vector<Placed> row(area.width());
    for (int y = 0; y < area.height(); ++y) {
        for (int x = 0; x < area.width(); ++x)
            row[x] = at(area.topLeft() + Cell(x, y));
        copy.writeRow(y, row);
    }
    return copy;
}

bool Grid::isEmpty() const
{
    return hasNoChunksIn(bounds());
}

bool Grid::hasNoChunksIn(const QRect& area) const
{
    bool none = true;
    forEachCell(chunksOver(area & bounds()),
                [&](QPoint chunk) { none = none && !(*(*m_bands)[chunk.y()])[chunk.x()]; });
    return none;
}

QHash<TileId, TileUse> Grid::uses() const
{
    QHash<TileId, TileUse> found;
    std::vector<Placed> row(m_size.width());
    for (int y = 0; y < m_size.height(); ++y) {
        readRow(y, row);
        for (auto run = row.begin(); run != row.end();) {
            const auto end = std::find_if(run, row.end(), [&](Placed cell) { return cell != *run; });
            TileUse& use = found[run->tile()];
            if (use.count == 0)
                use.first = {static_cast<int>(run - row.begin()), y};
            use.count += end - run;
            use.flipped = use.flipped || run->flips() != 0;
            run = end;
        }
    }
    return found;
}

std::vector<QRect> Grid::differences(const Grid& other) const
{
    std::vector<QRect> found;
    if (m_bands.sharesWith(other.m_bands))
        return found;
    for (int band = 0; band < std::ssize(*m_bands); ++band) {
        if ((*m_bands)[band].sharesWith((*other.m_bands)[band]))
            continue;
        for (int column = 0; column * side < m_size.width(); ++column) {
            const Chunk& ours = chunkAt(column, band);
            const Chunk& theirs = other.chunkAt(column, band);
            if (&ours == &theirs)
                continue;
            QPoint least(side, side);
            QPoint most(-1, -1);
            for (int i = 0; i < side * side; ++i) {
                if (ours[i] != theirs[i]) {
                    least = {std::min(least.x(), i % side), std::min(least.y(), i / side)};
                    most = {std::max(most.x(), i % side), i / side};
                }
            }
            if (most.x() >= 0)
                found.push_back(QRect(least, most).translated(column * side, band * side));
        }
    }
    return found;
}

bool Grid::operator==(const Grid& other) const
{
    return m_size == other.m_size && differences(other).empty();
}

} // namespace tilestride
