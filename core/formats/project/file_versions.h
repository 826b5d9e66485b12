#pragma once

#include "core/model/project.h"

/// Each file is written in the oldest version that holds it, so that earlier releases go on reading all that they can.
namespace tilestride {

[[nodiscard]] int versionOfProjectFile(const Project& project);
[[nodiscard]] int versionOfLevelFile(const Level& level);

} // namespace tilestride
