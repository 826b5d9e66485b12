#pragma once

#include "core/document/document.h"
#include "core/formats/ldtk/json.h"
#include "tests/support/maps.h"

namespace tilestride {

using ldtk::Json;

namespace ldtk {
void PrintTo(const Json& value, std::ostream* out);
} // namespace ldtk

/// Writes keep.ldtk and its tileset, and gives its path. Its derived members and automatic tiles were worked out apart
/// from the product. It has the levels Hall and Vault, and Attic on the storey above Vault; and from the top the layers
/// Things, Decor (with a stack), Fine (of 8 pixels), Walls (with rules) and Moss (which Decor blocks).
QString writeKeep(const TempFolder& folder, const std::function<void(Json&)>& change = {});
/// With the layer of that name as the current one.
[[nodiscard]] EditState stateAt(const Project& project, const QString& level, const QString& layer = "Walls");
[[nodiscard]] MapObject& editObjectOfType(Project& project, const QString& level, const QString& type);
[[nodiscard]] Json& editLayerInstance(Json& root, int level, const QString& layer);

} // namespace tilestride
