#pragma once

#include <cstdint>
#include <stop_token>

namespace tilestride {

struct SearchLimits {
    /// For one platformer search. A room of blocks gets half as many, and the search of the whole world a quarter.
    std::int64_t states = 2'000'000;
    std::stop_token stop;
};

} // namespace tilestride
