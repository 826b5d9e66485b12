#include "core/formats/tiled/chunks.h"

#include "core/base/geometry.h"

namespace tilestride::tiled {

std::vector<Chunk> cutIntoChunks(const Chunk& whole, const QList<QRect>& former, QSize size, bool marksCorners)
{
    const auto positionOf = [&](Cell cell) { return indexOf(cell - whole.area.topLeft(), whole.area.size()); };
    const auto placeOf = [&](Cell cell) {
        return Cell(floorDiv(cell.x(), size.width()), floorDiv(cell.y(), size.height()));
    };
    const auto areaAt = [&](Cell place) {
        return QRect(Cell(place.x() * size.width(), place.y() * size.height()), size) & whole.area;
    };
    std::vector<bool> covered(whole.gids.size());
    std::vector<Chunk> chunks;
    const auto add = [&](const QRect& area) {
        Chunk& chunk = chunks.emplace_back(Chunk{area, {}, whole.encoding});
        forEachCell(area, [&](Cell cell) {
            chunk.gids.push_back(whole.gids[positionOf(cell)]);
            covered[positionOf(cell)] = true;
        });
    };
    const auto isNeeded = [&](const QRect& area) {
        bool needed = false;
        forEachCell(area, [&](Cell cell) {
            const bool marks = marksCorners && (cell == whole.area.topLeft() || cell == whole.area.bottomRight());
            needed |= !covered[positionOf(cell)] && (marks || whole.gids[positionOf(cell)] != 0);
        });
        return needed;
    };
    for (const QRect& area : former) {
        // One that the level's edge had cut short grows with the level.
        const QRect usual = areaAt(placeOf(area.topLeft()));
        const bool grows = usual != area && usual.contains(area);
        if (area.intersects(whole.area))
            add(area & whole.area);
        if (grows && isNeeded(usual)) {
            chunks.pop_back();
            add(usual);
        }
    }
    forEachCell(QRect(placeOf(whole.area.topLeft()), placeOf(whole.area.bottomRight())), [&](Cell place) {
        if (isNeeded(areaAt(place)))
            add(areaAt(place));
    });
    return chunks;
}

} // namespace tilestride::tiled
