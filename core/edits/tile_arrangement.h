#pragma once

#include "core/art/sheet_images.h"

namespace tilestride {

/// A place for each of those tiles, so that they lie as on their sheets, one sheet below the other. The tiles that have
/// no cell of their own come last.
[[nodiscard]] QHash<TileId, Cell> arrangeAsOnSheets(const Project& project, const Legend& legend,
                                                    const std::vector<TileId>& tiles, SheetImages& images);
/// Whether the tiles came from a tileset, where their places mean something.
[[nodiscard]] bool isFromTileset(const Legend& legend);

} // namespace tilestride
