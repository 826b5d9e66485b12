#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QHash>
#include <QMap>
#include <QTimer>

namespace tilestride {

/// By path. A file that is not there has an empty one.
using Checksums = QMap<QString, QString>;

/// Tells when other programs change files, also those that they replace by renaming or make for the first time.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(QObject* parent = nullptr);

    /// Files that were already watched keep their known state.
    void watch(const QStringList& paths);

    /// Takes the files as they are now to be known: all, or some.
    void accept() { accept(m_known.keys()); }
    void accept(const QStringList& paths);

    [[nodiscard]] const Checksums& known() const { return m_known; }

    [[nodiscard]] Checksums checksumsNow(const QStringList& paths) const;

    /// Takes an earlier state of the files to be the known one.
    void assume(const Checksums& earlier);

    /// The files that are there and not as they were last known: of all, or of some.
    [[nodiscard]] QStringList changedFiles() const { return changedAmong(m_known.keys()); }
    [[nodiscard]] QStringList changedAmong(const QStringList& paths) const;

    /// The files that were there, and are no longer.
    [[nodiscard]] QStringList lostFiles() const;

signals:
    /// Sent once the files have been quiet for a moment, and not again until they differ anew.
    void changed(const QStringList& paths);
    /// Sent after each look at the files, whatever it found.
    void looked();

private:
    struct Look {
        qint64 size = -1;
        QDateTime changed;
        QString checksum;
    };

    /// A file is read only if its size or time has changed, or if it is too new for its time to tell.
    [[nodiscard]] QString checksumNow(const QString& path) const;
    void renew();

    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    Checksums m_known;
    Checksums m_reported;
    mutable QHash<QString, Look> m_looks;
};

} // namespace tilestride
