#pragma once

#include "core/formats/legend/legend_file.h"
#include "core/formats/map_format.h"
#include "core/formats/tiled/map_file.h"

namespace tilestride::tiled {

/// What the level does not model is in its origin's layout and in `foreign` records, with paths relative to the map.
[[nodiscard]] Result<Blueprint> levelFrom(MapFile map, const QString& path);
/// A map with edges counts from its top left. One without keeps its coordinates, whichever way it has grown.
[[nodiscard]] Cell cornerInMap(const QJsonObject& root, const Origin& origin);

/// Takes into the model what the level has only in its layout and its foreign records.
void upgradeLevel(Level& level);

/// With paths relative to the target. Generated images and losses are added to `writing`.
[[nodiscard]] Result<MapFile> mapFrom(Writing& writing);

} // namespace tilestride::tiled
