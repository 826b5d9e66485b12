#pragma once

#include "core/render/flipbook.h"

namespace tilestride {

/// The hero of a project that has no sprites for him.
[[nodiscard]] Flipbook standInHero(Pose facing, bool moving);

} // namespace tilestride
