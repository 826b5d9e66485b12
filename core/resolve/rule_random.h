#pragma once

#include "core/model/rule_set.h"

namespace tilestride {

/// The random numbers of rules. They are LDtk's, so that its projects look the same here.

/// From 0 to `limit` - 1.
[[nodiscard]] int ruleRoll(qint64 seed, Cell cell, int limit);
/// Gradient noise, of which a rule uses only the sign.
[[nodiscard]] double ruleNoise(qint64 seed, QPointF place, int octaves);

} // namespace tilestride
