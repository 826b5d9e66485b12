#pragma once

#include "core/document/sheet_watcher.h"
#include "widgets/controls/action_set.h"
#include "widgets/playtest/play_view.h"
#include <QMenuBar>

namespace tilestride {

/// The game alone, for `tilestride play`.
class PlayerWindow : public QWidget {
public:
    /// `home` is the file that the project was read from.
    PlayerWindow(Run run, const QString& home);

private:
    void changeEvent(QEvent* event) override;

    Document m_document;
    SheetImages m_images;
    SheetWatcher m_sheetWatcher;
    PlayView m_view;
    QMenuBar* m_menus;
    ActionSet m_actions;
};

} // namespace tilestride
