#pragma once

#include "core/formats/tiled/new_tilesets.h"
#include "core/formats/tiled/objects.h"

namespace tilestride::tiled {

/// The gids of a level's cells and sprite objects.
struct Numbering {
    std::vector<GidRows> layers;              ///< For each tile layer, bottom first. Null if it is empty.
    QHash<const MapObject*, quint32> objects; ///< Without flips.
    std::vector<TerrainSet> terrainSets;      ///< With gids for tiles.
};

/// A tile that still looks as it does in the tileset that it came from keeps its gid. Every other way in which a cell
/// is drawn becomes a tile of a new tileset. Both get the name, passage, role and properties of the level's tile.
[[nodiscard]] Result<Numbering> numberTiles(Writing& writing, const LookResolver& looks, Tilesets& tilesets,
                                            ObjectCodec& objects, PropertySpeller& speller);

} // namespace tilestride::tiled
