#pragma once

#include "core/model/project.h"

namespace tilestride {

/// After so many steps of many kinds, some of which may be refused. The project must have a prefab.
[[nodiscard]] Project editedAtRandom(const Project& project, int steps, QRandomGenerator& random);

} // namespace tilestride
