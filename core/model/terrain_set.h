#pragma once

#include "core/base/geometry.h"
#include "core/model/cell_content.h"
#include "core/runtime/tiling.h"
#include <QMap>
#include <QRgb>
#include <QString>

namespace tilestride {

/// Which places of a tile tell its terrains.
enum class TerrainKind { Corner, Edge, Mixed };
inline constexpr std::array terrainKindNames{"corner", "edge", "mixed"};

struct Terrain {
    QString name;
    QRgb color = 0xffff0000;
    double probability = 1; ///< Multiplies a tile's, once for each place that has the terrain.
    TileId icon;

    bool operator==(const Terrain&) const = default;
};

/// From a tile's middle, in half cells and in axial coordinates: its top edge, and then clockwise.
inline constexpr std::array<QPoint, 8> markPlaces{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
/// The terrain at each of those places, counted from 1. 0 is none.
using TerrainMarks = std::array<std::uint8_t, markPlaces.size()>;

inline constexpr TerrainMarks noMarks{};

[[nodiscard]] constexpr bool usesPlace(TerrainKind kind, std::size_t place)
{
    return kind == TerrainKind::Mixed || (kind == TerrainKind::Corner) == (place % 2 == 1);
}

struct TerrainTile {
    TerrainMarks marks{};
    double probability = 1; ///< With 0 it is recognised, and never painted.

    bool operator==(const TerrainTile&) const = default;
};

/// How the brush may turn a tile over to get the marks that it needs.
struct TerrainFlips {
    bool across = false;
    bool down = false;
    bool rotates = false;
    bool prefersUpright = false;

    bool operator==(const TerrainFlips&) const = default;
};

/// Tiles that fit together by their corners and edges. The terrain brush chooses among them, and the cells store its
/// choice. Tiled calls it a Wang set.
struct TerrainSet {
    TerrainSetId id;
    QString name;
    TerrainKind kind = TerrainKind::Corner;
    std::vector<Terrain> terrains;
    QMap<TileId, TerrainTile> tiles;
    TerrainFlips flips;

    bool operator==(const TerrainSet&) const = default;
};

/// A way in axial coordinates, as it lies once the picture has been flipped.
[[nodiscard]] QPoint flippedWay(QPoint way, unsigned flips, const Tiling& tiling);
[[nodiscard]] TerrainMarks flippedMarks(const TerrainMarks& marks, unsigned flips, const Tiling& tiling);
/// A colour that tells the terrain at a position from those before it.
[[nodiscard]] QRgb terrainColorAt(std::size_t position);
/// With other tiles for its own. Those for which it is given none are left out.
[[nodiscard]] TerrainSet withOtherTiles(TerrainSet set, const std::function<TileId(TileId)>& other);

} // namespace tilestride
