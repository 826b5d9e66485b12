#include "widgets/editor/folder_watcher.h"

#include "core/base/paths.h"

#include <QFileInfo>

namespace tilestride {

FolderWatcher::FolderWatcher(const Storage& storage, QString (*folderBeside)(const QString& home))
{
    const auto renew = [this, folderBeside] {
        if (!m_watcher.directories().isEmpty())
            m_watcher.removePaths(m_watcher.directories());
        if (!m_home.isEmpty())
            m_watcher.addPath(folderOf(m_home));
        if (QFileInfo::exists(folderBeside(m_home)))
            m_watcher.addPath(folderBeside(m_home));
        emit changed();
    };
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(150);
    connect(&m_quiet, &QTimer::timeout, this, renew);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&storage, &Storage::stateChanged, this, [this, &storage, renew] {
        if (std::exchange(m_home, storage.path()) != storage.path())
            renew();
    });
}

} // namespace tilestride
