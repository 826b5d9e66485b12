#pragma once

#include "core/base/problem.h"
#include "core/model/project.h"

namespace tilestride {

/// Gives a new level the layers and tiles that suit its movement. A platformer gets ground to stand on, and as a
/// project's first level a short course.
[[nodiscard]] Status furnishLevel(Project& project, Level& level);

} // namespace tilestride
