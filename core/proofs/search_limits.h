#pragma once

#include "core/base/stop_token.h"

#include <cstdint>

namespace tilestride {

struct SearchLimits {
    /// For one search of a jump. A room of blocks gets half as many, and the search of the whole world a quarter. All
    /// jumps together may take a hundred times as many ticks.
    std::int64_t states = 2'000'000;
    StopToken stop;
    bool onlyEasy = false; ///< Moves that need finer timing than a person has are left out.
};

} // namespace tilestride
