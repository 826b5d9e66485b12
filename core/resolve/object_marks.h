#pragma once

#include "core/model/layer.h"
#include "core/model/map_object.h"

namespace tilestride {

/// An object that takes part in play: it has a role or mechanics, or its layer is solid.
struct ObjectMark {
    ObjectId object;
    Role role = Role::None;
    bool solid = false;
    Cell centre;
    QRect cells;        ///< Its bounds.
    QPainterPath shape; ///< In cells. Empty where only the centre counts.
    Mechanics mechanics;

    /// The cell of its centre, and for an area those whose middles are in it.
    [[nodiscard]] bool covers(Cell cell) const
    {
        return cell == centre || (cells.contains(cell) && shape.contains(QPointF(cell) + QPointF(0.5, 0.5)));
    }
};

/// `layers` have their groups' settings folded in.
[[nodiscard]] std::vector<ObjectMark> objectMarksOf(const Layers& layers, const ObjectTypes& types, QSize tileSize);

} // namespace tilestride
