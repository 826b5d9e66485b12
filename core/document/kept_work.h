#pragma once

#include "core/document/file_watcher.h"
#include "core/load_save/reading.h"

namespace tilestride {

/// What was opened, and how. An untitled project has no inputs.
struct Source {
    QStringList inputs;
    ReadOptions options;
};

/// Unsaved work, as the recovery journal keeps it.
struct KeptWork {
    Source source;
    Checksums files; ///< As they were when they were last read or written.
    Project project;
};

} // namespace tilestride
