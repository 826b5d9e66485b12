#include "app/window/disk_flow.h"

#include "app/window/warnings_notice.h"
#include "core/base/paths.h"
#include "widgets/dialogs/form_dialog.h"

#include <QDir>
#include <QFileInfo>

namespace tilestride {
namespace {

/// A level file's name without its id.
QString shortNameOf(const QString& path)
{
    return suffixOf(path) == "level" && levelOfFile(path) ? fmt(Tr::tr("the level “%1”"), stemOf(stemOf(path)))
                                                          : fileNameOf(path);
}

QString namesOfFiles(const QStringList& paths)
{
    const QString first = shortNameOf(paths.value(0));
    if (paths.size() > 2)
        return fmt(Tr::tr("%1 and %2 other files"), first, paths.size() - 1);
    return paths.size() == 2 ? fmt(Tr::tr("%1 and %2"), first, shortNameOf(paths.last())) : first;
}

QStringList nativePaths(QStringList paths)
{
    for (QString& path : paths)
        path = QDir::toNativeSeparators(path);
    return paths;
}

QStringList linesOfConflicts(const Conflicts& conflicts)
{
    constexpr qsizetype mostListed = 200;
    QStringList lines;
    for (const Conflict& conflict : conflicts) {
        if (lines.size() == mostListed)
            return lines << fmt(Tr::tr("…and %1 more."), std::ssize(conflicts) - mostListed);
        const QString place = (conflict.level + (conflict.cell ? u' ' + toText(*conflict.cell) : QString())).trimmed();
        const QString values = conflict.ours.isEmpty()
                                   ? QString()
                                   : fmt(Tr::tr(" Yours is %1, and theirs is %2."), conflict.ours, conflict.theirs);
        lines << fmt("%1: %2.%3", place.isEmpty() ? Tr::tr("Project") : place, conflict.what, values);
    }
    return lines;
}

QString whatIsKeptDespite(const Conflicts& conflicts)
{
    QStringList whole;
    for (const Conflict& conflict : conflicts)
        if (conflict.takesWholeLevel)
            whole << fmt("“%1”", conflict.level);
    if (whole.isEmpty())
        return Tr::tr(
            "All other changes of both sides are kept, and so is what one side deleted and the other changed.");
    return fmt(
        Tr::tr("The two versions of %1 cannot be lined up, so the one that you choose replaces the other whole, with "
               "all its changes. To keep both, choose Later and then Save As Project."),
        whole.join(", "));
}

} // namespace

DiskFlow::DiskFlow(QWidget& window, Editor& editor, Storage& storage, NoticeBar& notice)
    : m_window(window), m_editor(editor), m_storage(storage), m_notice(notice)
{
    m_retry.setSingleShot(true);
    m_retry.setInterval(500);
    connect(&m_retry, &QTimer::timeout, this, &DiskFlow::follow);
    connect(&storage, &Storage::changedOnDisk, this, &DiskFlow::follow);
    connect(&storage, &Storage::filesLost, this, &DiskFlow::tellOfLostFiles);
}

void DiskFlow::follow()
{
    if (m_editor.isBusy())
        m_retry.start();
    else if (!takeInChanges())
        m_notice.tell(Tr::tr("Another program's changes are not merged in yet."), Tr::tr("Merge…"),
                      [this] { follow(); });
}

bool DiskFlow::takeInChanges()
{
    const QStringList changed = m_storage.changedFiles();
    if (changed.isEmpty())
        return true;
    const bool hadEdits = m_storage.isModified();
    const auto changes = m_storage.readOutsideChanges();
    if (!changes) {
        if (changes.error().code == "cancelled")
            return false;
        tellOfDamage(changed.contains(changes.error().file) ? QStringList{changes.error().file} : changed,
                     changes.error());
        return true;
    }
    const QStringList answers{Tr::tr("&Keep Mine"), Tr::tr("&Take Theirs"), Tr::tr("&Choose for Each"),
                              Tr::tr("Later")};
    QStringList offered = answers;
    if (m_editor.review.mode() == Review::Merging) // The places that are being settled would be lost.
        offered.removeAt(2);
    qsizetype answer = 0;
    if (const Conflicts& conflicts = changes->merged.conflicts; !conflicts.empty())
        answer = answers.indexOf(offered.at(
            ask(&m_window, Tr::tr("Changed on Both Sides"),
                fmt(Tr::tr("Another program has changed %1, and some of that clashes with your unsaved edits. Whose "
                           "should count there?\n\n%2"),
                    namesOfFiles(changed), whatIsKeptDespite(conflicts)),
                offered, linesOfConflicts(conflicts))));
    if (answer == 2)
        return takeInByPlace(*changes);
    if (answer == 3 || !m_storage.takeIn(*changes, answer == 0 ? Winner::Mine : Winner::Theirs))
        return false;
    if (const QStringList& damaged = changes->onDisk.damaged; !damaged.isEmpty() && !changes->onDisk.warnings.empty())
        tellOfDamage(damaged, changes->onDisk.warnings.front());
    else
        tellWithWarnings(
            m_window, m_notice,
            fmt(hadEdits ? Tr::tr("Merged the changes to %1 with your unsaved edits.") : Tr::tr("Reloaded %1."),
                namesOfFiles(changed)),
            changes->onDisk.warnings);
    return true;
}

bool DiskFlow::takeInByPlace(const OutsideChanges& changes)
{
    const auto outcomes = m_storage.outcomesOf(changes);
    if (!outcomes || !m_storage.takeIn(changes))
        return false;
    const auto& [mine, theirs] = *outcomes;
    Conflicts conflicts = mine.conflicts;
    conflicts.insert(conflicts.end(), theirs.conflicts.begin(), theirs.conflicts.end());
    Clashes clashes = Clashes::of(mine.project, theirs.project, conflicts, folderOf(realPath(m_storage.path())));
    clashes.ourName = Tr::tr("this window");
    clashes.theirName = Tr::tr("on disk");
    clashes.isSavedOver = true;
    m_editor.review.settle(clashes);
    return true;
}

void DiskFlow::tellOfDamage(const QStringList& files, const Problem& cause)
{
    m_notice.tell(fmt(Tr::tr("Could not take in the changes to %1, so this window keeps what it had. %2"),
                      namesOfFiles(files), sentenceOf(cause)),
                  Tr::tr("Overwrite at Next Save"),
                  [this, files] { m_storage.agreeToOverwrite(m_storage.filesInTheWay(files)); });
}

void DiskFlow::tellOfLostFiles()
{
    // A level that was removed from the project along with its file is not lost, and is about to be taken in.
    if (m_storage.changedFiles().isEmpty())
        m_notice.tell(
            fmt(Tr::tr("Another program has deleted %1. This window may have the last copy: save to bring it back."),
                namesOfFiles(m_storage.lostFiles())));
}

DiskFlow::Answer DiskFlow::prepareSave()
{
    m_storage.lookForLostFiles();
    if (const QStringList files = m_storage.filesWithUndoneChanges(); !files.isEmpty()) {
        const int answer =
            ask(&m_window, Tr::tr("Keep the Other Program's Changes?"),
                Tr::tr("Undo has also taken back what another program changed in these files."),
                {Tr::tr("&Keep Its Changes"), Tr::tr("&Overwrite Them"), Tr::tr("Cancel")}, nativePaths(files));
        if (answer == 2)
            return Cancel;
        if (answer == 1)
            m_storage.giveUpUndoneChanges();
        else if (const Status taken = m_storage.takeInUndoneChanges(); !taken)
            return ask(&m_window, Tr::tr("Could Not Merge"), sentenceOf(taken.error()),
                       {Tr::tr("Save &As…"), Tr::tr("Cancel")}) == 0
                       ? SaveElsewhere
                       : Cancel;
    }
    const Review& review = m_editor.review;
    const bool wasSettling = review.mode() == Review::Merging;
    if (!takeInChanges() || (!wasSettling && review.mode() == Review::Merging))
        return Cancel;
    if (!review.clashes().isSavedOver || review.unsettled().empty())
        return GoOn;
    const QString left = counted(std::ssize(review.unsettled()), Tr::tr("%1 conflict"), Tr::tr("%1 conflicts"));
    return ask(&m_window, Tr::tr("Save Before Settling?"),
               fmt(Tr::tr("You have %1 left to settle. Saving now writes over the other program's side there."), left),
               {Tr::tr("&Save Anyway"), Tr::tr("Cancel")}) == 0
               ? GoOn
               : Cancel;
}

DiskFlow::Answer DiskFlow::mayReplace(const QStringList& paths)
{
    const QStringList files = m_storage.filesInTheWay(paths);
    if (files.isEmpty())
        return GoOn;
    const int answer =
        ask(&m_window, Tr::tr("Changed on Disk"),
            Tr::tr("Another program has written these files, and what they hold could not be merged in."),
            {Tr::tr("Save &As…"), Tr::tr("&Overwrite"), Tr::tr("Cancel")}, nativePaths(files));
    if (answer != 1)
        return answer == 0 ? SaveElsewhere : Cancel;
    m_storage.agreeToOverwrite(files);
    return GoOn;
}

QStringList DiskFlow::damagedFiles() const
{
    const QStringList changed = m_storage.changedFiles();
    if (changed.isEmpty())
        return {};
    const auto changes = m_storage.readOutsideChanges();
    return nativePaths(changes ? changes->onDisk.damaged : changed);
}

} // namespace tilestride
