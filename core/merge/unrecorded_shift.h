#pragma once

#include "core/merge/level_side.h"

namespace tilestride {

/// Whether all cells of a level are those of an equally large one, moved as one. That is how a shift shows which the
/// first release or another program made, since they record none.
[[nodiscard]] bool looksShifted(const LayerCells& before, const LayerCells& after, QSize size);

} // namespace tilestride
