#pragma once

#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

namespace tilestride {

/// Tells when other programs change files, also those that they replace by renaming or make for the first time.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(QObject* parent = nullptr);

    /// Files that were already watched keep their known state.
    void watch(const QStringList& paths);
    /// Takes the files as they are now to be known.
    void accept();
    /// The files that are there and not as they were last known.
    [[nodiscard]] QStringList changedFiles() const;

signals:
    /// Sent once the files have been quiet for a moment.
    void changed(const QStringList& paths);

private:
    void renew();

    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    QHash<QString, QByteArray> m_known;
};

} // namespace tilestride
