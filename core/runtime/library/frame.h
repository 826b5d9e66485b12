#pragma once

#include "../state.h"
#include "game_folder.h"

namespace tilestride::library {

/// What the editor's play shows of a state. `switched` is what switchedItems() gives.
[[nodiscard]] std::vector<TilestrideSprite> spritesOf(const GameFolder& folder, const World& world,
                                                      const GameState& state, const std::vector<bool>& switched);

} // namespace tilestride::library
