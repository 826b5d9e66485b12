#pragma once

#include "core/base/problem.h"

namespace tilestride {

struct Sample {
    QString title;
    QString summary;
    QString file; ///< Below the folder of the samples.
};

[[nodiscard]] std::vector<Sample> samples();

/// A file or folder that is installed with the program, found from where the program is.
[[nodiscard]] QString installedPath(const QString& name);

/// Copies the samples to a folder that lacks this one, and gives its file there. No file of an earlier copy is
/// replaced.
[[nodiscard]] Result<QString> copyOfSample(const Sample& sample, const QString& folder);

} // namespace tilestride
