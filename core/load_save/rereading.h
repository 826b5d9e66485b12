#pragma once

#include "core/load_save/reading.h"

namespace tilestride {

/// Open work as its files have it now.
struct Reread {
    Project project;
    Problems warnings;
    QStringList damaged; ///< Files that are missing or cannot be read. Their levels are as they were saved.
};

/// Reads the files again after other programs have changed some. The result has the ids of `saved`, so the two can be
/// compared and merged.
[[nodiscard]] Result<Reread> readAgain(const Source& source, const Project& saved, const QStringList& changed);

} // namespace tilestride
