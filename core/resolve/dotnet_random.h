#pragma once

#include <array>
#include <cstdint>

namespace tilestride {

/// Gives the numbers of .NET's seeded System.Random, which is Knuth's subtractive generator.
class DotnetRandom {
public:
    explicit DotnetRandom(int seed);

    /// Next()
    int next();
    /// Next(0, limit)
    int below(int limit);

private:
    static constexpr int lag = 55;

    std::array<std::int32_t, lag> m_state{};
    int m_position = 0;
};

} // namespace tilestride
