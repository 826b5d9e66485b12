#pragma once

#include "core/load_save/reading.h"

namespace tilestride {

/// A git repository, by a file or folder in it.
class Repository {
public:
    /// The problem's code is `no-repository`.
    [[nodiscard]] static Result<Repository> around(const QString& path);

    /// The full name of a commit, by any name that git knows.
    [[nodiscard]] Result<QString> commitNamed(const QString& revision) const;
    /// The newest commit that has a file with this content. Empty if there is none.
    [[nodiscard]] QString commitWith(const QString& path, const QString& blob) const;
    /// As git would check it out at that path.
    [[nodiscard]] Result<QByteArray> content(const QString& object, const QString& path) const;
    /// Of a git command that lists paths, run with -z.
    [[nodiscard]] Result<QStringList> listed(const QStringList& arguments) const;

    /// Reads a project or a map as a commit has it, or with none as it is on disk. Files of `instead` replace those.
    /// Art is always drawn from the disk. With `onlyLevel`, the other levels of a project stay unread.
    [[nodiscard]] Result<Loaded> read(const Source& source, const QString& commit,
                                      const std::vector<FileContent>& instead = {}, LevelId onlyLevel = {}) const;

    /// As git spells a file's path.
    [[nodiscard]] QString nameOf(const QString& path) const;
    [[nodiscard]] QString pathOf(const QString& name) const;

    QString top;
};

} // namespace tilestride
