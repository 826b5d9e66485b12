#pragma once

#include "core/document/document.h"
#include "core/document/file_watcher.h"
#include "core/document/intake_log.h"
#include "core/document/kept_work.h"
#include "core/load_save/exporting.h"
#include "core/load_save/rereading.h"
#include "core/merge/project_merge.h"

#include <QSet>

namespace tilestride {

/// What other programs have changed, merged with the open project. Nothing has changed until it is taken in.
struct OutsideChanges {
    QStringList files;
    Project madeFrom;
    Reread onDisk;
    Checksums checksums; ///< Of the files as they were read.
    MergedProject merged;
};

/// Whose side counts in a conflict.
enum class Winner { Mine, Theirs };

/// Where a document is kept: in a project, in a game's own files, or nowhere yet.
///
/// What writes files fails with the code `stale` if the project or a file has changed since that was looked at. Nothing
/// is written then.
class Storage : public QObject {
    Q_OBJECT

public:
    explicit Storage(Document& document, QObject* parent = nullptr);

    [[nodiscard]] bool isUntitled() const { return m_source.inputs.isEmpty(); }
    [[nodiscard]] bool isInPlace() const { return !isUntitled() && !isProjectName(path()); }
    /// The file that was opened. Empty if there is none.
    [[nodiscard]] QString path() const { return m_source.inputs.value(0); }
    /// That of what is open or, while it is untitled, the working folder.
    [[nodiscard]] QString folder() const;
    [[nodiscard]] const Source& source() const { return m_source; }
    /// What its files held when they were last read or written.
    [[nodiscard]] const Project& saved() const { return m_saved; }
    /// Whether the document has something that its files lack, be it only that one of them has been deleted.
    [[nodiscard]] bool isModified() const { return m_document.committed() != m_saved || !filesToRestore().isEmpty(); }

    /// What could not be understood in its files when they were last read.
    [[nodiscard]] const Problems& unreadParts() const { return m_unreadParts; }

    void startUntitled(Project project);
    /// Gives the warnings. If it fails, what was open stays open.
    [[nodiscard]] Result<Problems> open(const QStringList& paths, const ReadOptions& options = {});

    /// Just after opening with a choice of grids: writes that beside the map, and nothing else.
    [[nodiscard]] Status rememberChoice();

    [[nodiscard]] KeptWork keptWork() const;
    /// Opens the work's files, and puts the work over them as one undo step. No file is written. If they cannot be
    /// opened, the work is untitled.
    void recover(const KeptWork& kept);

    /// Looks now, rather than when the watcher next does, for files that have been deleted.
    void lookForLostFiles();
    [[nodiscard]] const QStringList& lostFiles() const { return m_lost; }
    /// The files that another program has changed since they were read or written.
    [[nodiscard]] QStringList changedFiles() const { return m_watcher.changedFiles(); }
    [[nodiscard]] Result<OutsideChanges> readOutsideChanges() const;
    /// The same merge with each side winning every conflict, deletions too: first the user's, and then the other
    /// program's.
    [[nodiscard]] Result<std::array<MergedProject, 2>> outcomesOf(const OutsideChanges& changes) const;
    /// As one undo step, and a second for what their side wins, so that undoing that brings the user's own back.
    [[nodiscard]] Status takeIn(const OutsideChanges& changes, Winner winner = Winner::Mine);

    /// The files whose outside changes Undo has taken back. They are taken in again or given up before a save.
    [[nodiscard]] QStringList filesWithUndoneChanges() const;
    [[nodiscard]] Status takeInUndoneChanges();
    void giveUpUndoneChanges();

    /// Those among some files that hold what the document has not read, and that a save refuses to replace.
    [[nodiscard]] QStringList filesInTheWay(const QStringList& paths) const;
    /// Makes the next save write these files, whatever they hold now.
    void agreeToOverwrite(const QStringList& paths);

    /// What saving the open project would replace or remove.
    [[nodiscard]] QStringList pathsOfProjectSave() const;
    /// Saves as a project, which is then where the document is kept.
    [[nodiscard]] Status saveProject(const QString& path);
    [[nodiscard]] Result<WritePlan> planSave() const;
    [[nodiscard]] Status save(const WritePlan& plan);
    /// Writes an export, and keeps the keys that it handed out. It refuses to write over what the work depends on.
    [[nodiscard]] Status write(const WritePlan& plan, const QString& stepText);

signals:
    /// The path, or whether there is unsaved work, may have changed.
    void stateChanged();
    void opened();
    /// The document has got what files held: on opening, on recovering, or from another program.
    void tookInFiles();
    void changedOnDisk(const QStringList& paths);
    void filesLost();

private:
    [[nodiscard]] Result<MergedProject> mergeWithDisk(Project saved, Project edited, const Project& onDisk,
                                                      Winner winner = Winner::Mine,
                                                      OurDeletions deletions = OurDeletions::Yield) const;
    [[nodiscard]] QStringList filesToRestore() const { return m_lost + m_overruled; }
    [[nodiscard]] Status checkFolder() const;
    [[nodiscard]] Status checkNothingIsInTheWay(const QStringList& paths) const;
    [[nodiscard]] Status writePlanned(const WritePlan& plan, const QString& stepText);
    [[nodiscard]] ProjectSave planProjectSave(const Project& project, const QString& path) const;
    void startWith(Source source, Project project);
    void noteUnreadParts(const Problems& warnings);
    void addIntakeStep(const Project& merged, Intake intake);
    void markSaved(const Project& project, const QStringList& written);

    Document& m_document;
    Source m_source;
    Project m_saved;
    QSet<QString> m_opened; ///< Every file that has been the document's own since it was opened.
    Problems m_unreadParts;
    QStringList m_lost;
    QStringList m_overruled;
    FileWatcher m_watcher;
    IntakeLog m_intakes;
};

} // namespace tilestride
