#pragma once

#include "core/formats/json/json_text.h"
#include "core/runtime/world.h"

namespace tilestride {

/// A compiled level, as the runtime library reads it. Items go by their names, and levels by their positions.
[[nodiscard]] Record runtimeRecordOf(const World& world, int index);

} // namespace tilestride
