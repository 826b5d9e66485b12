#pragma once

#include "widgets/fields/sheet_view.h"

namespace tilestride {

/// Puts a sheet's view among its scroll bars, with its zoom and what the pointer is over below it.
[[nodiscard]] QWidget* makeSheetFrame(SheetView* view);

} // namespace tilestride
