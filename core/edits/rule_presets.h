#pragma once

#include "core/document/document.h"

namespace tilestride {

enum class RulePreset { WallShadows, Flowers, GrassTufts };

[[nodiscard]] QString nameOfPreset(RulePreset preset);
/// Of the current layer: for shadows the tiles that block, and otherwise the usual ground.
[[nodiscard]] std::vector<TileId> likelyTilesFor(const EditState& state, RulePreset preset);
/// Those of a terrain, counted from 1: for shadows all that show some of it, and otherwise those that show nothing
/// else.
[[nodiscard]] std::vector<TileId> tilesOfTerrainFor(const TerrainSet& set, int terrain, RulePreset preset);
/// Adds a layer of ready-made rules, with built-in art, for some tiles of the current layer.
[[nodiscard]] Status addPreset(EditState& state, RulePreset preset, const std::vector<TileId>& tiles);

} // namespace tilestride
