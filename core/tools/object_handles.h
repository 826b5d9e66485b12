#pragma once

#include "core/model/level.h"

namespace tilestride {

struct Handle {
    enum Kind { Vertex, Midpoint, Corner, Rotation };

    Kind kind = Vertex;
    int index = 0; ///< Of the vertex, of the one before the midpoint, or of the corner, clockwise from the top left.
    QPointF at;    ///< In its layer's pixels.
};

/// What can be dragged on a selected object, the most particular first. `reach` is how near a click must be.
[[nodiscard]] std::vector<Handle> handlesOf(const MapObject& object, double reach);
/// The object with one handle dragged to a place. A rotation is rounded to `angleStep` degrees.
[[nodiscard]] MapObject withHandleAt(MapObject object, const Handle& handle, QPointF to, double angleStep);
/// The topmost object at a place, of the layers that are shown and not locked.
[[nodiscard]] ObjectId objectAt(const Level& level, QPointF pixel, double reach);

} // namespace tilestride
