#pragma once

#include "core/document/document.h"

namespace tilestride {

enum class Holder { Object, Type, Tile, Layer, Level };

/// Something that has properties. A level is the current one.
struct PropertyOwner {
    Holder holder = Holder::Level;
    ObjectId object;
    QString type;
    TileId tile;
    LayerId layer; ///< Without one, the chosen layer.

    bool operator==(const PropertyOwner&) const = default;
};

/// Null if the owner is not there.
[[nodiscard]] Properties* editProperties(EditState& state, const PropertyOwner& owner);
[[nodiscard]] const Properties* propertiesOwnedBy(const EditState& state, const PropertyOwner& owner);
/// Adds a property, or with a `former` name says anew what that one is, keeping its value as nearly as it can. A type's
/// objects follow. Refuses an empty or a taken name, a choice with nothing to choose from, and an empty range.
[[nodiscard]] Status defineProperty(EditState& state, const PropertyOwner& owner, Property property,
                                    const QString& former = {});

} // namespace tilestride
