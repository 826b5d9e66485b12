#pragma once

#include "core/formats/ldtk/json.h"

namespace tilestride::ldtk {

/// A sentence for each way in which a tree's entities break the limits that their definitions set, and did not before.
/// LDtk enforces those while it edits, and games may rely on them.
[[nodiscard]] QStringList newlyBrokenLimits(const Json& before, const Json& after);

} // namespace tilestride::ldtk
