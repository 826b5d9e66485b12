#pragma once

#include "core/edits/set_up.h"
#include "core/resolve/level_view.h"

namespace tilestride {

/// For a project whose values, layers and types have names that say what they are.
void guessFromNames(const LevelView& view, SetUp& setUp);

} // namespace tilestride
