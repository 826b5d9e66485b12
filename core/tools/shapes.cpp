#include "core/tools/shapes.h"

#include "core/base/regions.h"

#include <cmath>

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

QRegion outlineOf(const QRegion& filled, int thickness)
{
    QRegion inside = filled;
    for (int step = 0; step < thickness; ++step)
        inside &=
            inside.translated(1, 0) & inside.translated(-1, 0) & inside.translated(0, 1) & inside.translated(0, -1);
    return filled - inside;
}

} // namespace

std::vector<Cell> cellsBetween(Cell from, Cell to)
{
    const QPoint way = to - from;
    const int steps = std::max(qAbs(way.x()), qAbs(way.y()));
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step)
        cells.push_back(from + (QPointF(way) * step / steps).toPoint());
    return cells;
}

QRect footprint(Cell centre, QSize size)
{
    return {centre - Cell((size.width() - 1) / 2, (size.height() - 1) / 2), size};
}

QRegion shapeBetween(Shape shape, Cell from, Cell to, int thickness)
{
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
    return shape == Shape::Rectangle || shape == Shape::Ellipse ? outlineOf(filled, thickness) : filled;
}

Cell constrained(Shape shape, Cell from, Cell to)
{
    const QPoint way = to - from;
    if (shape == Shape::Line && qAbs(way.x()) > 2 * qAbs(way.y()))
        return {to.x(), from.y()};
    if (shape == Shape::Line && qAbs(way.y()) > 2 * qAbs(way.x()))
        return {from.x(), to.y()};
    const int side = std::max(qAbs(way.x()), qAbs(way.y()));
    return from + QPoint(way.x() < 0 ? -side : side, way.y() < 0 ? -side : side);
}

QRegion floodFrom(const Grid& cells, Cell from, const QRegion& within)
{
    const QRegion allowed = within & cells.bounds();
    if (!allowed.contains(from))
        return {};
    const QRect box = allowed.boundingRect();
    std::vector<bool> closed(areaOf(box.size()));
    const auto place = [&](Cell cell) { return indexOf(cell - box.topLeft(), box.size()); };
    const auto close = [&](const QRect& area) {
        for (int y = area.top(); y <= area.bottom(); ++y)
            std::fill_n(closed.begin() + static_cast<std::ptrdiff_t>(place({area.left(), y})), area.width(), true);
    };
    for (const QRect& outside : QRegion(box) - allowed)
        close(outside);
    const TileId tile = cells.at(from).tile();
    const auto isOpen = [&](Cell cell) {
        return box.contains(cell) && !closed[place(cell)] && cells.at(cell).tile() == tile;
    };

    std::vector<QRect> spans;
    for (std::vector<Cell> seeds{from}; !seeds.empty();) {
        const Cell seed = seeds.back();
        seeds.pop_back();
        if (!isOpen(seed))
            continue;
        QRect span = rectOf(seed);
        while (isOpen(span.topLeft() - Cell(1, 0)))
            span.setLeft(span.left() - 1);
        while (isOpen(span.topRight() + Cell(1, 0)))
            span.setRight(span.right() + 1);
        close(spans.emplace_back(span));
        for (const int y : {seed.y() - 1, seed.y() + 1}) {
            bool inRun = false;
            for (int x = span.left(); x <= span.right(); ++x)
                if (!std::exchange(inRun, isOpen({x, y})) && inRun)
                    seeds.emplace_back(x, y);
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

} // namespace tilestride
