#pragma once

#include "core/model/legend.h"

namespace tilestride {

/// The tile that a map with this kind of key has where there is nothing: the one that claims transparent pixels, or a
/// character grid's air. Null if there is none. A format may name its key.
[[nodiscard]] TileId blankTile(const Legend& legend, KeyKind kind, std::optional<Key> ofFormat = std::nullopt);

/// Whether a tile says no more than its one key does.
[[nodiscard]] bool isBareKey(const Tile& tile);

} // namespace tilestride
