#pragma once

#include "core/model/terrain_set.h"
#include <QJsonObject>

namespace tilestride::tiled {

/// Those of one tileset. By default, any that a tileset on its own can have.
struct GidRange {
    quint32 first = 1;
    int count = 1 << 27;
};

/// The terrain sets of a tileset's record, in any of the three forms that Tiled has had. A tile's id is its gid.
[[nodiscard]] std::vector<TerrainSet> terrainSetsIn(const QJsonObject& tileset, GidRange gids);
/// The record with these sets instead. If it has them already, it is as it was. Old terrains stay so while they can.
[[nodiscard]] QJsonObject withTerrainSets(QJsonObject tileset, GidRange gids, std::vector<TerrainSet> sets);

} // namespace tilestride::tiled
