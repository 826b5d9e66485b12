#pragma once

#include "core/formats/ldtk/json.h"

namespace tilestride::ldtk {

/// A new item of the list with that name: every member that LDtk 1.5.3 writes, in its order. Null for other lists.
[[nodiscard]] const Json& blankItemOf(std::string_view list);
/// One with no definitions and no levels.
[[nodiscard]] Json blankProject();

} // namespace tilestride::ldtk
