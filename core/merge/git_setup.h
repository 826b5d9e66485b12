#pragma once

#include "core/base/problem.h"

namespace tilestride {

struct GitSetup {
    QString attributesFile;
    bool attributesChanged = false; ///< The file is then to be committed.
};

/// Makes `program` the merge driver and the diff driver for project and level files, in the git repository that holds a
/// folder. It keeps what the repository's files say already, and may be run again.
[[nodiscard]] Result<GitSetup> setUpGit(const QString& folder, const QString& program);

/// What was done, and what is left for the user to do.
[[nodiscard]] QString describe(const GitSetup& setup);

} // namespace tilestride
