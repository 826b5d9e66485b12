#pragma once

#include "core/base/problem.h"

#include <QByteArray>

namespace tilestride {

struct FileContent {
    QString path;
    QByteArray bytes;
};

[[nodiscard]] Result<QByteArray> readFile(const QString& path);

/// The one way in which files are written. Every file is first written whole beside its target, and only then are
/// the targets replaced, in order. So a full disk changes nothing. Files that already hold the bytes are left alone,
/// and missing folders are made.
[[nodiscard]] Status writeFiles(const std::vector<FileContent>& files);

} // namespace tilestride
