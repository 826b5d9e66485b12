#include "core/base/files.h"

#include "core/base/id.h"
#include "core/base/limits.h"
#include "core/base/paths.h"

#include <QDir>
#include <QSaveFile>

#include <filesystem>

namespace tilestride {
namespace {

tl::unexpected<Problem> cannotWrite(const QString& path, const QString& reason)
{
    return fail("write-failed", fmt(tr("cannot be written: %1"), reason), path);
}

bool alreadyHolds(const FileContent& file)
{
    const QFileInfo info(file.path);
    return info.isFile() && info.size() == file.bytes.size() && readFile(file.path) == file.bytes;
}

/// New files and folders that are removed again unless they are committed.
class Staging {
public:
    Staging() = default;
    Q_DISABLE_COPY_MOVE(Staging)

    ~Staging()
    {
        for (const Staged& file : m_files)
            QFile::remove(file.staged);
        for (const QString& folder : m_folders)
            QDir().rmdir(folder);
    }

    Status stage(const FileContent& content)
    {
        const QFileInfo target(realPath(content.path)); // A link keeps pointing at its file.
        if (target.exists() && !target.isFile())
            return cannotWrite(content.path, tr("it is a folder or a device, not a file"));
        if (target.exists() && !target.isWritable())
            return cannotWrite(content.path, tr("it is read-only"));
        if (!makeFolder(target.path()))
            return cannotWrite(content.path, tr("its folder cannot be made"));

        const QString staged = target.dir().filePath(".tilestride-" + Id<Staging>::make().text());
        QSaveFile file(staged);
        // commit() alone reports success after a buffered write has failed.
        if (!file.open(QIODevice::WriteOnly) || file.write(content.bytes) != content.bytes.size() || !file.flush() ||
            !file.commit())
            return cannotWrite(content.path, file.errorString());
        m_files.push_back({staged, target.filePath()});
        if (target.exists())
            QFile::setPermissions(staged, target.permissions());
        return {};
    }

    Status commit()
    {
        for (const Staged& file : m_files) {
            std::error_code error;
            std::filesystem::rename(file.staged.toStdU16String(), file.target.toStdU16String(), error);
            if (error)
                return cannotWrite(file.target, QString::fromStdString(error.message()));
        }
        m_files.clear();
        m_folders.clear();
        return {};
    }

private:
    struct Staged {
        QString staged;
        QString target;
    };

    bool makeFolder(const QString& folder)
    {
        const QFileInfo info(folder);
        if (info.exists() || info.isRoot())
            return info.isDir();
        if (!makeFolder(info.path()) || !QDir().mkdir(folder))
            return false;
        m_folders.prepend(folder);
        return true;
    }

    std::vector<Staged> m_files;
    QStringList m_folders; ///< Deepest first.
};

} // namespace

Result<QByteArray> readFile(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return fail("file-missing", tr("there is no such file"), path);
    if (!info.isFile())
        return fail("read-failed", tr("this is a folder or a device, not a file"), path);
    if (info.size() > limits::fileBytes)
        return fail("limit", fmt(tr("the file has %1 bytes, and the limit is %2"), info.size(), limits::fileBytes),
                    path);
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFileDevice::NoError)
        return fail("read-failed", fmt(tr("cannot be read: %1"), file.errorString()), path);
    return bytes;
}

Status writeFiles(const std::vector<FileContent>& files)
{
    Staging staging;
    QHash<QString, QByteArray> planned;
    for (const FileContent& file : files) {
        const QString real = realPath(file.path);
        if (planned.value(real, file.bytes) != file.bytes)
            return cannotWrite(file.path, tr("two different maps are to be written to it"));
        planned.insert(real, file.bytes);
        if (!alreadyHolds(file)) {
            TILESTRIDE_CHECK(staging.stage(file));
        }
    }
    return staging.commit();
}

} // namespace tilestride
