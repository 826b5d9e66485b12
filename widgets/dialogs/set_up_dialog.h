#pragma once

#include "widgets/editor/editor.h"

namespace tilestride {

/// One page that makes the current level playable: what each key is, where the hero starts, and how he moves.
void askSetUp(QWidget* parent, Editor& editor);

} // namespace tilestride
