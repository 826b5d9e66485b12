#pragma once

#include "core/document/document.h"
#include "core/document/file_watcher.h"
#include "core/formats/exporting.h"
#include "core/formats/reading.h"
#include <QSet>

namespace tilestride {

/// Where a document is kept: in a project, in a game's own files, or nowhere yet.
class Storage : public QObject {
    Q_OBJECT

public:
    explicit Storage(Document& document, QObject* parent = nullptr);

    [[nodiscard]] bool isUntitled() const { return m_inputs.isEmpty(); }
    [[nodiscard]] bool isInPlace() const { return !isUntitled() && !isProjectName(path()); }
    /// The file that was opened. Empty if there is none.
    [[nodiscard]] QString path() const { return m_inputs.value(0); }
    [[nodiscard]] bool isModified() const { return m_document.committed() != m_saved; }

    void startUntitled(Project project);
    /// Gives the warnings. If it fails, what was open stays open.
    [[nodiscard]] Result<Problems> open(const QStringList& paths, const ReadOptions& options = {});
    /// Reads the files again, as one undo step.
    [[nodiscard]] Result<Problems> reload();
    /// The files that another program has changed since they were read or written.
    [[nodiscard]] QStringList changedFiles() const { return m_watcher.changedFiles(); }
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
    void changedOnDisk(const QStringList& paths);

private:
    void markSaved();

    Document& m_document;
    QStringList m_inputs;
    ReadOptions m_options;
    Project m_saved;
    QSet<QString> m_opened; ///< Every file that has been the document's own since it was opened.
    FileWatcher m_watcher;
};

} // namespace tilestride
