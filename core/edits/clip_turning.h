#pragma once

#include "core/edits/clip.h"
#include "core/model/turning.h"

namespace tilestride {

/// As seen on the screen of a level with this tiling. Squares turn by 90°, and hexagons by 60°. Diamonds turn by 90° on
/// the ground, and their pictures stay upright.
[[nodiscard]] Clip turned(Clip clip, Turn turn, const Tiling& tiling = {});

} // namespace tilestride
