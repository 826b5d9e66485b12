#pragma once

#include "core/model/grid.h"

#include <QRegion>

/// The sets of cells that gestures describe.
namespace tilestride {

enum class Shape { Line, Rectangle, FilledRectangle, Ellipse, FilledEllipse };

/// Both ends and, with no gap, the cells between them.
[[nodiscard]] std::vector<Cell> cellsBetween(Cell from, Cell to);
/// A block of `size` about a cell.
[[nodiscard]] QRect footprint(Cell centre, QSize size);
/// A line or an outline is `thickness` cells thick.
[[nodiscard]] QRegion shapeBetween(Shape shape, Cell from, Cell to, int thickness = 1);
/// The end that makes a line straight or diagonal, and a rectangle or an ellipse as high as it is wide.
[[nodiscard]] Cell constrained(Shape shape, Cell from, Cell to);

/// The cells within a region that hold the same tile as `from` and are joined to it by their sides.
[[nodiscard]] QRegion floodFrom(const Grid& cells, Cell from, const QRegion& within);
/// All the cells that hold the same tile as `like`, within an area.
[[nodiscard]] QRegion cellsLike(const Grid& cells, Cell like, const QRect& within);

} // namespace tilestride
