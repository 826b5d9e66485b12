#include "core/document/file_watcher.h"

#include "core/base/paths.h"

#include "core/files/files.h"
#include "core/images/art_file.h"
#include <QFileInfo>
#include <QSet>

namespace tilestride {

FileWatcher::FileWatcher(QObject* parent) : QObject(parent)
{
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(200);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        // A busy folder must not put the check off for ever.
        if (!m_quiet.isActive())
            m_quiet.start();
    });
    connect(&m_quiet, &QTimer::timeout, this, [this] {
        renew();
        const QStringList paths = changedFiles();
        const Checksums found = checksumsNow(paths);
        if (std::exchange(m_reported, found) != found && !paths.isEmpty())
            emit changed(paths);
        emit looked();
    });
}

QString FileWatcher::checksumNow(const QString& path) const
{
    constexpr int coarsestClockMs = 2000;
    const QFileInfo info(path);
    if (info.isDir()) // A folder of art changes when images come or go.
        return u'/' + artNamesIn(path).join(u'/');
    const QDateTime changed = std::max(info.lastModified(), info.metadataChangeTime());
    Look& look = m_looks[path];
    if (!look.changed.isValid() || look.changed != changed || look.size != info.size()) {
        const bool settled = changed.msecsTo(QDateTime::currentDateTimeUtc()) > coarsestClockMs;
        look = {info.size(), settled ? changed : QDateTime(), checksumOfFile(path)};
    }
    return look.checksum;
}

Checksums FileWatcher::checksumsNow(const QStringList& paths) const
{
    Checksums checksums;
    for (const QString& path : paths)
        checksums[path] = checksumNow(path);
    return checksums;
}

void FileWatcher::watch(const QStringList& paths)
{
    Checksums known;
    for (const QString& path : paths)
        known[path] = m_known.contains(path) ? m_known[path] : checksumNow(path);
    if (std::exchange(m_known, known) != known)
        renew();
}

void FileWatcher::accept(const QStringList& paths)
{
    for (const QString& path : paths)
        m_known[path] = checksumNow(path);
    for (const QString& path : paths)
        m_reported.remove(path);
    m_quiet.start();
}

void FileWatcher::assume(const Checksums& earlier)
{
    for (const auto& [path, checksum] : earlier.asKeyValueRange())
        if (m_known.contains(path))
            m_known[path] = checksum;
    m_reported.removeIf([this](const auto& report) { return m_known.value(report.key()) == report.value(); });
    m_quiet.start();
}

QStringList FileWatcher::changedAmong(const QStringList& paths) const
{
    QStringList changed;
    for (const QString& path : paths)
        if (const QString now = m_known.contains(path) ? checksumNow(path) : QString();
            !now.isEmpty() && now != m_known[path])
            changed << path;
    return changed;
}

QStringList FileWatcher::lostFiles() const
{
    QStringList lost;
    for (const auto& [path, checksum] : m_known.asKeyValueRange())
        if (!checksum.isEmpty() && !QFileInfo::exists(path))
            lost << path;
    return lost;
}

void FileWatcher::renew()
{
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    QSet<QString> wanted;
    for (const QString& path : m_known.keys()) {
        if (QFileInfo::exists(path))
            wanted.insert(path);
        // A folder that is gone may come back, as when git changes branches.
        QString folder = folderOf(path);
        while (!QFileInfo::exists(folder) && folderOf(folder) != folder)
            folder = folderOf(folder);
        wanted.insert(folder);
    }
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

} // namespace tilestride
