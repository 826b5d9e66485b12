#pragma once

#include "core/document/journal_folder.h"
#include "core/document/storage.h"

#include <QLockFile>
#include <QThreadPool>

namespace tilestride {

/// Keeps a document's unsaved work in the user's data folder, from another thread, until it is saved or discarded.
class Journal : public QObject {
    Q_OBJECT

public:
    explicit Journal(Storage& storage, const QString& folder = journalFolder());

    /// The program is ending in good order, so the journal goes too.
    ~Journal() override;

    /// Gives back the work of an editor that ended otherwise. Its journal stays until this one has taken its place.
    [[nodiscard]] Status recover(const JournalEntry& entry, const JobRunner& runner = {});

    /// Those that no running editor holds, newest first.
    [[nodiscard]] std::vector<JournalEntry> leftovers() const { return leftoverJournals(m_folder); }

    /// Whether another running editor has the same file open.
    [[nodiscard]] bool isOpenElsewhere() const;

    /// Writes what is due, and waits for it.
    void flush();

signals:
    /// Sent when writing begins to fail, from the journal's thread.
    void failed(const tilestride::Problem& problem);

private:
    void follow();
    void writeSoon();

    /// These two, and the members that they use, belong to the journal's thread.
    void write(const JournalEntry& entry, const std::optional<KeptWork>& work);
    [[nodiscard]] Status append(const JournalEntry& entry, const KeptWork& work);
    std::optional<KeptWork> m_written;
    qint64 m_rewriteAtBytes = 0;
    bool m_failing = false;

    Storage& m_storage;
    QString m_folder;
    JournalEntry m_entry;
    QString m_takingOver; ///< The stem of an entry that is being recovered. Its lock is this editor's too.
    std::unique_ptr<QLockFile> m_lock;
    QTimer m_due;
    QThreadPool m_thread;
};

} // namespace tilestride
