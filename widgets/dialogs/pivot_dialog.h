#pragma once

#include "widgets/editor/editor.h"

namespace tilestride {

/// Edits the size, the offset and the pivot of the chosen sprite, and what of its tile blocks. The level shows each
/// change.
void editPivot(QWidget* parent, Editor& editor);

} // namespace tilestride
