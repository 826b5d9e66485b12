#include "core/art/band.h"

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

} // namespace

QImage cutBand(const QImage& cell, const Band& band)
{
    if (cell.isNull())
        return {};
    const double side = std::min(cell.width(), cell.height());
    const bool quarter = band.style.width * 2 == BandStyle::cellSide;
    const double width =
        quarter ? 0.5001 : std::max(1.0, std::round(band.style.width * side / BandStyle::cellSide)) / side;
    const double rimWidth = std::max(1.0, std::round(width * side / 3)) / side;
    QImage cut = cell;
    forEachCell(cell.rect(), [&](QPoint pixel) {
        const double depth =
            depthAt({(pixel.x() + 0.5) / cell.width(), (pixel.y() + 0.5) / cell.height()}, band, width);
        if (depth <= 0)
            cut.setPixel(pixel, 0);
        else if (band.style.rim && depth <= rimWidth)
            cut.setPixel(pixel, qPremultiply(*band.style.rim));
    });
    return cut;
}

} // namespace tilestride
