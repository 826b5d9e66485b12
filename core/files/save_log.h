#pragma once

#include "core/base/problem.h"

namespace tilestride {

/// A new file that waits in the folder of the one that it is to replace.
struct Replacement {
    QString staged;
    QString target;
    QString checksum;
};

/// Replaces all targets or none. For several, the old files are kept under second names, and each folder gets a log of
/// them. The save counts from the moment that the first folder's log is removed; until then, the logs undo it.
[[nodiscard]] Status replaceTogether(const std::vector<Replacement>& files);

/// If a save that was cut off has left its log in this folder, makes all of its files the old ones or the new ones.
[[nodiscard]] Status settleCutSave(const QString& folder);
/// The same, and it removes the files that killed saves left. It lists the folder, so it is not for every file read.
[[nodiscard]] Status tidyKilledSaves(const QString& folder);

} // namespace tilestride
