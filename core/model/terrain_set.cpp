#include "core/model/terrain_set.h"

#include <QColor>

namespace tilestride {

QPoint flippedWay(QPoint way, unsigned flips, const Tiling& tiling)
{
    QPoint seen = tiling.isSquare() ? way : QPoint(way.x() - way.y(), way.x() + way.y());
    if (flips & FlipDiagonal)
        seen = seen.transposed();
    seen = {flips & FlipHorizontal ? -seen.x() : seen.x(), flips & FlipVertical ? -seen.y() : seen.y()};
    return tiling.isSquare() ? seen : QPoint((seen.y() + seen.x()) / 2, (seen.y() - seen.x()) / 2);
}

TerrainMarks flippedMarks(const TerrainMarks& marks, unsigned flips, const Tiling& tiling)
{
    TerrainMarks flipped{};
    for (std::size_t place = 0; place < marks.size(); ++place)
        flipped.at(std::ranges::find(markPlaces, flippedWay(markPlaces.at(place), flips, tiling)) -
                   markPlaces.begin()) = marks.at(place);
    return flipped;
}

QRgb terrainColorAt(std::size_t position)
{
    constexpr std::size_t goldenAngle = 137;
    return QColor::fromHsv(static_cast<int>(position * goldenAngle % 360), 220, 255).rgba();
}

TerrainSet withOtherTiles(TerrainSet set, const std::function<TileId(TileId)>& other)
{
    const QMap<TileId, TerrainTile> former = std::exchange(set.tiles, {});
    for (const auto& [tile, marked] : former.asKeyValueRange())
        set.tiles[other(tile)] = marked;
    set.tiles.remove({});
    for (Terrain& terrain : set.terrains)
        terrain.icon = terrain.icon ? other(terrain.icon) : TileId();
    return set;
}

} // namespace tilestride
