#pragma once

#include "widgets/editor/editor.h"

namespace tilestride {

/// A small pixel editor for a frame of the chosen sprite. The level shows each stroke, and saving writes the sheet.
void touchUpSprite(QWidget* parent, Editor& editor, int frame);

} // namespace tilestride
