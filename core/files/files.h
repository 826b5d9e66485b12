#pragma once

#include "core/base/problem.h"

#include <QByteArray>

#include <QStringList>
#include <functional>

namespace tilestride {

struct FileContent {
    QString path;
    QByteArray bytes;
};

using ByteSink = std::function<void(QByteArrayView bytes)>;

/// A file that is made piece by piece as it is written, and so is never in memory whole.
struct StreamedFile {
    QString path;
    std::function<void(const ByteSink& sink)> produce;

    [[nodiscard]] FileContent whole() const;
};

/// It first undoes a save that was cut off in the file's folder.
[[nodiscard]] Result<QByteArray> readFile(const QString& path);

/// As QFileInfo::exists(), unless a FileOverlay says otherwise.
[[nodiscard]] bool fileExists(const QString& path);

/// The names of the files in a folder, sorted, and with those that a FileOverlay adds or hides.
[[nodiscard]] QStringList fileNamesIn(const QString& folder);

/// While it lives, readFile() and the two above on this thread see other files than those on disk, such as a commit's.
class FileOverlay {
public:
    /// The first two give nothing for a file that is as it is on disk.
    struct Files {
        std::function<std::optional<Result<QByteArray>>(const QString& path)> read;
        std::function<std::optional<bool>(const QString& path)> exists;
        std::function<QStringList(const QString& folder)> namesIn;
    };

    explicit FileOverlay(Files files);
    ~FileOverlay();
    Q_DISABLE_COPY_MOVE(FileOverlay)

private:
    Files m_files;
    const Files* m_outer;
};

[[nodiscard]] bool isReadOnly(const QString& path);

/// Tells contents apart: the size and a CRC. Empty for a file that cannot be read.
[[nodiscard]] QString checksumOfFile(const QString& path);

/// The one way in which files are written: all of them, or none. Every file is first written whole beside its target,
/// and only then are the targets replaced; see save_log.h. Files that already hold the bytes are left alone, and
/// missing folders are made.
[[nodiscard]] Status writeFiles(const std::vector<FileContent>& files, const std::vector<StreamedFile>& streamed = {});

} // namespace tilestride
