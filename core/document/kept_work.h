#pragma once

#include "core/document/file_watcher.h"
#include "core/load_save/reading.h"

namespace tilestride {

/// Unsaved work, as the recovery journal keeps it.
struct KeptWork {
    Source source;
    Checksums files; ///< As they were when they were last read or written.
    Project project;
    /// What those files held, so that the work can be merged with later changes to them. It has no level for untitled
    /// work, or in a journal of the first release.
    Project base;
};

} // namespace tilestride
