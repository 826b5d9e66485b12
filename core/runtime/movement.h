#pragma once

#include "core/resolve/level_view.h"
#include "core/runtime/state.h"

namespace tilestride {

/// Moves the hero for one tick.
void moveHero(Hero& hero, const LevelView& view, Movement movement, Input input);

} // namespace tilestride
