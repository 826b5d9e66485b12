#pragma once

#include "core/document/document.h"
#include "core/review/difference.h"

namespace tilestride {

/// Makes these parts of the project what they are in another version with the same ids, and brings along the tiles and
/// the art that they need. It refuses to take away a tile, a sprite or a sheet that is still in use.
[[nodiscard]] Status takeParts(EditState& state, const Project& source, std::vector<Part> parts);

} // namespace tilestride
