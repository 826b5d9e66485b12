#pragma once

#include "core/files/files.h"

#include <QFileDevice>

namespace tilestride {

/// The calls that a save is made of. Each problem names `shownAs`, the user's file.
enum class FileStep { Open, Write, Flush, Sync, Keep, Rename, Remove };

/// For tests: it is asked before each step, and makes the step fail by returning false.
void setFileStepGate(std::function<bool(FileStep)> gate);

[[nodiscard]] tl::unexpected<Problem> cannotWrite(const QString& shownAs, const QString& reason);

/// Counts bytes in the form that checksumOfFile() gives.
class Checksum {
public:
    void add(QByteArrayView bytes);
    [[nodiscard]] QString text() const;

private:
    qint64 m_size = 0;
    quint32 m_crc = 0;
};

/// To a file that is open without a buffer. If it fails, the file's error says why.
[[nodiscard]] bool writeAll(QFileDevice& file, QByteArrayView bytes);

/// The file appears whole and synced, or not at all. Gives its checksum.
[[nodiscard]] Result<QString> writeWhole(const StreamedFile& file, const QString& shownAs);

/// As far as the system allows.
void copyOwnerAndPermissions(const QString& from, const QString& to);

/// Gives a file a second name, under which it outlasts being replaced.
[[nodiscard]] Status keepAs(const QString& path, const QString& second, const QString& shownAs);
[[nodiscard]] Status renameOver(const QString& from, const QString& to, const QString& shownAs);
[[nodiscard]] Status removeFile(const QString& path, const QString& shownAs);

/// Makes the names in a folder outlast a power cut, where the platform has a way.
void syncFolder(const QString& folder);

} // namespace tilestride
