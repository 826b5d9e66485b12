#pragma once

#include <QPainter>

namespace tilestride {

/// A moving platform in a box one cell high: a picture side by side, or without one a girder.
void paintDeck(QPainter& painter, const QRect& box, const QImage& picture = {});

} // namespace tilestride
