#pragma once

#include "core/model/project.h"

namespace tilestride {

/// The member of an origin's layout with the text of a file that holds many levels. Only one of them has it.
inline constexpr auto sharedTextKey = "@sharedText";
/// The member that is the same for the levels of one reading of that file.
inline constexpr auto readingKey = "@reading";

/// The levels that came from the same file as this one, itself included, in the project's order.
[[nodiscard]] std::vector<const Level*> levelsOfSameFile(const Project& project, const Level& level);

/// For levels that have been removed from `before`, or copied out of it: gives the text of each shared file to a level
/// that is left.
void handOverSharedTexts(Project& project, const Project& before);

} // namespace tilestride
