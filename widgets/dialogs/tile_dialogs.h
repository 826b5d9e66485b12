#pragma once

#include "widgets/editor/editor.h"

namespace tilestride {

void askReplaceTile(QWidget* parent, Editor& editor);
/// Deletes a tile of the current legend. If it is in use, says where and offers a replacement first.
void askRemoveTile(QWidget* parent, Editor& editor, TileId tile);
/// Adds a transition for the chosen tile. Null if the user cancels.
TransitionId askNewTransition(QWidget* parent, Editor& editor);

} // namespace tilestride
