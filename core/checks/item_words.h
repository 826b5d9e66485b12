#pragma once

#include "core/model/mechanics.h"

namespace tilestride {

/// "“key”, 20 × “coin” and no “red”"
[[nodiscard]] QString needsInWords(const Items& needs);
/// It follows the name of a lock.
[[nodiscard]] QString lockInWords(const Items& needs);
/// "the key and 20 × “coin”". Counts of 0 are left out.
[[nodiscard]] QString amountsInWords(const Items& items);

} // namespace tilestride
