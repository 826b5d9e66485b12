#pragma once

#include "core/model/legend.h"

namespace tilestride {

/// The tile that a map with this kind of key has where there is nothing: the one that claims transparent pixels, or a
/// character grid's air. Null if there is none.
[[nodiscard]] TileId blankTile(const Legend& legend, KeyKind kind);

/// Whether a tile says no more than its one key does.
[[nodiscard]] bool isBareKey(const Tile& tile);

} // namespace tilestride
