#pragma once

#include "core/playtests/notes.h"
#include "widgets/editor/folder_watcher.h"

namespace tilestride {

/// The notes of the open project, as they are on disk.
class NoteBook : public QObject {
    Q_OBJECT

public:
    explicit NoteBook(const Storage& storage);

    /// Those that are not resolved.
    [[nodiscard]] const std::vector<Note>& open() const { return m_open; }
    [[nodiscard]] const Notes& notes() const { return m_notes; }
    void reread();
    [[nodiscard]] Status resolve(const QString& path, bool resolved);

signals:
    void changed();

private:
    const Storage& m_storage;
    FolderWatcher m_watcher;
    Notes m_notes;
    std::vector<Note> m_open;
};

} // namespace tilestride
