#pragma once

#include "core/formats/ldtk/json.h"

namespace tilestride::ldtk {

/// In an item of `after`: what it was known by, if that has changed.
inline constexpr auto formerKey = "@was";

/// Makes in `kept` the changes that lead from `before` to `after`. Those two may have only some of its members and
/// items, and all others stay. The items of LDtk's lists are known by their uids and the like, and a new one is filled
/// up from blankItemOf(). `name` is that of the member which the three are.
[[nodiscard]] Json withChanges(const Json& kept, const Json& before, const Json& after, std::string_view name = {});

} // namespace tilestride::ldtk
