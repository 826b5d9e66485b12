#pragma once

#include <QRgb>

namespace tilestride {

/// Draws one pixel over another exactly as Aseprite does. Neither is premultiplied. `mode` is the number that its files
/// store, and an unknown one draws normally.
[[nodiscard]] QRgb asepriteBlend(QRgb below, QRgb above, int opacity, int mode);

/// Of two values from 0 to 255, as shares of 255.
[[nodiscard]] constexpr int timesShare(int first, int second)
{
    const int product = first * second + 128;
    return (product + (product >> 8)) >> 8;
}

} // namespace tilestride
