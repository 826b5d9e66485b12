#pragma once

#include "core/files/files.h"
#include "core/merge/conflict.h"
#include "core/merge/uses_by_levels.h"

namespace tilestride {

struct Merged {
    QByteArray text;
    /// What both sides changed in different ways. There the text has our side, or the side that did not delete.
    Conflicts conflicts;
};

/// Merges two versions of a project file or a level file, field by field and cell by cell.
[[nodiscard]] Result<Merged> mergeFiles(const FileContent& base, const FileContent& ours, const FileContent& theirs,
                                        const IsInUse& isInUse = {}, OurDeletions deletions = OurDeletions::Yield);

} // namespace tilestride
