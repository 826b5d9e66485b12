#pragma once

#include "core/base/geometry.h"

#include <QImage>
#include <functional>

namespace tilestride {

enum class Joining { BySides, AlsoByCorners };

/// Visits the pixels that match and that can be reached from one of them over others that match.
void forEachJoinedPixel(const QImage& image, QPoint from, Joining joining, const std::function<bool(QRgb)>& matches,
                        const std::function<void(QPoint)>& visit);

/// The bounds of the art that a pixel belongs to, among clear pixels. Empty if it is clear itself.
[[nodiscard]] QRect islandAt(const QImage& image, QPoint pixel);

} // namespace tilestride
