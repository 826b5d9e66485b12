#pragma once

#include "core/model/project.h"

#include <set>

namespace tilestride {

/// Something that a level may have, and a format may lack. Whatever a format does not declare that it holds is named as
/// a loss, so each new field of the model needs a place here.
enum class Feature {
    TileNames,
    Art,
    Passage,
    Roles,
    Mechanics,
    TileProperties,
    TileExits,
    Transitions,
    RandomLooks,
    Poses,
    Alternates,
    MixedSheets,
    Start,
    Movement,
    Finish,
    Place,
    TileSize,
    Viewport,
    Background,
    RandomSeed,
    DrawOrder,
    Hero,
    LayerNames,
    LayerSettings,
    Groups,
    CellShape,
    LayerCells,
    Lists,
    FarReferences,
    Rules,
    Duties,
    Points,
    // The rest only serve editing. An export has no use for them, but a save in place would lose them.
    TileKeys,
    UnknownKeyRule,
    LayerLocks,
    EmptyTileLayers,
    EmptyObjectLayers,
    Choices,
    ObjectTypes,
    Sheets,
    WorldPosition,
    ExportTargets,
    Growing,
    Ranges,
    PrefabLinks,
    Folder,
    Template,
    TileTags,
    SpriteLinks,
    TerrainSets,
};

using Features = std::set<Feature>;

[[nodiscard]] constexpr bool onlyServesEditing(Feature feature)
{
    return feature >= Feature::TileKeys;
}

/// What the tiles of a level's legends have, and their art.
[[nodiscard]] Features featuresOfTiles(const Project& project, const Level& level);
/// All the others. Cells, flips, objects, images, doors and the properties of levels and layers are not features: the
/// formats that lack them say what they do with them.
[[nodiscard]] Features featuresOfLevel(const Project& project, const Level& level);

/// What a legend file beside a map holds.
[[nodiscard]] Features featuresOfLegendFiles();

/// For a list in a sentence: "tile names", "the start".
[[nodiscard]] QString nameOf(Feature feature);

} // namespace tilestride
