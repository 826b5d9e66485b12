#include "core/art/band.h"

#include <QPainter>
#include <cmath>
#include <numbers>

namespace tilestride {
namespace {

/// How far a ragged edge strays at a place along a side, from -1 to 1. It is level at both ends.
double strayAt(double along, int side)
{
    const double turn = along * 2 * std::numbers::pi;
    const double wave = 0.7 * std::sin(turn * 1.5 + side * 1.7) + 0.5 * std::sin(turn * 3 + side * 2.9);
    return std::clamp(wave, -1.0, 1.0) * std::min(1.0, std::max(0.0, std::min(along, 1 - along) - 0.07) * 7);
}

/// How deep a point lies in the band, in cells; negative outside it.
double depthAt(QPointF at, const Band& band, double width)
{
    const bool ragged = band.style.ragged;
    const auto fromSide = [&](int side, double distance, double along) {
        const double stray = ragged ? strayAt(along, side) * std::min(width * 0.5, 0.1) : 0;
        return band.border.edges & side ? width + stray - distance : -1;
    };
    const double across = std::max(fromSide(EdgeLeft, at.x(), at.y()), fromSide(EdgeRight, 1 - at.x(), at.y()));
    const double down = std::max(fromSide(EdgeUp, at.y(), at.x()), fromSide(EdgeDown, 1 - at.y(), at.x()));
    double depth = std::max(across, down);
    // Where two bands meet, the bay between them is rounded.
    if (const double bend = std::min(0.25, 0.5 - width); ragged && across > -bend && down > -bend)
        depth = std::hypot(bend + across, bend + down) - bend;
    for (const int corner : {CornerTopRight, CornerTopLeft, CornerBottomRight, CornerBottomLeft}) {
        const double x = sidesOf(corner) & EdgeRight ? 1 - at.x() : at.x();
        const double y = sidesOf(corner) & EdgeDown ? 1 - at.y() : at.y();
        if (band.border.corners & corner)
            depth = std::max(depth, width - (ragged ? std::cbrt(x * x * x + y * y * y) : std::max(x, y)));
    }
    return depth;
}

/// The same for a hexagon, from a pixel of its box.
double depthInHexagon(QPointF pixel, const Band& band, double width)
{
    const Lattice& cell = band.cell;
    const QTransform toCells = QTransform::fromScale(1.0 / cell.boxSize().width(), 1.0 / cell.boxSize().height());
    const QPointF at = toCells.map(pixel);
    double depth = -1;
    for (int number = 0; const Direction direction : cell.tiling().directions()) {
        if (!(band.border.edges >> number++ & 1))
            continue;
        const QLineF side = toCells.map(cell.sideOf({0, 0}, direction));
        const QPointF way = side.p2() - side.p1();
        const double along = QPointF::dotProduct(at - side.p1(), way) / std::max(1e-9, QPointF::dotProduct(way, way));
        const bool isOutside =
            along >= 0 && along <= 1 && way.x() * (at.y() - side.y1()) < way.y() * (at.x() - side.x1());
        const double distance = isOutside ? 0 : QLineF(at, side.pointAt(std::clamp(along, 0.0, 1.0))).length();
        const double stray = band.style.ragged ? strayAt(along, number) * std::min(width * 0.35, 0.06) : 0;
        depth = std::max(depth, width + stray - distance);
    }
    return depth;
}

/// How deep a pixel lies in the ground around a point of the dual grid. That ground covers the cells that have it, and
/// reaches `width` beyond them, so that nothing has to be drawn beneath.
double depthAboutPoint(QPointF at, const Band& band, double width)
{
    if (band.point == 15)
        return 1;
    const QPointF way = at - QPointF(0.5, 0.5);
    double depth = -1;
    for (int cell = 0; cell < 4; ++cell) {
        const double x = cell & 1 ? -way.x() : way.x();
        const double y = cell & 2 ? -way.y() : way.y();
        if (band.point >> cell & 1)
            depth = std::max(depth, width - std::hypot(std::max(x, 0.0), std::max(y, 0.0)));
    }
    if (!band.style.ragged || depth >= width)
        return depth >= width ? 1 : depth;
    return depth + (strayAt(at.x(), 1) + strayAt(at.y(), 2)) * std::min(width * 0.35, 0.07);
}

/// From a picture's middle to one of its cell's corners, in its pixels.
QPoint wayToCorner(int corner, const QTransform& toCell)
{
    const QTransform toPixels = toCell.inverted();
    const QPointF way = toPixels.map(QPointF(sidesOf(corner) & EdgeRight ? 1 : 0, sidesOf(corner) & EdgeDown ? 1 : 0)) -
                        toPixels.map(QPointF(0.5, 0.5));
    constexpr double slack = 0.25; // Half a pixel goes the same way at every corner.
    return {qFloor(way.x() + 0.5 + slack), qFloor(way.y() + 0.5 + slack)};
}

/// The picture with its middle on each of those corners, as far as it then lies in the cell.
QImage movedToCorners(const QImage& picture, int corners, const QTransform& toCell)
{
    QImage moved(picture.size(), QImage::Format_ARGB32_Premultiplied);
    moved.fill(0);
    QPainter painter(&moved);
    for (int corner = 1; corner <= corners; corner *= 2)
        if (corners & corner)
            painter.drawImage(wayToCorner(corner, toCell), picture);
    painter.end();
    forEachCell(moved.rect(), [&](QPoint pixel) {
        if (!QRectF(-0.001, -0.001, 1.002, 1.002).contains(toCell.map(pixel + QPointF(0.5, 0.5))))
            moved.setPixel(pixel, 0);
    });
    return moved;
}

} // namespace

QImage cutBand(const QImage& cell, const Band& band, const QRect& area)
{
    if (cell.isNull())
        return {};
    const bool isSquare = band.cell.isSquare();
    const QTransform toBox = QTransform::fromTranslate(area.x(), area.y())
                                 .scale(double(area.width()) / cell.width(), double(area.height()) / cell.height());
    const QTransform toCell = isSquare ? QTransform::fromScale(1.0 / cell.width(), 1.0 / cell.height())
                                       : toBox * band.cell.fromAxial().inverted();
    const double side = isSquare ? std::min(cell.width(), cell.height())
                                 : std::min(band.cell.boxSize().width(), band.cell.boxSize().height()) / toBox.m11();
    const bool quarter = band.style.width * 2 == BandStyle::cellSide;
    const double width =
        quarter ? 0.5001 : std::max(1.0, std::round(band.style.width * side / BandStyle::cellSide)) / side;
    const double rimWidth = std::max(1.0, std::round(width * side / 3)) / side;
    if (band.quarter && !band.point)
        return movedToCorners(cell, band.quarter, toCell);
    QImage cut = band.point ? movedToCorners(cell, 15, toCell) : cell;
    forEachCell(cell.rect(), [&](QPoint pixel) {
        const QPointF middle = pixel + QPointF(0.5, 0.5);
        const double depth = band.point ? depthAboutPoint(toCell.map(middle), band, std::min(width, 0.4))
                             : band.cell.tiling().isHexagonal() ? depthInHexagon(toBox.map(middle), band, width)
                                                                : depthAt(toCell.map(middle), band, width);
        if (depth <= 0)
            cut.setPixel(pixel, 0);
        else if (band.style.rim && depth <= rimWidth && (isSquare || qAlpha(cut.pixel(pixel)) > 0))
            cut.setPixel(pixel, qPremultiply(*band.style.rim));
    });
    return band.quarter ? movedToCorners(cut, band.quarter, toCell) : cut;
}

} // namespace tilestride
