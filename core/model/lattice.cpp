#include "core/model/lattice.h"

#include "core/base/regions.h"

#include <cmath>

namespace tilestride {
namespace {

int wholeCells(double cells)
{
    constexpr double farthest = 1 << 28;
    return static_cast<int>(std::floor(std::clamp(cells, -farthest, farthest)));
}

/// Shifted columns are worked out as shifted rows, with x and y swapped.
struct ShiftedRows {
    explicit ShiftedRows(const Mesh& mesh)
        : swaps(mesh.tiling().byColumns), width(swaps ? mesh.boxSize().y : mesh.boxSize().x),
          step((swaps ? mesh.pitch().x : mesh.pitch().y) / 2), slant(mesh.slant())
    {
    }

    template <typename AnyPoint>
    [[nodiscard]] AnyPoint turned(AnyPoint point) const
    {
        return swaps ? point.transposed() : point;
    }

    /// Of a cell's box, clockwise from the top.
    [[nodiscard]] QPointF vertex(int number) const
    {
        const std::array<QPoint, 6> vertices{
            {{width / 2, 0}, {width, slant}, {width, step}, {width / 2, step + slant}, {0, step}, {0, slant}}};
        return turned(vertices.at(number % vertices.size()));
    }

    bool swaps;
    int width;
    int step;
    int slant;
};

} // namespace

Cell Lattice::cellAt(QPointF pixel) const
{
    if (isSquare())
        return {wholeCells(pixel.x() / boxSize().width()), wholeCells(pixel.y() / boxSize().height())};
    if (!tiling().shiftsLines()) {
        const double across = pixel.x() / boxSize().width() - size().height() / 2.0;
        const double down = pixel.y() / boxSize().height();
        return {wholeCells(down + across), wholeCells(down - across)};
    }
    const ShiftedRows rows(m_mesh);
    const QPointF at = rows.turned(pixel);
    const auto alongRow = [&](int row) { return at.x() / rows.width - (tiling().isShifted({row, row}) ? 0.5 : 0); };
    int row = wholeCells(at.y() / rows.step);
    const double fromMiddle = std::abs(2 * (alongRow(row) - std::floor(alongRow(row))) - 1);
    if (at.y() - double(row) * rows.step < fromMiddle * rows.slant)
        --row;
    return rows.turned(Cell(wholeCells(alongRow(row)), row));
}

QRect Lattice::pixelsOf(const QRect& cells) const
{
    if (cells.isEmpty())
        return {};
    QRect pixels;
    // The second line may stand out further than the first.
    const Cell second(std::min(cells.left() + 1, cells.right()), std::min(cells.top() + 1, cells.bottom()));
    for (const int x : {cells.left(), second.x(), cells.right()})
        for (const int y : {cells.top(), second.y(), cells.bottom()})
            pixels |= boxOf({x, y});
    return pixels;
}

QRect Lattice::cellsOver(const QRectF& pixels) const
{
    const QRectF over = fromColumnsAndRows().inverted().mapRect(pixels);
    const int spare = tiling().shiftsLines() ? 1 : 0;
    return {Cell(wholeCells(over.left()) - spare, wholeCells(over.top()) - spare),
            Cell(-wholeCells(-over.right()) - 1 + spare, -wholeCells(-over.bottom()) - 1 + spare)};
}

QPolygonF Lattice::outlineOf(const QRect& cells) const
{
    if (!tiling().shiftsLines())
        return fromAxial().map(QPolygonF(QRectF(cells)));
    const ShiftedRows rows(m_mesh);
    const QRect area(rows.turned(cells.topLeft()), rows.turned(cells.bottomRight()));
    QPolygonF outline;
    const auto add = [&](int x, int y, int vertex) {
        for (const int number : {vertex, vertex + 1})
            outline << boxOf(rows.turned(Cell(x, y))).topLeft() + rows.vertex(number);
    };
    for (int x = area.left(); x <= area.right(); ++x)
        add(x, area.top(), 5);
    for (int y = area.top(); y <= area.bottom(); ++y)
        add(area.right(), y, 1);
    for (int x = area.right(); x >= area.left(); --x)
        add(x, area.bottom(), 2);
    for (int y = area.bottom(); y >= area.top(); --y)
        add(area.left(), y, 4);
    return outline;
}

QLineF Lattice::sideOf(Cell cell, Direction direction) const
{
    if (!tiling().shiftsLines()) {
        const QPointF out = QPointF(toQt(tiling().axialStep(direction))) / 2;
        const QPointF middle = cell + QPointF(0.5, 0.5) + out;
        const QPointF along(-out.y(), out.x());
        return fromAxial().map(QLineF(middle - along, middle + along));
    }
    const ShiftedRows rows(m_mesh);
    const QPoint way = rows.turned(toQt(offsetOf(direction)));
    const int first = way.x() > 0 ? 1 + way.y() : 4 - way.y();
    const QLineF side = rows.swaps ? QLineF(rows.vertex(first + 1), rows.vertex(first))
                                   : QLineF(rows.vertex(first), rows.vertex(first + 1));
    return side.translated(boxOf(cell).topLeft());
}

template <typename Visit>
void Lattice::forEachOpenSide(const QRegion& region, const Visit& visit) const
{
    // The cells of all shifted lines have their neighbours at the same offsets, and so have those of all others.
    for (const Cell model : tiling().shiftsLines() ? QList<Cell>{{0, 0}, {1, 1}} : QList<Cell>{{0, 0}})
        for (const Direction direction : tiling().directions())
            for (const QRect& rect : region - region.translated(model - neighbourOf(model, direction)))
                forEachCell(rect, [&](Cell cell) {
                    if (tiling().isShifted(plain(cell)) == tiling().isShifted(plain(model)))
                        visit(cell, direction);
                });
}

QList<QLineF> Lattice::edgesOf(const QRegion& region) const
{
    QList<QLineF> edges;
    if (tiling().shiftsLines())
        forEachOpenSide(region, [&](Cell cell, Direction direction) { edges << sideOf(cell, direction); });
    else
        for (const QTransform toPixels = fromAxial(); const QLine& edge : tilestride::edgesOf(region))
            edges << toPixels.map(QLineF(edge));
    return edges;
}

QRegion Lattice::rimOf(const QRegion& region) const
{
    if (!tiling().shiftsLines())
        return region - (region.translated(1, 0) & region.translated(-1, 0) & region.translated(0, 1) &
                         region.translated(0, -1));
    QSet<Cell> rim;
    forEachOpenSide(region, [&](Cell cell, Direction) { rim.insert(cell); });
    return regionOfCells({rim.begin(), rim.end()});
}

QTransform Lattice::fromAxial() const
{
    if (isSquare())
        return QTransform::fromScale(boxSize().width(), boxSize().height());
    const QPointF step = QPointF(toQt(m_mesh.pitch())) / 2;
    const QPointF top =
        tiling().shiftsLines() ? centreOf({0, 0}) - QPointF(0, step.y()) : QPointF(size().height() * step.x(), 0);
    return {step.x(), step.y(), -step.x(), step.y(), top.x(), top.y()};
}

QTransform Lattice::fromColumnsAndRows() const
{
    if (!tiling().shiftsLines())
        return fromAxial();
    const ShiftedRows rows(m_mesh);
    const QPointF scale = rows.turned(QPointF(rows.width, rows.step));
    const QPointF corner = rows.turned(QPointF(rows.width / 4.0, rows.slant / 2.0));
    return {scale.x(), 0, 0, scale.y(), corner.x(), corner.y()};
}

QVarLengthArray<Cell, 6> Lattice::neighboursOf(Cell cell) const
{
    QVarLengthArray<Cell, 6> neighbours;
    for (const Direction direction : tiling().directions())
        neighbours << neighbourOf(cell, direction);
    return neighbours;
}

QRegion Lattice::moved(const QRegion& region, QPoint way) const
{
    if (const Cell offset = moved(Cell(), way); moved(Cell(1, 1), way) == offset + Cell(1, 1))
        return region.translated(offset);
    std::vector<Cell> cells;
    for (const QRect& rect : region)
        forEachCell(rect, [&](Cell cell) { cells.push_back(moved(cell, way)); });
    return regionOfCells(std::move(cells));
}

QRect Lattice::stepsOver(const QRect& pixels) const
{
    const QRect corners = (pixels & boundsOf(sizeInPixels() + boxSize()))
                              .adjusted(-boxSize().width(), -boxSize().height(), 1, 1)
                              .translated(-boxOf({0, 0}).topLeft());
    const Point pitch = m_mesh.pitch();
    return {QPoint(ceilDiv(2 * corners.left(), pitch.x), ceilDiv(2 * corners.top(), pitch.y)),
            QPoint(floorDiv(2 * corners.right(), pitch.x), floorDiv(2 * corners.bottom(), pitch.y))};
}

} // namespace tilestride
