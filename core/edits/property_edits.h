#pragma once

#include "core/document/document.h"

namespace tilestride {

enum class Holder { Object, Type, Tile, Layer, Level };

/// Something that has properties. A layer or a level is the chosen one.
struct PropertyOwner {
    Holder holder = Holder::Level;
    ObjectId object;
    QString type;
    TileId tile;

    bool operator==(const PropertyOwner&) const = default;
};

/// Null if the owner is not there.
[[nodiscard]] Properties* editProperties(EditState& state, const PropertyOwner& owner);
/// Refuses an empty or a taken name, and a choice with nothing to choose from.
[[nodiscard]] Status addProperty(EditState& state, const PropertyOwner& owner, Property property);

} // namespace tilestride
