#pragma once

#include "widgets/canvas/canvas.h"

namespace tilestride {

/// Each level's place and zoom on the canvas lasts from one start to the next, for the files that were opened lately.
void rememberLevelViews(Editor& editor, Canvas& canvas);

} // namespace tilestride
