#pragma once

#include <QRgb>
#include <QString>

#include <optional>

namespace tilestride {

/// Every colour of alpha 0 is the one key 0.
[[nodiscard]] constexpr QRgb normalKey(QRgb color)
{
    return qAlpha(color) == 0 ? 0 : color;
}

/// Reads "#rrggbb", "#rrggbbaa" or an SVG colour name.
[[nodiscard]] std::optional<QRgb> parseColor(QStringView text);
/// "#rrggbb", or "#rrggbbaa" if it is not opaque.
[[nodiscard]] QString colorText(QRgb color);
/// The name that game code knows the colour by, or nothing.
[[nodiscard]] QString colorName(QRgb color);
/// An endless sequence of key colours: named ones first, far apart at the start, and never magenta.
[[nodiscard]] QRgb keyColor(int position);
[[nodiscard]] int colorDistance(QRgb a, QRgb b);

} // namespace tilestride
