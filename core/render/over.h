#pragma once

#include <QRgb>

namespace tilestride {

/// One premultiplied pixel on another.
[[nodiscard]] inline QRgb over(QRgb top, QRgb bottom)
{
    // Scales two channels at a time by the share of `bottom` that shows through, rounding as QPainter does.
    const quint32 through = 255 - qAlpha(top);
    const auto scaled = [through](quint32 pair) {
        const quint32 product = (pair & 0x00ff00ff) * through;
        return (product + (product >> 8 & 0x00ff00ff) + 0x00800080) >> 8 & 0x00ff00ff;
    };
    return top + (scaled(bottom) | scaled(bottom >> 8) << 8);
}

} // namespace tilestride
