#include "core/document/file_watcher.h"

#include "core/base/paths.h"

#include "core/files/files.h"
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
        if (const QStringList paths = changedFiles(); !paths.isEmpty())
            emit changed(paths);
    });
}

QString FileWatcher::checksumNow(const QString& path) const
{
    constexpr int coarsestClockMs = 2000;
    const QFileInfo info(path);
    const QDateTime changed = std::max(info.lastModified(), info.metadataChangeTime());
    Look& look = m_looks[path];
    if (!look.changed.isValid() || look.changed != changed || look.size != info.size()) {
        const bool settled = changed.msecsTo(QDateTime::currentDateTimeUtc()) > coarsestClockMs;
        look = {info.size(), settled ? changed : QDateTime(), checksumOfFile(path)};
    }
    return look.checksum;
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
    m_quiet.start();
}

void FileWatcher::assume(const Checksums& earlier)
{
    for (const auto& [path, checksum] : earlier.asKeyValueRange())
        if (m_known.contains(path))
            m_known[path] = checksum;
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
    for (const QString& path : m_known.keys())
        for (const QString& each : {path, folderOf(path)})
            if (QFileInfo::exists(each))
                wanted.insert(each);
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

} // namespace tilestride
