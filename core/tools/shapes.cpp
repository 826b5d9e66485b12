#include "core/tools/shapes.h"

#include "core/base/regions.h"

#include <cmath>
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
    const auto tile = static_cast<quint32>(cells.at(from).tile().value);
    // For each row that has been reached, which of its cells are still to be flooded. Strings are searched quickly.
    constexpr char open = 1;
    constexpr char closed = 0;
    std::vector<std::string> rows(cells.size().height());
    std::vector<CellContent> content(cells.size().width());
    const auto rowAt = [&](int y) -> std::string& {
        std::string& row = rows[y];
        if (!row.empty())
            return row;
        row.assign(content.size() + 1, closed);
        cells.readRow(y, content);
        for (const auto* part = std::ranges::lower_bound(allowed, y, {}, &QRect::bottom);
             part != allowed.end() && part->top() <= y; ++part)
            std::transform(
                content.begin() + part->left(), content.begin() + part->right() + 1, row.begin() + part->left(),
                [&](CellContent cell) { return static_cast<quint32>(cell.tile().value) == tile ? open : closed; });
        return row;
    };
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

} // namespace tilestride
