#pragma once

#include "core/formats/map_format.h"

namespace tilestride::tiled {

/// A map with only what every engine's reader of Tiled maps knows. docs/engines/tile-maps.md describes it.
[[nodiscard]] Status writeEngineMap(Writing& writing, bool asJson);

} // namespace tilestride::tiled
