#pragma once

#include "widgets/editor/editor.h"

namespace tilestride {

/// Opens a file in the program that the user edits such files with. The first time, or if `asksAgain`, it asks which
/// that is. The choice is the user's own, and no project can make it.
void openInOutsideEditor(QWidget* parent, Editor& editor, const QString& file, bool asksAgain = false);

} // namespace tilestride
