#include "core/formats/tiled/map_frame.h"

#include "core/base/limits.h"
#include "core/formats/tiled/map_file.h"

namespace tilestride::tiled {
namespace {

/// By CellShape.
constexpr std::array orientationNames{"orthogonal", "isometric", "staggered", "hexagonal"};

/// Going to the screen and back leaves noise in the last digits.
QPointF tidied(QPointF point)
{
    constexpr double fineness = 1e6;
    return {std::round(point.x() * fineness) / fineness + 0.0, std::round(point.y() * fineness) / fineness + 0.0};
}

} // namespace

MapFrame::MapFrame(const QJsonObject& root, const Level& level, Cell corner)
    : m_lattice(level.lattice()), m_corner(corner)
{
    // The height of an infinite isometric map still says where its first cell is.
    const int height =
        level.settings.grows ? std::clamp(root["height"].toInt(), 0, Fields::largest) : level.size.height();
    const Lattice ofMap(tiling(), level.settings.tileSize,
                        {1, isIsometric() ? std::min(height, limits::levelSide) : 1});
    m_cornerPixels = m_lattice.isSquare() ? QPointF(double(corner.x()) * level.settings.tileSize.width(),
                                                    double(corner.y()) * level.settings.tileSize.height())
                                          : QPointF(ofMap.cornerOfPart({corner, level.size}));
}

double MapFrame::ground() const
{
    return isIsometric() ? double(m_lattice.boxSize().width()) / m_lattice.boxSize().height() : 0;
}

QPointF MapFrame::toLevel(QPointF inMap) const
{
    return isIsometric() ? m_lattice.fromAxial().map(inMap / m_lattice.boxSize().height() - m_corner)
                         : inMap - m_cornerPixels;
}

QPointF MapFrame::toMap(QPointF inLevel) const
{
    if (!isIsometric())
        return inLevel + m_cornerPixels;
    return tidied((m_lattice.fromAxial().inverted().map(inLevel) + m_corner) * m_lattice.boxSize().height());
}

QRectF MapFrame::boxOf(const QRect& cells) const
{
    if (isIsometric()) {
        const double side = m_lattice.boxSize().height();
        return {QPointF(cells.topLeft() + m_corner) * side, QSizeF(cells.size()) * side};
    }
    // From the first cell's box on, so that one cell is just that.
    const QSizeF step = m_lattice.fromColumnsAndRows().mapRect(QRectF(0, 0, 1, 1)).size();
    const QSizeF further((cells.width() - 1) * step.width(), (cells.height() - 1) * step.height());
    return {toMap(m_lattice.boxOf(cells.topLeft()).topLeft()), m_lattice.boxSize() + further};
}

std::optional<QRect> MapFrame::cellsOf(const QRectF& box) const
{
    const QRectF first = boxOf({0, 0, 1, 1});
    const QSizeF step = boxOf({0, 0, 2, 2}).size() - first.size();
    const QRectF cells((box.x() - first.x()) / step.width(), (box.y() - first.y()) / step.height(),
                       box.width() / step.width(), box.height() / step.height());
    if (std::max({std::abs(cells.x()), std::abs(cells.y()), std::abs(cells.width()), std::abs(cells.height())}) >
        limits::levelSide)
        return std::nullopt;
    QRect area(QPoint(qRound(cells.left()), qRound(cells.top())),
               QPoint(qRound(cells.right()) - 1, qRound(cells.bottom()) - 1));
    if (m_lattice.tiling().shiftsLines()) {
        const QSizeF further = box.size() - first.size();
        area = {cellAt(box.topLeft() + QPointF(first.width(), first.height()) / 2),
                QSize(1 + qRound(further.width() / step.width()), 1 + qRound(further.height() / step.height()))};
    }
    return area.isEmpty() || (areaOf(area.size()) == 1 && m_lattice.tiling().shiftsLines())
               ? rectOf(cellAt(box.center()))
               : area;
}

Tiling readOrientation(Fields& map)
{
    Tiling tiling{map.choice<CellShape>("orientation", orientationNames)};
    if (tiling.shiftsLines()) {
        tiling.byColumns = map.choice<bool>("staggeraxis", shiftAxisNames);
        tiling.shiftsEven = map.choice<bool>("staggerindex", shiftedLineNames);
    }
    if (tiling.isHexagonal())
        tiling.side = map.integer("hexsidelength", 0, 0, limits::tileSide);
    return tiling;
}

void writeOrientation(QJsonObject& root, const Tiling& tiling)
{
    root["orientation"] = orientationNames.at(static_cast<int>(tiling.shape));
    if (tiling.shiftsLines()) {
        root["staggeraxis"] = shiftAxisNames.at(tiling.byColumns ? 1 : 0);
        root["staggerindex"] = shiftedLineNames.at(tiling.shiftsEven ? 1 : 0);
    }
    if (tiling.isHexagonal())
        root["hexsidelength"] = tiling.side;
}

} // namespace tilestride::tiled
