#pragma once

#include "core/formats/json/json_text.h"
#include "core/resolve/look_resolver.h"

namespace tilestride {

/// Says when a layer is drawn, if the level is sorted by depth.
void bakePass(Record& record, const LevelView& view, LayerId layer);

/// The cells and objects of the sorted layers, in drawing order. `firstPlanes` has that of each tile layer.
void bakeDepth(Record& top, const LookResolver& looks, const std::vector<int>& firstPlanes);

} // namespace tilestride
