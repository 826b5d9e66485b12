#pragma once

#include "widgets/editor/editor.h"

#include <QWidget>

namespace tilestride {

/// The ready-made pieces. A click takes one up, on the layer that suits it.
[[nodiscard]] QWidget* makePieceBar(Editor& editor);

} // namespace tilestride
