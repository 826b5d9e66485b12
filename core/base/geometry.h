#pragma once

#include "core/runtime/arithmetic.h"

#include <QPoint>
#include <QRect>
#include <QSize>

namespace tilestride {

/// A column and a row, counted from 0 at the top left.
using Cell = QPoint;

/// Between the editor's points and the runtime's.
[[nodiscard]] constexpr Point plain(QPoint point)
{
    return {point.x(), point.y()};
}

[[nodiscard]] constexpr Point plain(QSize size)
{
    return {size.width(), size.height()};
}

[[nodiscard]] constexpr QPoint toQt(Point point)
{
    return {point.x, point.y};
}

[[nodiscard]] constexpr QRect boundsOf(QSize size)
{
    return {QPoint(0, 0), size};
}

[[nodiscard]] constexpr QRect rectOf(Cell cell)
{
    return {cell, QSize(1, 1)};
}

/// The smallest rectangle that holds both cells.
[[nodiscard]] constexpr QRect rectBetween(Cell a, Cell b)
{
    return {Cell(qMin(a.x(), b.x()), qMin(a.y(), b.y())), Cell(qMax(a.x(), b.x()), qMax(a.y(), b.y()))};
}

/// The cell of an area that another stands for, if the area repeats in every direction.
[[nodiscard]] constexpr Cell wrappedInto(const QRect& area, Cell cell)
{
    return cell - Cell(floorDiv(cell.x() - area.x(), area.width()) * area.width(),
                       floorDiv(cell.y() - area.y(), area.height()) * area.height());
}

[[nodiscard]] constexpr Cell nearestIn(const QRect& area, Cell cell)
{
    return {qBound(area.left(), cell.x(), area.right()), qBound(area.top(), cell.y(), area.bottom())};
}

[[nodiscard]] constexpr QPoint inPixels(QPoint cells, QSize tileSize)
{
    return {cells.x() * tileSize.width(), cells.y() * tileSize.height()};
}

[[nodiscard]] constexpr qint64 areaOf(QSize size)
{
    return qint64{size.width()} * size.height();
}

/// The cell's place in a row-by-row array.
[[nodiscard]] constexpr std::size_t indexOf(Cell cell, QSize size)
{
    return static_cast<std::size_t>(cell.y()) * size.width() + cell.x();
}

/// Orders cells row by row.
[[nodiscard]] constexpr bool readsBefore(Cell a, Cell b)
{
    return a.y() != b.y() ? a.y() < b.y() : a.x() < b.x();
}

/// Visits the cells of a rectangle row by row.
template <typename Visit>
void forEachCell(const QRect& area, Visit visit)
{
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            visit(Cell(x, y));
}

} // namespace tilestride
