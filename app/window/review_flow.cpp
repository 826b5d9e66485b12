#include "app/window/review_flow.h"
#include "app/window/warnings_notice.h"
#include "core/merge/git_setup.h"

#include "core/base/paths.h"
#include "core/load_save/used_files.h"
#include "core/merge/git.h"
#include "widgets/controls/controls.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/dialogs/marker_dialog.h"
#include <QtConcurrent>

namespace tilestride {

ReviewFlow::ReviewFlow(QWidget& window, Editor& editor, SaveFlow& saving, Docks& docks, NoticeBar& notice)
    : m_window(window), m_editor(editor), m_saving(saving), m_docks(docks), m_notice(notice)
{
    // Git writes its index after the files.
    m_soon.setSingleShot(true);
    m_soon.setInterval(300);
    connect(&m_soon, &QTimer::timeout, this, [this] {
        if (m_editor.isBusy())
            return m_soon.start();
        m_editor.review.followCommits();
        m_unmerged.setFuture(QtConcurrent::run([source = m_editor.storage.source(), saved = m_editor.storage.saved()] {
            return GitConflicts::of(source, keepingFiles(saved, source));
        }));
    });
    connect(&m_unmerged, &QFutureWatcherBase::finished, this, [this] {
        const GitConflicts unmerged = m_soon.isActive() ? m_toldOf : m_unmerged.result();
        if (m_editor.isBusy() || m_toldOf == unmerged)
            return;
        if (!m_conflicts.isEmpty())
            abandon();
        m_toldOf = unmerged;
        if (!unmerged.isEmpty() && m_editor.review.mode() != Review::Merging)
            m_notice.tell(fmt(Tr::tr("Git has left conflicts in %1."),
                              counted(unmerged.files().size(), Tr::tr("%1 file of this project"),
                                      Tr::tr("%1 files of this project"))),
                          Tr::tr("Settle…"), [this] { settle(); });
    });
    // Aborting a merge need not touch any file.
    m_watch.setInterval(1500);
    connect(&m_watch, &QTimer::timeout, this, &ReviewFlow::lookAtRepository);
    connect(&editor.storage, &Storage::opened, this, [this] { m_toldOf = {}; });
    connect(&editor.storage, &Storage::tookInFiles, this, &ReviewFlow::lookAtRepository);
    connect(&editor.storage, &Storage::changedOnDisk, this, &ReviewFlow::lookAtRepository);
    connect(&editor.review, &Review::updated, this, [this, shown = Review::Off]() mutable {
        const Review::Mode mode = m_editor.review.mode();
        if (mode != Review::Merging && !std::exchange(m_conflicts, {}).isEmpty()) {
            m_watch.stop();
            m_toldOf = {};
            lookAtRepository();
        }
        if (std::exchange(shown, mode) != mode)
            mode == Review::Off ? m_docks.putAway("changes") : m_docks.bringUp("changes");
    });
}

void ReviewFlow::lookAtRepository()
{
    if (!m_editor.storage.isUntitled() && !repositoryAbove(folderOf(realPath(m_editor.storage.path()))).isEmpty())
        m_soon.start();
}

void ReviewFlow::compare(Review::Mode mode)
{
    m_editor.toolbox.cancel();
    if (m_editor.review.mode() == mode)
        m_editor.review.end();
    else if (mode == Review::SinceSave)
        m_editor.review.compareWithSave();
    else if (const Status read = m_editor.review.compareWithCommit(); !read)
        tellOfFailure(m_window, Tr::tr("Could Not Compare"), read.error());
}

void ReviewFlow::settle()
{
    m_notice.hide();
    if (const Status begun = beginSettling(); !begun)
        tellOfFailure(m_window, Tr::tr("Settle Merge Conflicts"), begun.error());
}

Status ReviewFlow::beginSettling()
{
    const Storage& storage = m_editor.storage;
    const GitConflicts conflicts = GitConflicts::of(storage.source(), keepingFiles(storage.saved(), storage.source()));
    if (conflicts.isEmpty())
        return fail("no-conflicts", Tr::tr("git has left no conflict in the files that are open"));
    TILESTRIDE_CHECK(clearMarkersByDialog(&m_window, conflicts));
    if (!m_saving.takeInChanges())
        return fail("cancelled", {});
    const int stepBefore = m_editor.document.history().index();
    Clashes clashes;
    TILESTRIDE_CHECK(m_editor.document.editAtLength(Tr::tr("Merge both sides"), [&](EditState& state) {
        return conflicts.settle(state.project).map([&](const GitConflicts::Settling& settling) {
            clashes = settling.clashes;
            state.project = settling.start;
            state.editsPrefab = false;
        });
    }));
    m_notice.hide();
    m_editor.review.settle(clashes);
    m_conflicts = conflicts;
    m_toldOf = conflicts;
    m_stepBefore = stepBefore;
    m_savedBefore = storage.saved();
    m_watch.start();
    m_docks.bringUp("changes");
    return {};
}

void ReviewFlow::abandon()
{
    m_editor.review.end();
    // Changes that git has made to the files since are steps of the history too, and are not to be undone.
    if (m_editor.storage.isModified() && m_editor.storage.saved() == m_savedBefore)
        m_notice.tell(Tr::tr("Git's merge is over, and this window still has what was merged here."),
                      Tr::tr("Undo That"), [this] { m_editor.document.history().setIndex(m_stepBefore); });
}

void ReviewFlow::finish()
{
    const GitConflicts conflicts = m_conflicts;
    const QString path = m_editor.storage.path();
    if (conflicts.isEmpty())
        return m_editor.review.end();
    if (!conflicts.areStillThoseOf(m_editor.storage.source())) {
        m_editor.review.end();
        return void(
            ask(&m_window, Tr::tr("Settle Merge Conflicts"),
                Tr::tr("Nothing was marked as merged. Git's conflicts are no longer those that you have settled, "
                       "or you have saved under another name."),
                {Tr::tr("Close")}));
    }
    if (!m_saving.save() || m_editor.storage.path() != path)
        return;
    if (const Status marked = conflicts.markSettled(m_editor.storage.saved()); !marked)
        return void(
            ask(&m_window, Tr::tr("Saved, but Git Was Not Told"), sentenceOf(marked.error()), {Tr::tr("Close")}));
    m_editor.review.end();
    m_notice.tell(Tr::tr("Saved, and marked as merged. Commit it with git, or go on with your rebase."));
}

void ReviewFlow::setUpGit()
{
    const auto setup = tilestride::setUpGit(m_editor.storage.folder(), QCoreApplication::applicationFilePath());
    if (setup)
        ask(&m_window, Tr::tr("Git Is Set Up"), describe(*setup), {Tr::tr("Close")});
    else
        tellOfFailure(m_window, Tr::tr("Could Not Set Up Git"), setup.error());
}

} // namespace tilestride
