#pragma once

#include "core/formats/map_format.h"

/// A Tiled world lists maps and where they lie. Each is read and saved as a level of its own.
namespace tilestride::tiled {

/// The member of such a level's layout that has the world's "file", and the "name" that the level was given.
inline constexpr auto worldKey = "@world";

[[nodiscard]] Status readWorld(FileContent&& file, int layer, Draft& draft);
/// Empty for a level of no world.
[[nodiscard]] QString worldFileOf(const Level& level);
[[nodiscard]] std::optional<Origin> homeInWorld(const Level& level, const QString& name);
/// Adds the world's file if the level is new or has been moved or resized, or if others have been deleted.
[[nodiscard]] Status saveWorldEntry(Writing& writing);

} // namespace tilestride::tiled
