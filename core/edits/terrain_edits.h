#pragma once

#include "core/base/problem.h"
#include "core/edits/terrain_brush.h"
#include "core/model/project.h"

namespace tilestride {

[[nodiscard]] TerrainSet& editTerrainSet(Project& project, LegendId legend, TerrainSetId set);
/// It starts with one terrain, and gets a name that is free.
TerrainSetId addTerrainSet(Project& project, LegendId legend, TerrainKind kind);
/// The marks at places that the new kind does not use are dropped.
void setTerrainKind(TerrainSet& set, TerrainKind kind);
[[nodiscard]] int tilesThatLoseMarks(const TerrainSet& set, TerrainKind kind);
[[nodiscard]] Status addTerrain(TerrainSet& set);
/// Terrains are counted from 1 in these, as in the marks.
void removeTerrain(TerrainSet& set, int terrain);
/// 0 takes a mark away. A tile with none left is no longer in the set.
void markTile(Legend& legend, TerrainSetId set, TileId tile, std::size_t place, int terrain);
/// In every set that has the tile.
void setTileProbability(Legend& legend, TileId tile, double probability);
/// The tile that shows a terrain best. Null if none has it.
[[nodiscard]] TileId tileOfTerrain(const TerrainSet& set, int terrain);
/// By its name in any letter case, which may follow its set's and a slash.
[[nodiscard]] Result<TerrainChoice> terrainNamed(const Legend& legend, const QString& name);

} // namespace tilestride
