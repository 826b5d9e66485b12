#pragma once

#include "core/document/storage.h"

namespace tilestride {

/// Tells when files come or go in one of the folders beside a project's home, or the home itself moves.
class FolderWatcher : public QObject {
    Q_OBJECT

public:
    FolderWatcher(const Storage& storage, QString (*folderBeside)(const QString& home));

signals:
    void changed();

private:
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    QString m_home;
};

} // namespace tilestride
