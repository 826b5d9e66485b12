#pragma once

#include "core/files/files.h"
#include "core/model/project.h"

namespace tilestride {

/// The newest that is read. Each file is written in the oldest that holds it.
inline constexpr int projectVersion = 11;
inline constexpr auto projectSuffix = "tilestride";

struct Loaded {
    Project project;
    Problems warnings;
    QString format; ///< Of the map that was opened. Empty for a project.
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

/// The id of the level that a level file's name says.
[[nodiscard]] LevelId levelOfFile(const QString& path);

/// The level files that the project file on disk names. After a file has been renamed, they are not those of
/// projectPaths().
[[nodiscard]] QStringList listedLevelFiles(const QString& path);

/// What saving a project does.
struct ProjectSave {
    std::vector<FileContent> projectFile; ///< Empty if it stays as it is.
    std::vector<StreamedFile> levelFiles;
    QStringList removed; ///< The files of levels that were deleted or renamed since `saved`.

    /// All that it replaces or removes.
    [[nodiscard]] QStringList paths() const;
    /// Files are removed only once all others are written.
    [[nodiscard]] Status write() const;
};

/// It writes what differs from `saved`, what is missing on disk, and the files in `anyway`.
[[nodiscard]] ProjectSave planProjectSave(const Project& project, const QString& path, const Project& saved,
                                          const QStringList& anyway = {});
[[nodiscard]] Status writeProject(const Project& project, const QString& path, const Project& saved = {});

} // namespace tilestride
