#pragma once

#include "core/base/files.h"
#include "core/model/project.h"

namespace tilestride {

inline constexpr int projectVersion = 1;
inline constexpr auto projectSuffix = "tilestride";

struct Loaded {
    Project project;
    Problems warnings;
};

[[nodiscard]] bool isProjectName(const QString& path);
[[nodiscard]] Result<Loaded> readProject(const QString& path);

/// The levels' files, then the project file. A level that is the same in `saved` and still has its file is left out.
[[nodiscard]] std::vector<FileContent> projectFiles(const Project& project, const QString& path,
                                                    const Project& saved = {});
/// The names of those files.
[[nodiscard]] QStringList projectPaths(const Project& project, const QString& path);
/// Writes what differs, and only then removes the files of levels that are gone or renamed.
[[nodiscard]] Status writeProject(const Project& project, const QString& path, const Project& saved = {});

} // namespace tilestride
