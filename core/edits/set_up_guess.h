#pragma once

#include "core/edits/set_up.h"
#include "core/resolve/level_view.h"

namespace tilestride {

/// From the keys' names, and from where their cells lie.
void guessMeanings(const LevelView& view, SetUp& setUp);

} // namespace tilestride
