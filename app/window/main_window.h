#pragma once

#include "app/window/docks.h"
#include "app/window/file_flow.h"
#include "app/window/game_flow.h"
#include "app/window/recovery_flow.h"
#include "app/window/review_flow.h"
#include "app/window/script_flow.h"
#include "app/window/stage.h"
#include <QCloseEvent>
#include <QStackedWidget>

namespace tilestride {

/// What the window's widgets refer to. As its first base, it outlives them.
struct Session {
    Editor editor;
    Storage& storage = editor.storage;
    Journal journal{storage};
    Checker checker{editor};
};

class MainWindow : public Session, public QMainWindow {
public:
    MainWindow();

    /// In place of the stage and the panels, until something is opened.
    void showWelcome(bool shown);
    [[nodiscard]] bool showsWelcome() const { return m_pages->currentWidget() != stage; }

    Stage* const stage;
    Docks docks;
    ExportFlow exports{*this, editor, stage->notice()};
    SaveFlow saving{*this, editor, exports, stage->notice()};
    FileFlow files;
    RecoveryFlow recovery;
    GameFlow ownGame{*this, editor, saving, stage->notice()};
    ReviewFlow reviews{*this, editor, saving, docks, stage->notice()};
    ScriptFlow scripts{*this, editor, docks, stage->notice()};
    ActionSet commands;

private:
    void buildMenus();
    void buildBars();
    void buildWelcome();
    void connectParts();
    void followStage();
    void tellOfFollowing(SheetId sheet, const FollowReport& report);
    void refresh();
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    QStackedWidget* m_pages = new QStackedWidget;
    QWidget* m_bars = nullptr;
    bool m_docksHiddenForPlay = false;
    QObject m_lifetime; ///< The receiver of connections that must end before the members above do.
};

} // namespace tilestride
