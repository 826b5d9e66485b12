#pragma once

#include "core/document/document.h"

namespace tilestride {

[[nodiscard]] Tile& editTile(Project& project, LegendId legend, TileId tile);

/// Adds a tile, with free keys in place of those that are taken and of the kinds that the other tiles have.
Result<TileId> addTile(Project& project, LegendId legend, Tile tile);
[[nodiscard]] Result<std::vector<TileId>> addTiles(Project& project, LegendId legend, std::vector<Tile> tiles);
/// Puts tiles together in front of another, or with none at the end.
void moveTiles(Project& project, LegendId legend, const std::vector<TileId>& tiles, TileId before);
/// From words with commas between them.
[[nodiscard]] QStringList tagsFromText(const QString& text);
/// Refuses a key that another tile has, and names that tile.
[[nodiscard]] Status setTileKey(Project& project, LegendId legend, TileId tile, KeyKind kind, std::optional<Key> key);
/// Removes a tile from its legend, its transitions and the stored stamps. Its cells get `replacement`, or are emptied.
void removeTile(EditState& state, LegendId legend, TileId tile, TileId replacement);

struct LevelUse {
    LevelId level;
    TileUse use;
};

[[nodiscard]] std::vector<LevelUse> usesOfTile(const Project& project, LegendId legend, TileId tile);

/// The known tile whose key is closest to that of an unknown one. Null if no tile has a key of its kind.

[[nodiscard]] TileId nearestKnownTile(const Legend& legend, const Tile& unknown);
/// Makes a tile that stood for an unknown key one of the legend's own.
void acceptUnknownTile(Project& project, LegendId legend, TileId tile);

} // namespace tilestride
