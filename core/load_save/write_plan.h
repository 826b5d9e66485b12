#pragma once

#include "core/files/files.h"
#include "core/model/project.h"

namespace tilestride {

/// What a save or an export would write. Making it touches no file.
struct WritePlan {
    std::vector<FileContent> files;
    Problems losses; ///< What the format cannot hold, and what is done about it.
    Project project; ///< The project to go on with, which keeps the keys that were handed out.
    Project madeFrom;
    QStringList ownFiles; ///< Those that the level was read from, and that get the same again in the same format.

    /// For files that change nothing in the project.
    [[nodiscard]] static WritePlan of(std::vector<FileContent> files, const Project& project)
    {
        return {.files = std::move(files), .project = project, .madeFrom = project};
    }

    [[nodiscard]] QStringList paths() const
    {
        QStringList all;
        for (const FileContent& file : files)
            all << file.path;
        return all;
    }
};

} // namespace tilestride
