#pragma once

#include "core/model/keys.h"

/// Tiled's CSV has a tile's flips in the top three of 32 bits, and so writes some numbers as negative.
namespace tilestride {

inline constexpr int flipShift = 29;
/// No tileset has that many tiles, so a number with more below its flips is just a number.
inline constexpr Key mostFlippedNumber = (1 << 20) - 1;

/// 0 for a plain number.
[[nodiscard]] constexpr unsigned flipsIn(Key number)
{
    const auto bits = static_cast<quint32>(number);
    const bool fits = number >= std::numeric_limits<qint32>::min() && number <= std::numeric_limits<quint32>::max();
    return fits && (bits & ((1U << flipShift) - 1)) <= mostFlippedNumber ? bits >> flipShift : 0;
}

[[nodiscard]] constexpr Key withFlips(Key number, unsigned flips, bool isSigned)
{
    const quint32 bits = static_cast<quint32>(number) | flips << flipShift;
    return flips == 0 || number < 0 || number > mostFlippedNumber ? number
           : isSigned                                             ? Key{static_cast<qint32>(bits)}
                                                                  : Key{bits};
}

} // namespace tilestride
