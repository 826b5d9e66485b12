#pragma once

#include "../state.h"
#include "game_folder.h"

namespace tilestride::library {

/// What a tick did. `steps` are those that it gave a Trial. The events' texts are the folder's and the world's.
[[nodiscard]] std::vector<TilestrideEvent> eventsBetween(const GameFolder& folder, const World& world,
                                                         const GameState& before, const GameState& after,
                                                         const std::vector<Port>& steps);

} // namespace tilestride::library
