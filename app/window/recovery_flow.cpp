#include "app/window/recovery_flow.h"
#include "app/window/warnings_notice.h"

#include "core/base/paths.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/long_job.h"
#include "widgets/dialogs/form_dialog.h"

#include <QLocale>

namespace tilestride {

namespace {

QString nameOfWork(const JournalEntry& entry)
{
    return entry.document.isEmpty() ? Tr::tr("an untitled project") : fileNameOf(entry.document);
}

} // namespace

RecoveryFlow::RecoveryFlow(QWidget& window, Storage& storage, Journal& journal, SaveFlow& saving, NoticeBar& notice)
    : m_window(window), m_storage(storage), m_journal(journal), m_saving(saving), m_notice(notice)
{
    connect(&storage, &Storage::opened, this, &RecoveryFlow::afterOpening, Qt::QueuedConnection);
    connect(&journal, &Journal::failed, this, [this](const Problem& problem) {
        m_notice.tell(fmt(Tr::tr("Your edits are not safe from a crash until you save. %1"), sentenceOf(problem)),
                      Tr::tr("Save"), [this] { m_saving.save(); });
    });
}

bool RecoveryFlow::offer(const JournalEntry& entry)
{
    const int answer = ask(&m_window, Tr::tr("Recover Unsaved Work?"),
                           fmt(Tr::tr("Tilestride ended before your edits to %1 were saved. The last is from "
                                      "%2.\n\nRecovering opens them. No file changes until you save."),
                               nameOfWork(entry), QLocale().toString(entry.lastEdit(), QLocale::ShortFormat)),
                           {Tr::tr("&Recover"), Tr::tr("&Discard Them"), Tr::tr("Later")});
    if (answer == 1 && entry.lock())
        entry.remove();
    if (answer != 0 || !m_saving.mayDiscard())
        return false;
    const Status recovered = m_journal.recover(entry, runLongJob);
    if (recovered)
        m_notice.tell(Tr::tr("Recovered your edits. Save to keep them."));
    else
        tellOfFailure(m_window, Tr::tr("Could Not Recover"), recovered.error());
    return recovered.has_value();
}

bool RecoveryFlow::offerAll()
{
    const std::vector<JournalEntry> left = m_journal.leftovers();
    for (const JournalEntry& entry : left)
        if (offer(entry))
            break;
    return !left.empty();
}

void RecoveryFlow::mentionOthers()
{
    for (const JournalEntry& entry : m_journal.leftovers())
        if (m_storage.isUntitled() || entry.document != realPath(m_storage.path()))
            return m_notice.tell(fmt(Tr::tr("There are unsaved edits to %1 from an earlier start."), nameOfWork(entry)),
                                 Tr::tr("Recover…"), [this, entry] { offer(entry); });
}

void RecoveryFlow::afterOpening()
{
    if (m_journal.isOpenElsewhere())
        ask(&m_window, Tr::tr("Already Open"),
            fmt(Tr::tr(
                    "%1 is open in another Tilestride window too. Neither window will overwrite what the other saves "
                    "without asking."),
                fileNameOf(m_storage.path())),
            {Tr::tr("Continue")});
    if (m_storage.isUntitled() || m_storage.isModified())
        return;
    for (const JournalEntry& entry : m_journal.leftovers())
        if (entry.document == realPath(m_storage.path()) && offer(entry))
            return;
}

} // namespace tilestride
