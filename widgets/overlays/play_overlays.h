#pragma once

#include "core/playtests/notes.h"
#include "widgets/overlays/overlays.h"

namespace tilestride {

/// The running jumps from a cell, of a hero who has these items. Beside a wall that he can jump from, that jump too.
void paintJumpArcs(Overlays& overlays, const LevelView& view, Cell from, const QStringList& items);

void paintPins(Overlays& overlays, const LevelView& view, const std::vector<Note>& notes);

} // namespace tilestride
