#pragma once

#include "widgets/editor/editor.h"

namespace tilestride {

/// The filter of a file dialog for the images that can be read.
[[nodiscard]] QString imageFilter();
/// The same for all files that can be sheets.
[[nodiscard]] QString sheetFilter();
/// Edits a sheet's image, grid, transparent colour and alternates, over a live picture of them.
bool editSheetSettings(QWidget* parent, Editor& editor, SheetId sheet);

} // namespace tilestride
