#pragma once

#include "core/model/grid.h"

#include "core/model/lattice.h"
#include <QPolygon>
#include <QRegion>

/// The sets of cells that gestures describe.
namespace tilestride {

enum class Shape { Line, Rectangle, FilledRectangle, Ellipse, FilledEllipse };

/// Both ends and, with no gap, the cells between them.
[[nodiscard]] std::vector<Cell> cellsBetween(Cell from, Cell to, const Lattice& lattice = {});
/// A block of `size` about a cell.
[[nodiscard]] QRect footprint(Cell centre, QSize size);
/// So many cells across about a cell: a square on the ground, or a hexagon of hexagons.
[[nodiscard]] QRegion brushTip(Cell centre, int size, const Lattice& lattice = {});
/// It keeps at least one cell each way.
[[nodiscard]] QRect withSidesMoved(QRect area, Qt::Edges sides, QPoint by);

/// A line or an outline is `thickness` cells thick. Among diamonds, rectangles and ellipses lie on the ground.
[[nodiscard]] QRegion shapeBetween(Shape shape, Cell from, Cell to, int thickness = 1, const Lattice& lattice = {});
/// The cells of a path that is closed by a straight line, and all that it goes around.
[[nodiscard]] QRegion cellsWithin(const QPolygon& path, const Lattice& lattice = {});
/// The end that makes a line straight or diagonal, and a rectangle or an ellipse as high as it is wide.
[[nodiscard]] Cell constrained(Shape shape, Cell from, Cell to, const Lattice& lattice = {});

/// The cells within a region that hold the same tile as `from` and are joined to it by their sides.
[[nodiscard]] QRegion floodFrom(const Grid& cells, Cell from, const QRegion& within, const Lattice& lattice = {});
/// All the cells that hold the same tile as `like`, within an area.
[[nodiscard]] QRegion cellsLike(const Grid& cells, Cell like, const QRect& within);

} // namespace tilestride
