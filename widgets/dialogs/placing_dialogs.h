#pragma once

#include "widgets/editor/editor.h"

#include <QWidget>

namespace tilestride {

/// Makes a prefab of the selection, and takes it up to place. Returns whether it did.
bool askNewPrefab(QWidget* parent, Editor& editor);
void askPrefabName(QWidget* parent, Editor& editor, PrefabId prefab);
/// Moves the selected objects there.
void askObjectLayer(QWidget* parent, Editor& editor);

} // namespace tilestride
