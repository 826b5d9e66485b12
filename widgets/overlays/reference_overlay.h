#pragma once

#include "core/render/projection.h"
#include "core/resolve/level_view.h"

#include <QPainter>

namespace tilestride {

/// An arrow for each reference between two of the level's objects, and a stub with the level's name for each that leads
/// to another level. Those of selected objects stand out.
void paintReferences(QPainter& painter, const Projection& projection, const QRect& clip, const LevelView& view,
                     const ObjectFinder& finder, const QList<ObjectId>& selected, const QSet<LayerId>& hidden);

} // namespace tilestride
