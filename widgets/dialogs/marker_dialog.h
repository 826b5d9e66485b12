#pragma once

#include "core/review/git_conflicts.h"
#include <QWidget>

namespace tilestride {

/// Offers to take git's conflict markers out of the files that have them, and gives whether that was done. The
/// problem's code is `cancelled` if the user declines.
[[nodiscard]] Result<bool> clearMarkersByDialog(QWidget* parent, const GitConflicts& conflicts);

} // namespace tilestride
