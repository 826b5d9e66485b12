#pragma once

#include "core/model/layer.h"
#include "core/model/map_object.h"

namespace tilestride {

/// An object that takes part in play: it has a role, mechanics or a passage, or its layer is solid.
struct ObjectMark {
    ObjectId object;
    Role role = Role::None;
    bool solid = false;
    Cell centre;
    QRect cells;        ///< Its bounds.
    QPainterPath shape; ///< In axial coordinates. Empty where only the centre counts.
    Mechanics mechanics;
    Tiling tiling;
    Passage ofDuty = Passage::Unset;

    [[nodiscard]] Passage passage() const
    {
        return mechanics.crumbles > 0 ? Passage::Platform : solid ? Passage::Blocked : ofDuty;
    }

    /// The cell of its centre, and for an area those whose middles are in it.
    [[nodiscard]] bool covers(Cell cell) const
    {
        return cell == centre ||
               (cells.contains(cell) && shape.contains(toQt(tiling.axialOf(plain(cell))) + QPointF(0.5, 0.5)));
    }
};

/// `layers` have their groups' settings folded in. Moving platforms are left out.
[[nodiscard]] std::vector<ObjectMark> objectMarksOf(const Layers& layers, const ObjectTypes& types,
                                                    const Lattice& lattice);

/// Nothing for one that takes no part, or moves.
[[nodiscard]] std::optional<ObjectMark> markOf(const MapObject& object, const Layer& layer, const ObjectTypes& types,
                                               const Lattice& lattice);

/// An object that moves.
struct PlatformPath {
    ObjectId object;
    QPolygonF round; ///< In cells. It ends where it begins: a line is followed there and back.
    double speed = 0;
    double span = 0;
};

[[nodiscard]] std::vector<PlatformPath> platformPathsOf(const Layers& layers, const ObjectTypes& types, QSize tileSize);

} // namespace tilestride
