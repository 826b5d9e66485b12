#pragma once

#include "core/formats/ldtk/json.h"

namespace tilestride::ldtk {

/// The tree, with all worked out afresh that follows from the rest: the members that begin with `__`, the levels'
/// neighbours and the table of contents. Automatic tiles are left as they are.
[[nodiscard]] Json withDerivedMembers(Json root, const QString& folder);

} // namespace tilestride::ldtk
