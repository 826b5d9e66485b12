#include "core/document/journal.h"

#include "core/base/paths.h"
#include "core/document/journal_file.h"
#include "core/files/file_steps.h"

#include <QDir>
#include <QScopedValueRollback>

namespace tilestride {

Journal::Journal(Storage& storage, const QString& folder)
    : m_storage(storage), m_folder(folder), m_entry{QDir(folder).filePath(Id<Journal>::make().text())}
{
    m_thread.setMaxThreadCount(1);
    m_due.setSingleShot(true);
    connect(&m_due, &QTimer::timeout, this, &Journal::writeSoon);
    connect(&storage, &Storage::stateChanged, this, &Journal::follow);
}

Journal::~Journal()
{
    m_thread.clear();
    m_thread.waitForDone();
    m_entry.remove();
}

void Journal::follow()
{
    // Edits that follow each other closely are written together. Saved work leaves the journal at once.
    constexpr int gatherMs = 250;
    if (!m_storage.isModified())
        writeSoon();
    else if (!m_due.isActive() || m_due.remainingTime() > gatherMs)
        m_due.start(gatherMs);
}

void Journal::writeSoon()
{
    m_due.stop();
    if (!m_lock) {
        QDir().mkpath(m_folder);
        m_lock = m_entry.lock();
    }
    m_entry.document = m_storage.isUntitled() ? QString() : realPath(m_storage.path());
    m_thread.clear(); // Only the newest state matters.
    m_thread.start(
        [this, entry = m_entry, work = m_storage.isModified() ? std::optional(m_storage.keptWork()) : std::nullopt] {
            write(entry, work);
        });
}

void Journal::flush()
{
    writeSoon();
    m_thread.waitForDone();
}

Status Journal::append(const JournalEntry& entry, const KeptWork& work)
{
    QFile file(entry.journalPath());
    if (m_written && m_written->base == work.base && file.exists() && file.size() < m_rewriteAtBytes) {
        const auto changes = [&](const ByteSink& sink) { writeJournalState(sink, work, m_written->project, m_folder); };
        const bool whole = file.open(QIODevice::Append | QIODevice::Unbuffered) &&
                           writeAll(file, StreamedFile{{}, changes}.whole().bytes);
        return whole ? Status() : cannotWrite(file.fileName(), file.errorString());
    }
    const auto everything = [&](const ByteSink& sink) {
        if (!work.base.levels.empty())
            writeJournalBase(sink, work.base, m_folder);
        writeJournalState(sink, work, work.base, m_folder);
    };
    TILESTRIDE_CHECK(writeFiles({}, {{file.fileName(), everything}}));
    constexpr qint64 slackBytes = qint64{16} << 20;
    m_rewriteAtBytes = 2 * QFileInfo(file.fileName()).size() + slackBytes;
    return {};
}

void Journal::write(const JournalEntry& entry, const std::optional<KeptWork>& work)
{
    if (!work)
        QFile::remove(entry.journalPath());
    const Status written =
        withinMemory([&] { return entry.announce().and_then([&] { return work ? append(entry, *work) : Status(); }); });
    m_written = written ? work : std::nullopt;
    const bool failing = !written && work;
    if (!std::exchange(m_failing, failing) && failing)
        emit failed(written.error());
    if (failing) {
        constexpr int retryMs = 5000;
        QMetaObject::invokeMethod(
            this, [this] { m_due.start(retryMs); }, Qt::QueuedConnection);
    }
}

Status Journal::recover(const JournalEntry& entry, const JobRunner& runner)
{
    std::unique_ptr<QLockFile> lock = entry.lock();
    if (!lock)
        return fail("in-use", Tr::tr("another window has taken up this work"));
    const auto kept = resultOf(runner, Tr::tr("Recovering…"), [&] {
        return readFile(entry.journalPath()).and_then([&](const QByteArray& bytes) {
            return readJournal({entry.journalPath(), bytes});
        });
    });
    TILESTRIDE_CHECK(kept);
    const QScopedValueRollback takingOver(m_takingOver, entry.stem);
    m_storage.recover(*kept);
    m_thread.clear();
    m_thread.waitForDone();
    std::exchange(m_entry, entry).remove();
    m_lock = std::move(lock);
    m_written.reset();
    writeSoon();
    return {};
}

bool Journal::isOpenElsewhere() const
{
    return !m_storage.isUntitled() && std::ranges::any_of(journalsIn(m_folder), [&](const JournalEntry& entry) {
        return entry.stem != m_entry.stem && entry.stem != m_takingOver &&
               entry.document == realPath(m_storage.path()) && !entry.lock();
    });
}

} // namespace tilestride
