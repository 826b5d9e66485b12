#pragma once

#include "widgets/editor/editor.h"

namespace tilestride {

/// The filter of a file dialog for the images that can be read.
[[nodiscard]] QString imageFilter();
/// Edits a sheet's image, grid, transparent colour and alternates, over a live picture of them.
void editSheetSettings(QWidget* parent, Editor& editor, SheetId sheet);

} // namespace tilestride
