#pragma once

#include "core/formats/json/fields.h"
#include "core/model/replay.h"

namespace tilestride {

/// A record for each stretch that the hero went step by step.
[[nodiscard]] QStringList pathRecords(const Waypoints& path);
[[nodiscard]] Waypoints readPath(Fields& replay);

} // namespace tilestride
