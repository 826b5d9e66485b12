#pragma once

#include "core/render/projection.h"
#include "core/resolve/level_view.h"
#include <QPainter>

namespace tilestride {

/// How near to a handle a click must be, in the widget's pixels.
inline constexpr double handleReach = 6;

/// Draws the outlines and names of a level's objects, and the handles of one that is selected alone.
void paintObjectOutlines(QPainter& painter, const Projection& projection, const QRect& clip, const LevelView& view,
                         const QList<ObjectId>& selected, bool withHandles, const QSet<LayerId>& hidden);

} // namespace tilestride
