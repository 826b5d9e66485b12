#pragma once

#include "core/edits/property_edits.h"

namespace tilestride {

/// One row of the Properties panel: a value, and the edit that sets it.
struct PropertyRow {
    Property shown;
    std::function<Status(EditState&, const QJsonValue&)> set;
    bool builtIn = true;
    bool inherited = false; ///< It is its type's default.
};

/// The owner's built-in fields, and then its properties. Nothing, if it is not there.
[[nodiscard]] std::optional<std::vector<PropertyRow>> rowsOf(const EditState& state, const PropertyOwner& owner);

} // namespace tilestride
