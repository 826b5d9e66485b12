#pragma once

#include "core/checks/checks.h"

namespace tilestride {

/// What checking one project or map has found, for other programs to show.
struct CheckReport {
    struct Entry {
        QString level;   ///< Empty if the input could not be read.
        Problem problem; ///< Its file is the one that holds the level.
        QString replay;
    };

    QString input;
    QStringList levels;
    std::vector<Entry> entries;
};
using CheckReports = std::vector<CheckReport>;

/// `withFiles` adds which input and which file each problem is of.
[[nodiscard]] QString reportJson(const CheckReports& reports, bool withFiles);
/// Workflow commands of GitHub Actions, a line each. Files are named from `workspace`.
[[nodiscard]] QString reportForGitHub(const CheckReports& reports, const QString& workspace);
/// A suite for each input, and a case for each level. Warnings fail a case only if `strict`.
[[nodiscard]] QString reportAsJUnit(const CheckReports& reports, bool strict);

} // namespace tilestride
