#pragma once

#include "../state.h"
#include "game_folder.h"

namespace tilestride::library {

/// Where a run starts, and what is pressed in each of its ticks.
struct Recording {
    static constexpr int mostTicks = 24 * 60 * 60 * ticksPerSecond;

    Spot start;
    bool withMobs = true;
    std::map<std::string, int> items;
    std::vector<std::uint8_t> inputs;
};

[[nodiscard]] Recording parseReplay(const GameFolder& folder, const std::string& name, std::string_view bytes);
/// `end` is the state that the inputs lead to, if that is known.
[[nodiscard]] std::string replayText(const GameFolder& folder, const Recording& recording, const GameState* end);

} // namespace tilestride::library
