#pragma once

#include "core/model/project.h"

namespace tilestride {

/// Every item that a tile, an object, a type, a door or a finish names, in order.
[[nodiscard]] QStringList itemsOfProject(const Project& project);

} // namespace tilestride
