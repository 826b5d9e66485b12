#pragma once

#include "core/base/geometry.h"

#include <QHash>

#include <algorithm>
#include <vector>

namespace tilestride {

/// Says which of many rectangles of cells may hold a cell.
class AreaIndex {
public:
    /// They are numbered in the order in which they come.
    void add(const QRect& area)
    {
        constexpr qint64 mostSquares = 256;
        const QRect squares(squareOf(area.topLeft()), squareOf(area.bottomRight()));
        if (areaOf(squares.size()) > mostSquares)
            m_large.push_back(m_count);
        else
            forEachCell(squares, [&](QPoint square) { m_bySquare[square].push_back(m_count); });
        ++m_count;
    }

    /// In rising order.
    [[nodiscard]] std::vector<int> around(Cell cell) const
    {
        const auto found = m_bySquare.constFind(squareOf(cell));
        if (found == m_bySquare.cend())
            return m_large;
        std::vector<int> all;
        std::ranges::merge(*found, m_large, std::back_inserter(all));
        return all;
    }

private:
    static QPoint squareOf(Cell cell) { return {floorDiv(cell.x(), 4), floorDiv(cell.y(), 4)}; }

    QHash<QPoint, std::vector<int>> m_bySquare;
    std::vector<int> m_large;
    int m_count = 0;
};

} // namespace tilestride
