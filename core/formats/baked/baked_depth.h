#pragma once

#include "core/formats/json/json_text.h"
#include "core/resolve/look_resolver.h"

namespace tilestride {

/// Says when a layer is drawn, if the level is sorted by depth.
void bakePass(Record& record, const LevelView& view, LayerId layer);

/// As a JSON array, what stands on the sorted layers, in drawing order. `firstPlanes` has that of each tile layer.
[[nodiscard]] QByteArray depthText(const LookResolver& looks, const std::vector<int>& firstPlanes);

} // namespace tilestride
