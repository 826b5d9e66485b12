#pragma once

#include "core/base/table.h"
#include "core/model/keys.h"
#include "core/model/mechanics.h"
#include "core/model/sprite.h"

#include "core/model/properties.h"
#include "core/model/terrain_set.h"
#include <QMap>

namespace tilestride {

enum class Role { None, Start, Goal, Pickup, Mob, Npc, Patrol, Checkpoint };
inline constexpr std::array roleNames{"", "start", "goal", "pickup", "mob", "npc", "patrol", "checkpoint"};

/// Whether the tile says where mobs spawn or patrol, rather than being part of the scenery.
[[nodiscard]] constexpr bool isMobRole(Role role)
{
    return role == Role::Mob || role == Role::Npc || role == Role::Patrol;
}

struct Pick {
    SpriteId sprite;
    int weight = 1;

    bool operator==(const Pick&) const = default;
};

/// One part of a tile's drawing.
struct Look {
    std::vector<Pick> picks;
    bool oneOf = false;           ///< Draws a random number even when there is one pick, as the games do.
    std::optional<double> chance; ///< A percentage.

    bool operator==(const Look&) const = default;
};

using Looks = std::vector<Look>;

[[nodiscard]] inline Look lookOf(SpriteId sprite)
{
    return {.picks = {{sprite}}};
}

struct Exit {
    LevelId level; ///< Null while no level has the name.
    QString levelName;
    std::optional<Cell> entry; ///< Without one, the hero arrives at the level's start.

    bool operator==(const Exit&) const = default;
};

struct Tile {
    TileId id;
    QString name;
    Keys keys;
    std::optional<Looks> looks; ///< Without any, the tile is a swatch. An empty list draws nothing.
    Passage passage = Passage::Unset;
    Role role = Role::None;
    std::optional<Exit> exit;
    Poses poses{};        ///< How a mob is drawn in play. Without any, it is drawn with its looks.
    bool unknown = false; ///< Stands for a key that a map used and its legend lacked.

    Properties properties;
    QJsonObject foreign; ///< What another editor's file said that is not modelled here, to be written back.
    Mechanics mechanics;
    QStringList tags; ///< Words to find it by.
    bool isFavourite = false;

    bool operator==(const Tile&) const = default;
};

/// Members of a tile's `foreign`. A tile that draws nothing because rules draw it is listed in its colour, and the
/// tiles of a tileset are listed as they lie on it.
inline constexpr auto drawnByRulesKey = "@drawnByRules";
inline constexpr auto ofTilesetKey = "@ofTileset";

/// The sprite of a tile that is drawn as exactly one, always.
[[nodiscard]] inline SpriteId onlySprite(const Tile& tile)
{
    const bool plain =
        tile.looks && tile.looks->size() == 1 && tile.looks->front().picks.size() == 1 && !tile.looks->front().chance;
    return plain ? tile.looks->front().picks.front().sprite : SpriteId();
}

/// What lies beyond the level's sides.
enum class Outside { Same, Other, Wrap };
inline constexpr std::array outsideNames{"same", "other", "wrap"};

enum class TransitionLayout {
    Overlay,  ///< An edge and a corner sprite over the tile's own looks.
    Edges,    ///< One of 16 sprites, by the sides alone, instead of the tile's own looks.
    Blob,     ///< One of 47 sprites, by sides and corners, instead of the tile's own looks.
    Nine,     ///< Four quarters, cut from a 3×3 block and four inner corners, instead of the tile's own looks.
    Corners,  ///< The dual grid: one of 15 sprites, centred on each point where four cells meet.
    RpgFloor, ///< Four quarters, cut from RPG Maker's 2×3 block.
    RpgWall,  ///< Four quarters, cut from its 2×2 block.
    RpgTall,  ///< The lowest two rows are the face of a wall, and the rest its top: a 2×3 block above a 2×2.
    Cliff,    ///< The same from a 3×3 block above a 3×2.
};
inline constexpr std::array layoutNames{"overlay",   "edges",    "blob",     "nine", "corners",
                                        "rpg-floor", "rpg-wall", "rpg-tall", "cliff"};

/// How sprites are generated: an overlay's as bands of a neighbouring tile, and the dual grid's from its own.
struct BandRecipe {
    TileId from;
    BandStyle style;

    bool operator==(const BandRecipe&) const = default;
};

/// Sprites drawn on the cells of one group of tiles where they meet another.
struct Transition {
    TransitionId id;
    QString name;
    std::vector<TileId> tiles;
    std::vector<TileId> against; ///< If empty: empty cells, and all tiles but `tiles` and `joins`.
    std::vector<TileId> joins;
    TransitionLayout layout = TransitionLayout::Overlay;
    Outside outside = Outside::Same;
    QMap<QString, SpriteId> art; ///< By slot; see transition_slots.h.
    std::optional<BandRecipe> recipe;
    TileId under; ///< Its art shows through where the transition replaces a tile's own.

    bool operator==(const Transition&) const = default;
};

struct Legend {
    LegendId id;
    Table<Tile> tiles;
    Table<Transition> transitions;    ///< In drawing order.
    Tile otherwise{.looks = Looks{}}; ///< What each unknown tile starts as.
    Table<TerrainSet> terrainSets;
    bool hasTakenTerrains = false; ///< Those of its map's file are among the sets, or were deleted from them.

    bool operator==(const Legend&) const = default;
};

} // namespace tilestride
