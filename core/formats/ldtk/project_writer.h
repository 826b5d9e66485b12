#pragma once

#include "core/formats/map_format.h"

namespace tilestride::ldtk {

/// Members of a level's origin's layout.
inline constexpr auto levelFileKey = "file";
inline constexpr auto givenUidsKey = "@uids";

/// Describes the project as it was read and as it is now, and makes the differences in the tree that was read. A
/// project that came from no LDtk file starts from an empty one.
[[nodiscard]] Status writeProject(Writing& writing);
/// All that a save keeps, be it only in the play file.
[[nodiscard]] Features featuresOfPlayFiles();

} // namespace tilestride::ldtk
