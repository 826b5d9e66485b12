#pragma once

#include "widgets/editor/editor.h"
#include <QWidget>

namespace tilestride {

/// The tile that shows a terrain, with a stripe of its colour.
[[nodiscard]] QIcon iconOfTerrain(Editor& editor, const TerrainSet& set, int terrain);
/// The terrains of the current layer, to paint with. It shows only where there are any.
[[nodiscard]] QWidget* makeTerrainBar(Editor& editor);

} // namespace tilestride
