#pragma once

#include "core/files/files.h"

namespace tilestride {

/// Refuses a text that is known to be something else than a map or a legend, and says what it is. The code is
/// `not-a-map`. Without this, any text would open as a grid of its own characters. JSON that `holdsGrids` is refused
/// only if it is of a known kind.
[[nodiscard]] Status checkIsNoOtherFile(const QString& path, const QString& text, bool holdsGrids = false);

/// Whether a text was meant as a legend, so that the legend's reader should name what is wrong with it.
[[nodiscard]] bool looksLikeLegend(const QString& text);

/// The same for source code and documents, which are known by their names. Rows of numbers in them still make a room.
[[nodiscard]] Status checkIsNoSourceText(const QString& path);

[[nodiscard]] Status checkHasNoConflictMarkers(const QString& path, QStringView text);

} // namespace tilestride
