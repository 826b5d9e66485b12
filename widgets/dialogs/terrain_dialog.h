#pragma once

#include "widgets/editor/editor.h"
#include <QWidget>

namespace tilestride {

/// Makes and edits the terrain sets of the current layer. Each change is a step of the history.
void editTerrainSets(QWidget* parent, Editor& editor);

} // namespace tilestride
