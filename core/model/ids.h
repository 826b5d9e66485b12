#pragma once

#include "core/base/id.h"

namespace tilestride {

/// A tile's id shares 32 bits with a cell's flips, and need only be unique within its legend.
inline constexpr int tileIdBits = 29;

using SheetId = Id<struct Sheet>;
using SpriteId = Id<struct Sprite>;
using TileId = Id<struct Tile, tileIdBits>;
using TransitionId = Id<struct Transition>;
using TerrainSetId = Id<struct TerrainSet>;
using RuleSetId = Id<struct RuleSet>;
using RuleGroupId = Id<struct RuleGroup>;
using RuleId = Id<struct PatternRule>;
using LegendId = Id<struct Legend>;
using LayerId = Id<struct Layer>;
using DoorId = Id<struct Door>;
using ObjectId = Id<struct MapObject>;
using LevelId = Id<struct Level>;
using PrefabId = Id<struct Prefab>;
using CopyId = Id<struct PrefabCopy>;
using EditionId = Id<struct Edition>;

} // namespace tilestride
