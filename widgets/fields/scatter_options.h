#pragma once

#include "widgets/editor/editor.h"

#include <QWidget>

namespace tilestride {

/// For the tool bar: how many cells get a tile, and how often each of the stamp's tiles comes.
[[nodiscard]] QWidget* makeScatterOptions(Editor& editor);

} // namespace tilestride
