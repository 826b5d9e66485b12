#pragma once

#include "widgets/properties/property_rows.h"
#include <cmath>

namespace tilestride {

[[nodiscard]] PropertyRows objectRows(const Project& project, const MapObject& object);
[[nodiscard]] PropertyRows typeRows(const ObjectType& type);
/// Only the chosen layer has rows for its cell size.
[[nodiscard]] PropertyRows layerRows(const EditState& shownState, LayerId id);

template <typename Set>
[[nodiscard]] PropertyRow builtInRow(Property shown, Set set)
{
    return {std::move(shown), [set](EditState& state, const QJsonValue& value) {
                set(state, value);
                return Status();
            }};
}

[[nodiscard]] inline Property numberShown(const QString& name, double value)
{
    return {name, PropertyType::Number, std::round(value * 1000) / 1000};
}

} // namespace tilestride
