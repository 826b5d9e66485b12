#include "core/files/files.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/progress.h"
#include "core/base/text.h"
#include "core/files/file_steps.h"
#include "core/files/save_log.h"
#include "core/files/staging_area.h"

#include <QDir>
#include <QHash>
#include <map>

namespace tilestride {

namespace {

constexpr qsizetype fileBlockBytes = qsizetype{1} << 17;

bool alreadyHolds(const FileContent& file)
{
    const QFileInfo info(file.path);
    QFile stored(file.path);
    if (!info.isFile() || info.size() != file.bytes.size() || !settleCutSave(folderOf(realPath(file.path))) ||
        !stored.open(QIODevice::ReadOnly))
        return false;
    for (qsizetype at = 0; at < file.bytes.size(); at += fileBlockBytes)
        if (const qsizetype size = std::min(fileBlockBytes, file.bytes.size() - at);
            stored.read(size) != QByteArrayView(file.bytes).sliced(at, size))
            return false;
    return stored.atEnd();
}

bool sameBytes(const QString& path, const QString& otherPath)
{
    QFile file(path);
    QFile other(otherPath);
    if (file.size() != other.size() || !file.open(QIODevice::ReadOnly) || !other.open(QIODevice::ReadOnly))
        return false;
    while (!file.atEnd())
        if (const QByteArray block = file.read(fileBlockBytes); block.isEmpty() || block != other.read(fileBlockBytes))
            return false;
    return true;
}

/// New files and folders that are removed again unless they are committed.
class Staging {
public:
    Staging() = default;
    Q_DISABLE_COPY_MOVE(Staging)

    ~Staging()
    {
        for (const Replacement& file : m_files)
            QFile::remove(file.staged);
        m_areas.clear();
        for (const QString& folder : m_folders)
            QDir().rmdir(folder);
    }

    Status stage(const StreamedFile& content)
    {
        const QString real = realPath(content.path); // A link keeps pointing at its file.
        const QFileInfo target(real);
        if (!m_areas.contains(target.path())) {
            TILESTRIDE_CHECK(tidyKilledSaves(target.path()));
        }
        if (endsLikeAFolder(content.path) || (target.exists() && !target.isFile()))
            return cannotWrite(content.path, Tr::tr("it is a folder or a device, not a file"));
        if (!makeFolder(target.path()))
            return cannotWrite(content.path, Tr::tr("its folder cannot be made"));
        const QString staged = m_areas.try_emplace(target.path(), target.path()).first->second.nextPath();
        const auto checksum = writeWhole({staged, content.produce}, content.path);
        TILESTRIDE_CHECK(checksum);
        if (target.exists() && sameBytes(staged, real)) {
            QFile::remove(staged);
            return {};
        }
        m_files.push_back({staged, real, *checksum});
        if (isReadOnly(real))
            return cannotWrite(content.path, Tr::tr("it is read-only"));
        if (target.exists())
            copyOwnerAndPermissions(real, staged);
        return {};
    }

    Status commit()
    {
        for (const QString& folder : m_folders)
            syncFolder(folderOf(folder));
        TILESTRIDE_CHECK(replaceTogether(m_files));
        m_files.clear();
        m_folders.clear();
        return {};
    }

private:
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

    std::map<QString, StagingArea> m_areas; ///< By folder.
    std::vector<Replacement> m_files;
    QStringList m_folders; ///< Deepest first.
};

} // namespace

FileContent StreamedFile::whole() const
{
    FileContent content{path};
    produce([&](QByteArrayView bytes) { content.bytes.append(bytes); });
    return content;
}

namespace {

thread_local const FileOverlay::Files* overlaidFiles = nullptr;

} // namespace

FileOverlay::FileOverlay(Files files) : m_files(std::move(files)), m_outer(std::exchange(overlaidFiles, &m_files)) {}

FileOverlay::~FileOverlay()
{
    overlaidFiles = m_outer;
}

bool fileExists(const QString& path)
{
    const std::optional<bool> overlaid = overlaidFiles ? overlaidFiles->exists(path) : std::nullopt;
    return overlaid ? *overlaid : QFileInfo::exists(path);
}

QStringList fileNamesIn(const QString& folder)
{
    QStringList names = QDir(folder).entryList(QDir::Files, QDir::Name);
    if (!overlaidFiles)
        return names;
    names << overlaidFiles->namesIn(folder);
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return !fileExists(QDir(folder).filePath(name)); });
    names.sort();
    return names;
}

Result<QByteArray> readFile(const QString& path)
{
    if (auto overlaid = overlaidFiles ? overlaidFiles->read(path) : std::nullopt)
        return std::move(*overlaid);
    TILESTRIDE_CHECK(settleCutSave(folderOf(realPath(path))));
    const QFileInfo info(path);
    if (!info.exists())
        return fail("file-missing", Tr::tr("there is no such file"), path);
    if (!info.isFile())
        return fail("read-failed", Tr::tr("this is a folder or a device, not a file"), path);
    if (info.size() > limits::fileBytes)
        return fail("limit", fmt(Tr::tr("the file has %1 bytes, and the limit is %2"), info.size(), limits::fileBytes),
                    path);
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFileDevice::NoError)
        return fail("read-failed", fmt(Tr::tr("cannot be read: %1"), file.errorString()), path);
    return bytes;
}

bool isReadOnly(const QString& path)
{
    // The system lets an administrator write to any file, so the marks count as well.
    const QFileInfo info(path);
    return info.exists() &&
           (!info.isWritable() || !(info.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther)));
}

QString checksumOfFile(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    Checksum checksum;
    for (QByteArray block; !(block = file.read(std::min<qint64>(file.size(), fileBlockBytes))).isEmpty();)
        checksum.add(block);
    return checksum.text();
}

Status writeFiles(const std::vector<FileContent>& files, const std::vector<StreamedFile>& streamed)
{
    Staging staging;
    for (const StreamedFile& file : streamed) {
        const ProgressPart part(&file - streamed.data(), std::ssize(streamed));
        TILESTRIDE_CHECK(staging.stage(file));
    }
    QHash<QString, QByteArray> planned;
    for (const FileContent& file : files) {
        const QString real = realPath(file.path);
        if (planned.value(real, file.bytes) != file.bytes)
            return cannotWrite(file.path, Tr::tr("two different maps are to be written to it"));
        if (!planned.contains(real) && !alreadyHolds(file)) {
            TILESTRIDE_CHECK(staging.stage({file.path, [&](const ByteSink& sink) { sink(file.bytes); }}));
        }
        planned.insert(real, file.bytes);
    }
    return staging.commit();
}

} // namespace tilestride
