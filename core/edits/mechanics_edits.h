#pragma once

#include "core/document/document.h"

namespace tilestride {

/// Whose mechanics. The first of these that is set counts. Objects and doors are the current level's.
struct MechanicsOwner {
    QString type;
    ObjectId object;
    DoorId door;
    LegendId legend;
    TileId tile;

    bool operator==(const MechanicsOwner&) const = default;
};

struct OwnedMechanics {
    Mechanics all;
    Mechanics inherited; ///< From an object's type.
};

/// Nothing, if the owner is not there.
[[nodiscard]] std::optional<OwnedMechanics> mechanicsOwnedBy(const EditState& state, const MechanicsOwner& owner);
/// An object keeps only what differs from its type.
void setMechanics(EditState& state, const MechanicsOwner& owner, const Mechanics& all);

} // namespace tilestride
