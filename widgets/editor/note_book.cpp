#include "widgets/editor/note_book.h"

#include "core/playtests/folders.h"

namespace tilestride {

NoteBook::NoteBook(const Storage& storage) : m_storage(storage), m_watcher(storage, notesFolderOf)
{
    connect(&m_watcher, &FolderWatcher::changed, this, &NoteBook::reread);
}

void NoteBook::reread()
{
    if (const Notes before = std::exchange(m_notes, readNotes(m_storage.path())); before == m_notes)
        return;
    m_open = m_notes.all;
    std::erase_if(m_open, [](const Note& note) { return note.resolved; });
    emit changed();
}

Status NoteBook::resolve(const QString& path, bool resolved)
{
    return setResolved(path, resolved).map([this] { reread(); });
}

} // namespace tilestride
