#pragma once

#include "core/formats/ldtk/definitions.h"
#include "core/model/properties.h"
#include <functional>

namespace tilestride::ldtk {

/// What a field's value is relative to.
struct FieldPlace {
    QString folder;
    double gridInCells = 1; ///< How many of the level's cells one of the layer's is wide.
    /// From an entity's iid to the text of a Reference when reading, and the other way when writing.
    std::function<QString(const QString&)> translate = [](const QString&) { return QString(); };
};

/// A field definition, with its default as its value.
[[nodiscard]] Property propertyOfField(const Json& field, const Definitions& definitions);
[[nodiscard]] PropertyType typeOfField(const Json& field);
/// One number, text or boolean for each item of an instance's "realEditorValues", with defaults filled in.
[[nodiscard]] Json::List plainValuesOf(const Json& field, const Json& instance);
[[nodiscard]] QJsonValue valueOfField(const Json& field, const Json& instance, const FieldPlace& place);
/// The reverse: "realEditorValues".
[[nodiscard]] Json editorValuesOf(const Property& property, const FieldPlace& place);

} // namespace tilestride::ldtk
