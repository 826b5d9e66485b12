#pragma once

#include "widgets/editor/editor.h"

namespace tilestride {

/// Gives the editor the overlays that were on last time, and from then on remembers them.
void rememberViewOptions(Editor& editor);

void resetViewOptions(Editor& editor);

} // namespace tilestride
