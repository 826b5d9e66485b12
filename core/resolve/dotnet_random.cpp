#include "core/resolve/dotnet_random.h"

#include <cstdlib>
#include <limits>

namespace tilestride {
namespace {

constexpr std::int32_t modulus = std::numeric_limits<std::int32_t>::max();

/// Overflow wraps, as it does in C#; large seeds rely on that.
std::int32_t subtract(std::int32_t a, std::int32_t b)
{
    const auto difference = static_cast<std::int32_t>(static_cast<std::uint32_t>(a) - static_cast<std::uint32_t>(b));
    return difference < 0 ? difference + modulus : difference;
}

} // namespace

DotnetRandom::DotnetRandom(int seed)
{
    constexpr std::int32_t goldenDigits = 161803398;
    std::int32_t previous = goldenDigits - (seed < -modulus ? modulus : std::abs(seed));
    std::int32_t value = 1;
    m_state.back() = previous;
    for (int i = 1; i < lag; ++i) {
        const std::int32_t stored = m_state[21 * i % lag - 1] = value;
        value = subtract(previous, value);
        previous = stored;
    }
    for (int round = 0; round < 4; ++round)
        for (int i = 0; i < lag; ++i)
            m_state[i] = subtract(m_state[i], m_state[(i + 31) % lag]);
}

int DotnetRandom::next()
{
    std::int32_t& slot = m_state[m_position];
    slot = subtract(slot, m_state[(m_position + 21) % lag]);
    if (slot == modulus)
        --slot;
    m_position = (m_position + 1) % lag;
    return slot;
}

int DotnetRandom::below(int limit)
{
    return static_cast<int>(next() * (1.0 / modulus) * limit);
}

} // namespace tilestride
