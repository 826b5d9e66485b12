#pragma once

#include "core/document/document.h"

namespace tilestride {

struct QuickFix {
    QString id; ///< Among the fixes of one problem.
    QString text;
    std::function<Status(EditState&)> apply;
};

/// The obvious remedies for a check's problem, if it has any and is still there.
[[nodiscard]] std::vector<QuickFix> quickFixes(const Project& project, LevelId level, const Problem& problem);

} // namespace tilestride
