#pragma once

#include "core/base/problem.h"
#include <QStringList>

namespace tilestride {

/// The folder that has `.git` in it: this one, or the nearest above. Empty if there is none. It starts no program.
[[nodiscard]] QString repositoryAbove(const QString& folder);

/// What git printed. The problem's code is `no-git` or `git-failed`.
[[nodiscard]] Result<QByteArray> runGit(const QString& folder, const QStringList& arguments);
/// The first line of that.
[[nodiscard]] Result<QString> askGit(const QString& folder, const QStringList& arguments);

/// Git's own merge of three texts, with ours winning wherever lines clash.
[[nodiscard]] Result<QByteArray> mergedByLines(const QByteArray& base, const QByteArray& ours,
                                               const QByteArray& theirs);

} // namespace tilestride
