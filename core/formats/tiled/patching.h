#pragma once

#include "core/formats/tiled/map_file.h"

namespace tilestride::tiled {

/// The layout's member with the text that the map was read from.
inline constexpr auto keptTextKey = "@kept";

/// A map or a tileset as it was read, with the changes from `before` to `after` made in its text. `kept` and `before`
/// have no gids. The paths of `after` are relative to `target`, and those of `before` to where `kept` was read.
/// `moved` is how far resizing has moved the top left.
[[nodiscard]] Result<QByteArray> patchedFile(const MapFile& kept, MapFile before, MapFile after, const QString& target,
                                             QPoint moved, Problems& losses);

} // namespace tilestride::tiled
