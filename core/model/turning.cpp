#include "core/model/turning.h"

#include <cmath>

namespace tilestride {
namespace {

bool isMirror(Turn turn)
{
    return turn == Turn::FlipHorizontal || turn == Turn::FlipVertical;
}

QVarLengthArray<Turn, 2> mirrorsOf(unsigned flips)
{
    QVarLengthArray<Turn, 2> turns;
    if (flips & FlipHorizontal)
        turns << Turn::FlipHorizontal;
    if (flips & FlipVertical)
        turns << Turn::FlipVertical;
    return turns;
}

} // namespace

unsigned turnedFlips(unsigned flips, Turn turn, const Tiling& tiling)
{
    constexpr unsigned halfTurn = FlipHorizontal | FlipVertical;
    int sixths = (flips & Turn60 ? 1 : 0) + (flips & Turn120 ? 2 : 0);
    flips &= squareFlips;
    if (isMirror(turn)) {
        flips ^= turn == Turn::FlipHorizontal ? FlipHorizontal : FlipVertical;
        sixths = -sixths;
    } else if (tiling.isHexagonal()) {
        sixths += turn == Turn::RotateRight ? 1 : -1;
    } else if (tiling.isSquare()) {
        // A rotation is a swap of the axes, which also swaps the flips so far, and then a flip.
        flips = (~flips & FlipDiagonal) | (flips & FlipHorizontal ? FlipVertical : 0U) |
                (flips & FlipVertical ? FlipHorizontal : 0U);
        flips ^= turn == Turn::RotateRight ? FlipHorizontal : FlipVertical;
    }
    sixths = (sixths + 6) % 6;
    return (flips ^ (sixths >= 3 ? halfTurn : 0U)) | (sixths % 3 == 1 ? Turn60 : 0U) | (sixths % 3 == 2 ? Turn120 : 0U);
}

QTransform axialTurn(Turn turn, const Tiling& tiling)
{
    if (turn == Turn::FlipHorizontal)
        return tiling.isSquare() ? QTransform(-1, 0, 0, 1, 0, 0) : QTransform(0, 1, 1, 0, 0, 0);
    if (turn == Turn::FlipVertical)
        return tiling.isSquare() ? QTransform(1, 0, 0, -1, 0, 0) : QTransform(0, -1, -1, 0, 0, 0);
    const QTransform right = !tiling.isHexagonal() ? QTransform(0, 1, -1, 0, 0, 0)
                             : tiling.byColumns    ? QTransform(1, 1, -1, 0, 0, 0)
                                                   : QTransform(0, 1, -1, 1, 0, 0);
    return turn == Turn::RotateRight ? right : right.inverted();
}

void turnInPlace(MapObject& object, Turn turn, const Tiling& tiling, const QTransform& onScreen)
{
    if (object.shape == ObjectShape::Point)
        return;
    if (!tiling.isSquare() && !object.points.isEmpty()) {
        const QPolygonF ways = object.toLevel().map(object.points).translated(-object.position);
        object.points = object.toLevel().inverted().map(onScreen.map(ways).translated(object.position));
    } else if (object.ground > 0) {
        object.size.transpose();
    } else if (isMirror(turn)) {
        object.points = onScreen.map(object.points);
        object.flips = object.sprite ? turnedFlips(object.flips, turn, {}) : object.flips;
        object.rotation = 0 - object.rotation;
    } else if (tiling.isSquare() || (tiling.isHexagonal() && !object.sprite)) {
        const int angle = tiling.isSquare() ? 90 : 60;
        object.rotation = std::remainder(object.rotation + (turn == Turn::RotateRight ? angle : -angle), 360);
    }
}

QPoint mirroredWay(QPoint axial, unsigned flips, const Tiling& tiling)
{
    for (const Turn turn : mirrorsOf(flips))
        axial = axialTurn(turn, tiling).map(axial);
    return axial;
}

CellContent mirrored(CellContent content, unsigned flips)
{
    for (const Turn turn : mirrorsOf(flips))
        content = CellContent(content.tile(), turnedFlips(content.flips(), turn, {}));
    return content;
}

MapObject mirrored(MapObject object, unsigned flips, const Lattice& lattice, QPointF about)
{
    for (const Turn turn : mirrorsOf(flips)) {
        const QTransform onScreen = axialTurn(turn, {});
        const QPointF to = about + onScreen.map(object.footing(lattice) - about);
        turnInPlace(object, turn, lattice.tiling(), onScreen);
        object.position += to - object.footing(lattice);
    }
    return object;
}

} // namespace tilestride
