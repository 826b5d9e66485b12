#pragma once

#include "core/files/files.h"

namespace tilestride {

struct Merged {
    QByteArray text;
    /// What both sides changed in different ways. There the text has our side, or the side that did not delete.
    Problems conflicts;
};

/// Merges two versions of a project file or a level file, field by field and cell by cell. Conflicts name `ours.path`.
[[nodiscard]] Result<Merged> mergeFiles(const FileContent& base, const FileContent& ours, const FileContent& theirs);

} // namespace tilestride
