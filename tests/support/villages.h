#pragma once

#include "core/document/document.h"

namespace tilestride {

/// A level "Village" of 14×7 cells of `a`, with the prefab "Hut" built at (1, 1) and made its first copy:
///
///     ##b   The b is on the layer "roofs". A door to "Inn" is in the middle of the lower row, and a lever that
///     #.#   refers to a chest is on "things". "Inn" has the same tiles and one layer.
[[nodiscard]] EditState villageWithAHut();
[[nodiscard]] QList<MapObject> objectsOf(const Level& level);
[[nodiscard]] const MapObject& objectNamed(const Level& level, const QString& name, int skipped = 0);
/// The topmost tile's symbol in each cell.
[[nodiscard]] QStringList drawingOfAllLayers(const Project& project, LevelId level);
void paintSymbolAt(EditState& state, const QString& layer, Cell cell, char symbol);

} // namespace tilestride
