#pragma once

#include "app/window/save_flow.h"
#include "core/document/journal.h"

namespace tilestride {

/// Offers unsaved work back after a crash, and warns of a second editor.
class RecoveryFlow : public QObject {
public:
    RecoveryFlow(QWidget& window, Storage& storage, Journal& journal, SaveFlow& saving, NoticeBar& notice);

    /// Asks about each piece of work that is left, until one is taken up. Returns whether there was any.
    bool offerAll();

    /// For a start with a file: work on other files is only mentioned.
    void mentionOthers();

private:
    void afterOpening();

    /// Returns whether the work was taken up.
    bool offer(const JournalEntry& entry);

    QWidget& m_window;
    Storage& m_storage;
    Journal& m_journal;
    SaveFlow& m_saving;
    NoticeBar& m_notice;
};

} // namespace tilestride
