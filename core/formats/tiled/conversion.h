#pragma once

#include "core/formats/legend/legend_file.h"
#include "core/formats/map_format.h"
#include "core/formats/tiled/map_file.h"
#include "core/formats/tiled/map_frame.h"
#include "core/model/project.h"

namespace tilestride::tiled {

/// Marks in `foreign` a layer or an object whose id was missing, odd or taken. An object's lists the id that it had.
inline constexpr auto oddIdKey = "@oddId";

enum class Reading {
    First,
    MadeUp, ///< The map is of no file.
    Again,  ///< From its kept text, with no cells. Its root has what its linked files held the first time.
};

/// What the level does not model is in its origin's layout and in `foreign` records, with paths relative to the map.
[[nodiscard]] Result<Blueprint> levelFrom(MapFile map, const QString& path, Reading reading);
/// A map with edges counts from its top left. One without keeps its coordinates, whichever way it has grown.
[[nodiscard]] Cell cornerInMap(const Level& level);

/// These take into the model what a level has only in its layout and its foreign records.
void upgradeLevel(Level& level, Project& project);
void takeSettingsFromLayout(Level& level);
void takeBlendFromForeign(Layer& layer);
[[nodiscard]] bool hasParallax(const Level& level);

/// With paths relative to the target. Generated images, changed tilesets and losses are added to `writing`. `kept` is
/// the file that the result will patch, if any.
[[nodiscard]] Result<MapFile> mapFrom(Writing& writing, const MapFile* kept);
/// The same for a level that was read `Again`.
[[nodiscard]] Result<MapFile> mapWithoutCellsFrom(Writing& writing, const MapFile& kept);

[[nodiscard]] Status writeMap(Writing& writing, bool asJson);

} // namespace tilestride::tiled
