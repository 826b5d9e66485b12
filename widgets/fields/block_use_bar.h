#pragma once

#include "widgets/editor/editor.h"

namespace tilestride {

/// Offers what else the block of cells that was just picked could be. It shows only then.
[[nodiscard]] QWidget* makeBlockUseBar(Editor& editor);

} // namespace tilestride
