#pragma once

#include "core/formats/map_format.h"
#include "core/formats/tiled/tilesets.h"

/// Tilesets that are files of their own.
namespace tilestride::tiled {

[[nodiscard]] QStringList tilesetFilesOf(const Level& level);
/// For a save in place: adds each file whose tiles have changed, or which has gone.
[[nodiscard]] Status saveTilesetFiles(const Tilesets& tilesets, Writing& writing);
/// Gives other levels' tiles what was changed in the same tiles of this one.
[[nodiscard]] Problems shareTileChanges(Project& project, LevelId level, const Project& saved);

/// A tileset by itself, as a level that shows each of its tiles.
[[nodiscard]] Result<Blueprint> levelOfTileset(const QJsonObject& root, const QString& path);
[[nodiscard]] Status writeTileset(Writing& writing);

} // namespace tilestride::tiled
