#pragma once

#include "core/edits/property_edits.h"

namespace tilestride {

/// One row of a PropertyForm: a value, and the edit that sets it.
struct PropertyRow {
    using Setter = std::function<Status(EditState&, const QJsonValue&)>;

    Property shown; ///< Text with choices may be typed or chosen.
    Setter set;
    bool builtIn = true;
    bool inherited = false; ///< It is its type's default.
    bool isField = false;   ///< Its type says what it is.
    bool isMixed = false;   ///< The owners have different values.
    bool isSprite = false;  ///< Its value is a sprite's id. It is set to that, or to [sheet, x, y, width, height].
    /// For a built-in row that a type gives: the value that takes it back to the type's.
    std::optional<QJsonValue> typesValue;

    [[nodiscard]] bool showsAs(const PropertyRow& other) const
    {
        return shown == other.shown && inherited == other.inherited && isMixed == other.isMixed &&
               typesValue == other.typesValue;
    }
};

using PropertyRows = std::vector<PropertyRow>;

/// The built-in fields, and then the properties, that all of the owners have. Nothing, if one is not there.
[[nodiscard]] std::optional<PropertyRows> rowsOf(const EditState& state, const std::vector<PropertyOwner>& owners);

} // namespace tilestride
