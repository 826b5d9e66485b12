#pragma once

#include "core/document/document.h"
#include "core/document/file_watcher.h"
#include "core/document/kept_work.h"
#include "core/load_save/exporting.h"
#include "core/load_save/reading.h"
#include <QSet>

namespace tilestride {

/// Where a document is kept: in a project, in a game's own files, or nowhere yet.
class Storage : public QObject {
    Q_OBJECT

public:
    explicit Storage(Document& document, QObject* parent = nullptr);

    [[nodiscard]] bool isUntitled() const { return m_source.inputs.isEmpty(); }
    [[nodiscard]] bool isInPlace() const { return !isUntitled() && !isProjectName(path()); }
    /// The file that was opened. Empty if there is none.
    [[nodiscard]] QString path() const { return m_source.inputs.value(0); }
    [[nodiscard]] const QStringList& inputs() const { return m_source.inputs; }
    [[nodiscard]] bool isModified() const { return m_document.committed() != m_saved; }

    void startUntitled(Project project);
    /// Gives the warnings. If it fails, what was open stays open.
    [[nodiscard]] Result<Problems> open(const QStringList& paths, const ReadOptions& options = {});
    /// Reads the files again, as one undo step.
    [[nodiscard]] Result<Problems> reload();
    /// The files that another program has changed since they were read or written.
    [[nodiscard]] QStringList changedFiles() const { return m_watcher.changedFiles(); }
    /// Those of them that a save would overwrite.
    [[nodiscard]] QStringList changedFilesToWrite() const;

    [[nodiscard]] KeptWork keptWork() const { return {m_source, m_watcher.known(), m_document.committed()}; }

    /// Opens the work's files, and puts the work over them as one undo step. No file is written. If they cannot be
    /// opened, the work is untitled.
    void recover(const KeptWork& kept);

    /// Goes on with the document as it is, and takes it to differ from its files.
    void keepOwnVersion();

    /// Saves as a project, which is then where the document is kept.
    [[nodiscard]] Status saveProject(const QString& path);
    [[nodiscard]] Result<WritePlan> planSave() const;
    [[nodiscard]] Status save(const WritePlan& plan);
    /// Writes an export, and keeps the keys that it handed out.
    [[nodiscard]] Status write(const WritePlan& plan, const QString& stepText);

signals:
    /// The path, or whether there is unsaved work, may have changed.
    void stateChanged();
    void opened();
    void changedOnDisk(const QStringList& paths);

private:
    [[nodiscard]] Result<Loaded> read(const QStringList& paths, const ReadOptions& options) const;
    [[nodiscard]] Status checkFolder() const;

    void markSaved(const Project& project);

    Document& m_document;
    Source m_source;
    Project m_saved;
    QSet<QString> m_opened; ///< Every file that has been the document's own since it was opened.
    FileWatcher m_watcher;
};

} // namespace tilestride
