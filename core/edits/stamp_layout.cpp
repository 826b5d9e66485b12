#include "core/edits/stamp_layout.h"

#include "core/base/regions.h"

namespace tilestride {

StampLayout::StampLayout(const Stamp& stamp, const Tiling& level) : m_size(stamp.size().expandedTo({1, 1}))
{
    if (stamp.tiling.shiftsLines() && level.shiftsLines() && stamp.tiling.byColumns == level.byColumns) {
        m_own = {stamp.tiling, {}, {}};
        m_level = {level, {}, {}};
    }
}

Cell StampLayout::placed(Cell inStamp, Cell corner) const
{
    return m_level.moved(corner, m_own.axialOf(inStamp));
}

Cell StampLayout::cornerAbout(Cell middle) const
{
    return m_level.moved(middle, -m_own.axialOf({(m_size.width() - 1) / 2, (m_size.height() - 1) / 2}));
}

QRegion StampLayout::footprint(Cell corner) const
{
    if (m_level.tiling().isShifted(plain(corner)) == m_own.tiling().shiftsEven)
        return QRect(corner, m_size);
    std::vector<Cell> cells;
    forEachCell(boundsOf(m_size), [&](Cell cell) { cells.push_back(placed(cell, corner)); });
    return regionOfCells(std::move(cells));
}

Cell StampLayout::repeatedAt(Cell cell, Cell anchor) const
{
    const Cell within = wrappedInto(boundsOf(m_size), cell - anchor);
    return m_own.isSquare() ? within
                            : wrappedInto(boundsOf(m_size), m_own.cellOf(m_level.wayBetween(cell - within, cell)));
}

} // namespace tilestride
