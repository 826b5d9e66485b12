#pragma once

#include "core/formats/tiled/tilesets.h"
#include "core/model/project.h"

namespace tilestride::tiled {

/// Between the terrain sets of a legend and those of a map's tilesets.

/// Gives a legend the sets of the tilesets that its tiles came from, unless it has taken them before.
void takeTerrainSets(Legend& legend, const Tilesets& tilesets);
/// The same for a level of a project that was saved before terrain sets were understood.
void takeTerrainSetsFromLayout(const Level& level, Project& project);
/// Puts each set, whose tiles are gids, into the tileset that has its tiles.
void giveTerrainSets(Tilesets& tilesets, const std::vector<TerrainSet>& sets, Problems& losses);

} // namespace tilestride::tiled
