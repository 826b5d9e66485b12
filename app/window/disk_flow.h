#pragma once

#include "core/document/storage.h"
#include "widgets/controls/notice_bar.h"
#include "widgets/editor/editor.h"

namespace tilestride {

/// Follows what other programs do to the open files. It merges their changes in, and asks only where both sides changed
/// the same thing.
class DiskFlow : public QObject {
public:
    DiskFlow(QWidget& window, Editor& editor, Storage& storage, NoticeBar& notice);

    enum Answer { GoOn, SaveElsewhere, Cancel };

    /// Returns false if the user puts it off.
    bool takeInChanges();
    /// Takes in all that a save would otherwise take back.
    [[nodiscard]] Answer prepareSave();
    /// Asks about those among the files that hold something which could not be taken in.
    [[nodiscard]] Answer mayReplace(const QStringList& paths);
    /// Files that can no longer be read, so that the window has the last whole copy.
    [[nodiscard]] QStringList damagedFiles() const;

private:
    void follow();
    [[nodiscard]] bool takeInByPlace(const OutsideChanges& changes);
    void tellOfDamage(const QStringList& files, const Problem& cause);
    void tellOfLostFiles();

    QWidget& m_window;
    Editor& m_editor;
    Storage& m_storage;
    NoticeBar& m_notice;
    QTimer m_retry;
};

} // namespace tilestride
