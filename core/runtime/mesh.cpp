#include "mesh.h"

namespace tilestride {

Point strideOf(const Tiling& tiling, Direction direction)
{
    const Point way = offsetOf(direction);
    if (!isDiagonal(direction))
        return way * unitsPerCell;
    constexpr int half = unitsPerCell / 2;
    const int betweenLines = tiling.isHexagonal() ? unitsPerCell * 3 / 4 : half;
    return tiling.byColumns ? Point{way.x * betweenLines, way.y * half} : Point{way.x * half, way.y * betweenLines};
}

Mesh::Mesh(const Tiling& tiling, Point tileSize, Point size)
    : m_tiling(tiling), m_size(size), m_box(tileSize), m_pitch(tiling.isSquare() ? tileSize * 2 : tileSize)
{
    if (!tiling.shiftsLines())
        return;
    m_pitch = m_box = {std::max(2, tileSize.x / 2 * 2), std::max(2, tileSize.y / 2 * 2)};
    int& betweenLines = tiling.byColumns ? m_pitch.x : m_pitch.y;
    const int side = std::clamp(tiling.side, 0, betweenLines);
    m_slant = (betweenLines - side) / 2;
    betweenLines = 2 * (m_slant + side);
}

Point Mesh::sizeInPixels() const
{
    if (m_tiling.isSquare())
        return {m_size.x * m_box.x, m_size.y * m_box.y};
    if (!m_tiling.shiftsLines())
        return {(m_size.x + m_size.y) * m_box.x / 2, (m_size.x + m_size.y) * m_box.y / 2};
    if (m_tiling.byColumns)
        return {m_size.x * m_pitch.x / 2 + m_slant, m_size.y * m_box.y + (m_size.x > 1 ? m_box.y / 2 : 0)};
    return {m_size.x * m_box.x + (m_size.y > 1 ? m_box.x / 2 : 0), m_size.y * m_pitch.y / 2 + m_slant};
}

Point Mesh::doubledOrigin() const
{
    if (m_tiling.shape == CellShape::Isometric)
        return {(m_size.y - 1) * m_box.x, 0};
    if (!m_tiling.isShifted({}))
        return {};
    return m_tiling.byColumns ? Point{0, m_box.y} : Point{m_box.x, 0};
}

Point Mesh::cornerOf(Point cell) const
{
    const Point axial = m_tiling.axialOf(cell);
    const Point steps = m_tiling.isSquare() ? cell : Point{axial.x - axial.y, axial.x + axial.y};
    const auto along = [](int origin, std::int64_t count, int pitch) {
        constexpr std::int64_t farthest = 1 << 29;
        return static_cast<int>(std::clamp(floorDiv<std::int64_t>(origin + count * pitch, 2), -farthest, farthest));
    };
    return {along(doubledOrigin().x, steps.x, m_pitch.x), along(doubledOrigin().y, steps.y, m_pitch.y)};
}

Point Mesh::pixelOf(Point position) const
{
    const Point cell = cellUnder(position);
    const Point offset = position - middleOf(cell);
    const Point stride =
        m_tiling.isSquare() ? Point{unitsPerCell, unitsPerCell} : strideOf(m_tiling, Direction::DownRight);
    return cornerOf(cell) + Point{floorDiv(m_box.x * stride.x + offset.x * m_pitch.x, 2 * stride.x),
                                  floorDiv(m_box.y * stride.y + offset.y * m_pitch.y, 2 * stride.y)};
}

std::optional<Point> Mesh::firstCellOf(const Mesh& other, Point corner) const
{
    if (m_tiling.isSquare() || !m_tiling.isLike(other.m_tiling) || m_box != other.m_box)
        return std::nullopt;
    // With an odd tile size, every other cell lies half a pixel off.
    const Point first = corner + other.cornerOf({});
    const auto nearest = [](std::int64_t pixel, int origin, int pitch) {
        return static_cast<int>(floorDiv<std::int64_t>(2 * pixel - origin + pitch / 2, pitch));
    };
    const Point steps{nearest(first.x, doubledOrigin().x, m_pitch.x), nearest(first.y, doubledOrigin().y, m_pitch.y)};
    const Point cell = m_tiling.cellOf({(steps.x + steps.y) / 2, (steps.y - steps.x) / 2});
    return cornerOf(cell) == first ? std::optional(cell) : std::nullopt;
}

bool adjoin(const Mesh& one, const Mesh& other, Point corner)
{
    if (one.tiling().isSquare() && other.tiling().isSquare())
        return true;
    const std::optional<Point> first = one.firstCellOf(other, corner);
    return first && Box{*first, other.size()}.touches({{}, one.size()});
}

} // namespace tilestride
