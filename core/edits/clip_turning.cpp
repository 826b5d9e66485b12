#include "core/edits/clip_turning.h"

#include <cmath>

namespace tilestride {
namespace {

bool isMirror(Turn turn)
{
    return turn == Turn::FlipHorizontal || turn == Turn::FlipVertical;
}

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

/// What a turn does to axial coordinates.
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

/// About its position. `onScreen` is what the turn does to the level's pixels.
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

QVarLengthArray<Turn, 2> mirrorsOf(unsigned flips)
{
    QVarLengthArray<Turn, 2> turns;
    if (flips & FlipHorizontal)
        turns << Turn::FlipHorizontal;
    if (flips & FlipVertical)
        turns << Turn::FlipVertical;
    return turns;
}

class ClipTurner {
public:
    ClipTurner(const Clip& clip, Turn turn)
        : m_clip(clip), m_turn(turn), m_before(clip.lattice()), m_axial(axialTurn(turn, m_before.tiling()))
    {
        // Unless columns and rows turn into columns and rows, empty corners would make it larger with each turn.
        const auto note = [&](Cell cell) { m_bounds |= rectOf(turnedCell(cell)); };
        forEachCell(m_before.bounds(), [&](Cell cell) {
            if (!m_before.tiling().shiftsLines() ||
                std::ranges::any_of(clip.stamp.planes,
                                    [&](const StampPlane& plane) { return bool(plane.cells.at(cell)); }))
                note(cell);
        });
        for (const Door& door : clip.things.doors)
            forEachCell(door.area, note);
        for (const LayerObject& each :
             m_before.tiling().shiftsLines() ? std::span(clip.things.objects) : std::span<const LayerObject>())
            note(each.object.cell(m_before));
    }

    [[nodiscard]] Clip result() const
    {
        Clip clip = m_clip;
        const Lattice after = m_before.partOf(m_bounds);
        clip.stamp.tiling = after.tiling();
        for (StampPlane& plane : clip.stamp.planes) {
            const Grid cells = std::exchange(plane.cells, Grid(after.size()));
            forEachCell(cells.bounds(), [&](Cell cell) {
                if (const CellContent content = cells.at(cell))
                    plane.cells.set(inResult(cell),
                                    CellContent(content.tile(), turnedFlips(content.flips(), m_turn, after.tiling())));
            });
        }
        for (Door& door : clip.things.doors) {
            QRect area;
            forEachCell(door.area, [&](Cell cell) { area |= rectOf(inResult(cell)); });
            door.area = area;
        }
        for (LayerObject& each : clip.things.objects)
            turnObject(each.object);
        return clip;
    }

private:
    [[nodiscard]] Cell turnedCell(Cell cell) const { return m_before.cellOf(m_axial.map(m_before.axialOf(cell))); }
    [[nodiscard]] Cell inResult(Cell cell) const { return turnedCell(cell) - m_bounds.topLeft(); }

    void turnObject(MapObject& object) const
    {
        const QTransform toPixels = m_before.fromAxial().translate(0.5, 0.5);
        const QTransform whole = toPixels.inverted() * m_axial * toPixels;
        const QPointF to = whole.map(object.footing(m_before)) - m_before.cornerOfPart(m_bounds);
        turnInPlace(object, m_turn, m_before.tiling(),
                    m_before.isSquare() ? m_axial
                                        : QTransform(whole.m11(), whole.m12(), whole.m21(), whole.m22(), 0, 0));
        object.position += to - object.footing(m_before);
    }

    const Clip& m_clip;
    Turn m_turn;
    Lattice m_before;
    QTransform m_axial;
    QRect m_bounds; ///< Of the result, among the cells as they were.
};

} // namespace

Clip turned(Clip clip, Turn turn, const Tiling& tiling)
{
    if (!clip.stamp.tiling.isLike(tiling) && clip.things.isEmpty())
        clip.stamp.tiling = tiling;
    return clip.isEmpty() ? clip : ClipTurner(clip, turn).result();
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
