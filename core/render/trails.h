#pragma once

#include "core/render/projection.h"

#include <QPainter>

namespace tilestride {

/// A line with a dark rim through positions of the runtime. Its width is in device pixels.
void paintTrail(QPainter& painter, const Projection& projection, const QPolygon& positions, const QColor& color,
                int width);

} // namespace tilestride
