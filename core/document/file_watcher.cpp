#include "core/document/file_watcher.h"

#include "core/base/paths.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSet>

namespace tilestride {
namespace {

/// Empty for a file that cannot be read.
QByteArray digestOf(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Md5);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result() : QByteArray();
}

} // namespace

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

void FileWatcher::watch(const QStringList& paths)
{
    QHash<QString, QByteArray> known;
    for (const QString& path : paths)
        known[path] = m_known.contains(path) ? m_known[path] : digestOf(path);
    if (std::exchange(m_known, known) != known)
        renew();
}

void FileWatcher::accept()
{
    for (auto entry = m_known.begin(); entry != m_known.end(); ++entry)
        entry.value() = digestOf(entry.key());
    renew();
}

QStringList FileWatcher::changedFiles() const
{
    QStringList paths;
    for (auto entry = m_known.begin(); entry != m_known.end(); ++entry)
        if (const QByteArray digest = digestOf(entry.key()); !digest.isEmpty() && digest != entry.value())
            paths << entry.key();
    paths.sort();
    return paths;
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
