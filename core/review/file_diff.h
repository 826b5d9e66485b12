#pragma once

#include "core/review/differences.h"

namespace tilestride {

/// One side of a file, as git hands it to a diff driver.
struct GitVersion {
    QString path; ///< In the repository.
    QString copy; ///< A file with its content, if there is one.
    QString blob; ///< Empty for the file in the working tree.

    [[nodiscard]] bool exists() const { return !copy.isEmpty() || !blob.isEmpty(); }
};

/// What has changed in one file of a project or in a map, in words, and what that alone does to the verdicts. A level
/// file means nothing by itself, so each side is read with the other files of a commit that has it.
/// Verdicts take the whole project each time, so a diff of many files goes without them.
[[nodiscard]] Result<QStringList> describeFileChange(const GitVersion& old, const GitVersion& now, bool withVerdicts);

} // namespace tilestride
