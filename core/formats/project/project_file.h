#pragma once

#include "core/files/files.h"
#include "core/model/project.h"

namespace tilestride {

inline constexpr int projectVersion = 1;
inline constexpr auto projectSuffix = "tilestride";

struct Loaded {
    Project project;
    Problems warnings;
};

using FileSource = std::function<Result<QByteArray>(const QString& path)>;

[[nodiscard]] bool isProjectName(const QString& path);

/// Levels that cannot be read are noted in Project::unread and warned of, as long as one can be.
[[nodiscard]] Result<Loaded> readProject(const QString& path, const FileSource& source = readFile);

[[nodiscard]] QByteArray projectText(const Project& project, const QString& path);

/// Whether the project file is certainly the same for both.
[[nodiscard]] bool sameProjectText(const Project& project, const Project& other);

/// The levels' files, then the project file.
[[nodiscard]] std::vector<FileContent> projectFiles(const Project& project, const QString& path);

/// The project file, then the levels' files.
[[nodiscard]] QStringList projectPaths(const Project& project, const QString& path);

/// The files that differ from those of `saved`.
[[nodiscard]] QStringList pathsToWrite(const Project& project, const QString& path, const Project& saved);

/// Writes those, and only then removes the files of levels that are gone or renamed.
[[nodiscard]] Status writeProject(const Project& project, const QString& path, const Project& saved = {});

} // namespace tilestride
