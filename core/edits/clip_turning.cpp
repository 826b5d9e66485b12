#include "core/edits/clip_turning.h"

namespace tilestride {
namespace {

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

} // namespace tilestride
