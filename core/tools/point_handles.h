#pragma once

#include "core/model/level.h"

namespace tilestride {

/// Where one of an object's point properties is dragged by.
struct PointHandle {
    Property property;
    int index = 0;      ///< In a list.
    bool isNew = false; ///< Dragging it adds a point, before the one that has its index.
    QPointF at;         ///< In its layer's pixels.
};

/// One on each point, and one where a point can be added. `reach` is how near a click must be.
[[nodiscard]] std::vector<PointHandle> pointHandlesOf(const MapObject& object, const ObjectTypes& types,
                                                      const Lattice& lattice, double reach);
/// The handle's property with its point on a cell.
[[nodiscard]] Property withPointOn(const PointHandle& handle, Cell cell);
[[nodiscard]] Property withoutPoint(const PointHandle& handle);

} // namespace tilestride
