#include "core/tools/shapes.h"

#include "core/base/regions.h"

#include <QSet>
#include <cmath>
#include <deque>
#include <string>

namespace tilestride {
namespace {

QRegion ellipseIn(const QRect& box)
{
    std::vector<QRect> spans;
    const double a = box.width() / 2.0;
    const double b = box.height() / 2.0;
    for (int row = 0; row < box.height() && box.isValid(); ++row) {
        const double y = (row + 0.5 - b) / b;
        // Drawing in by a tenth of a cell rounds off the smallest ellipses, which would otherwise fill their boxes.
        const double half = a * std::sqrt(1 - y * y) - 0.15;
        const int inset = std::min(static_cast<int>(std::lround(a - half)), (box.width() - 1) / 2);
        const bool widest = std::abs(row + 0.5 - b) < 1;
        spans.push_back(
            QRect(box.left(), box.top() + row, box.width(), 1).adjusted(widest ? 0 : inset, 0, widest ? 0 : -inset, 0));
    }
    return regionOfSpans(std::move(spans));
}

QRegion outlineOf(const QRegion& filled, int thickness, const Lattice& lattice)
{
    QRegion inside = filled;
    for (int step = 0; step < thickness && !inside.isEmpty(); ++step)
        inside -= lattice.rimOf(inside);
    return filled - inside;
}

QRegion cellsOfAxial(const QRegion& axial, const Lattice& lattice)
{
    std::vector<Cell> cells;
    for (const QRect& rect : axial)
        forEachCell(rect, [&](QPoint each) { cells.push_back(lattice.cellOf(each)); });
    return regionOfCells(std::move(cells));
}

/// With the two axial coordinates, it counts the lines of hexagons along all three of their axes.
template <typename AnyPoint>
auto thirdAxisOf(AnyPoint axial, const Lattice& lattice)
{
    return lattice.tiling().byColumns ? axial.x() - axial.y() : axial.x() + axial.y();
}

/// Of the three coordinates, the one that is furthest from whole follows from the other two.
QPoint nearestHexagon(QPointF axial, const Lattice& lattice)
{
    QPoint whole = axial.toPoint();
    const double third = thirdAxisOf(axial, lattice);
    const int excess = thirdAxisOf(whole, lattice) - qRound(third);
    const QPointF error = axial - whole;
    if (std::abs(error.x()) > std::max(std::abs(error.y()), std::abs(third - qRound(third))))
        whole.rx() -= excess;
    else if (std::abs(error.y()) > std::abs(third - qRound(third)))
        whole.ry() -= lattice.tiling().byColumns ? -excess : excess;
    return whole;
}

/// For shifted lines, where the cells of a row need not even touch. `rowAt` gives a row's cells, as 1 while they are
/// still to be flooded.
template <typename RowAt>
std::vector<QRect> floodCellByCell(Cell from, const Lattice& lattice, const QRect& bounds, const RowAt& rowAt)
{
    constexpr char flooded = 2;
    QRect reached = rectOf(from);
    rowAt(from.y())[from.x()] = flooded;
    for (std::deque<Cell> waiting{from}; !waiting.empty(); waiting.pop_front()) {
        for (const Cell cell : lattice.neighboursOf(waiting.front())) {
            if (bounds.contains(cell) && rowAt(cell.y())[cell.x()] == 1) {
                rowAt(cell.y())[cell.x()] = flooded;
                reached |= rectOf(cell);
                waiting.push_back(cell);
            }
        }
    }
    std::vector<QRect> spans;
    forEachCell(reached, [&](Cell cell) {
        if (rowAt(cell.y())[cell.x()] == flooded)
            extendSpans(spans, cell);
    });
    return spans;
}

} // namespace

std::vector<Cell> cellsBetween(Cell from, Cell to, const Lattice& lattice)
{
    const bool isHexagonal = lattice.tiling().isHexagonal();
    const QPoint way = lattice.wayBetween(from, to);
    const int steps = isHexagonal ? lattice.distance(from, to) : std::max(qAbs(way.x()), qAbs(way.y()));
    constexpr QPointF offTheSides(1e-6, 3e-6);
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step) {
        const QPointF along = QPointF(way) * step / steps;
        cells.push_back(
            lattice.moved(from, isHexagonal ? nearestHexagon(along + offTheSides, lattice) : along.toPoint()));
    }
    return cells;
}

QRegion brushTip(Cell centre, int size, const Lattice& lattice)
{
    if (!lattice.tiling().shiftsLines())
        return footprint(centre, {size, size});
    const QRect block = footprint({}, {size, size});
    std::vector<Cell> cells;
    forEachCell(block, [&](QPoint way) {
        if (const int third = thirdAxisOf(way, lattice);
            !lattice.tiling().isHexagonal() || (third >= block.left() && third <= block.right()))
            cells.push_back(lattice.moved(centre, way));
    });
    return regionOfCells(std::move(cells));
}

QRect withSidesMoved(QRect area, Qt::Edges sides, QPoint by)
{
    if (sides & Qt::LeftEdge)
        area.setLeft(std::min(area.left() + by.x(), area.right()));
    if (sides & Qt::RightEdge)
        area.setRight(std::max(area.right() + by.x(), area.left()));
    if (sides & Qt::TopEdge)
        area.setTop(std::min(area.top() + by.y(), area.bottom()));
    if (sides & Qt::BottomEdge)
        area.setBottom(std::max(area.bottom() + by.y(), area.top()));
    return area;
}

QRect footprint(Cell centre, QSize size)
{
    return {centre - Cell((size.width() - 1) / 2, (size.height() - 1) / 2), size};
}

QRegion shapeBetween(Shape shape, Cell from, Cell to, int thickness, const Lattice& lattice)
{
    if (lattice.tiling().shape == CellShape::Staggered)
        return cellsOfAxial(shapeBetween(shape, lattice.axialOf(from), lattice.axialOf(to), thickness), lattice);
    if (shape == Shape::Line && lattice.tiling().isHexagonal()) {
        QRegion line;
        for (const Cell cell : cellsBetween(from, to, lattice))
            line += brushTip(cell, thickness, lattice);
        return line;
    }
    if (shape == Shape::Line) {
        std::map<int, QRect> rows;
        for (const Cell cell : cellsBetween(from, to)) {
            const QRect block = footprint(cell, {thickness, thickness});
            for (int y = block.top(); y <= block.bottom(); ++y)
                rows[y] |= QRect(block.left(), y, thickness, 1);
        }
        std::vector<QRect> spans;
        for (const auto& [y, span] : rows)
            spans.push_back(span);
        return regionOfSpans(std::move(spans));
    }
    const QRect box = rectBetween(from, to);
    const QRegion filled = shape == Shape::Rectangle || shape == Shape::FilledRectangle ? QRegion(box) : ellipseIn(box);
    return shape == Shape::Rectangle || shape == Shape::Ellipse ? outlineOf(filled, thickness, lattice) : filled;
}

Cell constrained(Shape shape, Cell from, Cell to, const Lattice& lattice)
{
    if (lattice.tiling().shape == CellShape::Staggered)
        return lattice.cellOf(constrained(shape, lattice.axialOf(from), lattice.axialOf(to)));
    if (shape == Shape::Line && lattice.tiling().isHexagonal()) {
        std::vector<Cell> ends;
        for (const Cell neighbour : lattice.neighboursOf(from))
            ends.push_back(lattice.moved(from, lattice.wayBetween(from, neighbour) * lattice.distance(from, to)));
        return std::ranges::min(ends, {}, [&](Cell end) { return lattice.distance(end, to); });
    }
    const QPoint way = to - from;
    if (shape == Shape::Line && qAbs(way.x()) > 2 * qAbs(way.y()))
        return {to.x(), from.y()};
    if (shape == Shape::Line && qAbs(way.y()) > 2 * qAbs(way.x()))
        return {from.x(), to.y()};
    const int side = std::max(qAbs(way.x()), qAbs(way.y()));
    return from + QPoint(way.x() < 0 ? -side : side, way.y() < 0 ? -side : side);
}

QRegion floodFrom(const Grid& cells, Cell from, const QRegion& within, const Lattice& lattice)
{
    const QRegion allowed = within & cells.bounds();
    if (!allowed.contains(from))
        return {};
    const TileId tile = cells.at(from).tile();
    // For each row that has been reached, which of its cells are still to be flooded. Strings are searched quickly.
    constexpr char open = 1;
    constexpr char closed = 0;
    std::vector<std::string> rows(cells.size().height());
    int rowsReached = 0;
    const auto rowAt = [&](int y) -> std::string& {
        std::string& row = rows[y];
        if (!row.empty())
            return row;
        reportProgress(rowsReached++, cells.size().height());
        row.assign(cells.size().width() + 1, closed);
        for (const auto* part = std::ranges::lower_bound(allowed, y, {}, &QRect::bottom);
             part != allowed.end() && part->top() <= y; ++part)
            cells.matchRow({part->left(), y}, tile, std::span(row).subspan(part->left(), part->width()));
        return row;
    };
    if (lattice.tiling().shiftsLines())
        return regionOfSpans(floodCellByCell(from, lattice, cells.bounds(), rowAt));
    std::vector<QRect> spans;
    for (std::vector<Cell> seeds{from}; !seeds.empty();) {
        const Cell seed = seeds.back();
        seeds.pop_back();
        std::string& row = rowAt(seed.y());
        if (row[seed.x()] == closed)
            continue;
        const std::size_t left = row.rfind(closed, seed.x()) + 1;
        const std::size_t past = row.find(closed, seed.x());
        std::fill(&row[left], &row[past], closed);
        spans.emplace_back(static_cast<int>(left), seed.y(), static_cast<int>(past - left), 1);
        for (const int y : {seed.y() - 1, seed.y() + 1}) {
            if (y < 0 || y >= cells.size().height())
                continue;
            const std::string_view beside = std::string_view(rowAt(y)).substr(0, past);
            for (auto x = beside.find(open, left); x < past; x = beside.find(open, beside.find(closed, x)))
                seeds.emplace_back(static_cast<int>(x), y);
        }
    }
    return regionOfSpans(std::move(spans));
}

QRegion cellsLike(const Grid& cells, Cell like, const QRect& within)
{
    const TileId tile = cells.at(like).tile();
    return cells.bounds().contains(like)
               ? regionWhere(within & cells.bounds(), [&](Cell cell) { return cells.at(cell).tile() == tile; })
               : QRegion();
}

QRegion cellsWithin(const QPolygon& path, const Lattice& lattice)
{
    QSet<Cell> rim;
    QPolygon outline;
    for (qsizetype corner = 0; corner < path.size(); ++corner)
        for (const Cell cell : cellsBetween(path[corner], path[(corner + 1) % path.size()], lattice)) {
            rim.insert(cell);
            outline << cell;
        }
    return QRegion(outline, Qt::WindingFill) + regionOfCells({rim.begin(), rim.end()});
}

} // namespace tilestride
