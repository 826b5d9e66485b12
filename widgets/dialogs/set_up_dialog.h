#pragma once

#include "widgets/editor/editor.h"

namespace tilestride {

/// One page that makes the current level playable: what each key is, where the hero starts, and how he moves.
/// Returns false if it was cancelled.
bool askSetUp(QWidget* parent, Editor& editor);

} // namespace tilestride
