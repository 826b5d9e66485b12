#pragma once

#include "core/document/document.h"

namespace tilestride {

/// A level's frame is its size, and where resizes and shifts have taken its cells.

[[nodiscard]] bool hasSameFrame(const Level& level, const Level& other);
/// Resizes and shifts the project's version of a level as the model has been, with all that is placed in it and the
/// doors into it.
[[nodiscard]] Status moveIntoFrame(Project& project, const Level& model);
/// Where another version of a level has one of this one's cells.
[[nodiscard]] Cell cellInVersion(const Level& level, Cell cell, const Level& other);

/// For a version that has no record of resizes: the one under which most of its cells are where the other has them. The
/// two have the same ids.
[[nodiscard]] std::optional<Displacement> guessedDisplacement(const Level& level, const Level& other);

} // namespace tilestride
