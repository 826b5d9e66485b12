#pragma once

#include "widgets/editor/editor.h"

namespace tilestride {

/// A note's picture and particulars, with the buttons that open and resolve it.
[[nodiscard]] QWidget* makeNoteCard(Editor& editor, const Note& note);

} // namespace tilestride
