#include "core/base/paths.h"
#include "tests/support/window.h"
#include "widgets/controls/theme.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QSlider>
#include <QStandardPaths>
#include <QTextBrowser>

namespace tilestride {
namespace {

class WindowStories : public WindowTest {
protected:
    ~WindowStories() override
    {
        QDir(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Tilestride samples")
            .removeRecursively();
        chooseTheme(Theme::Dark);
    }

    void openSampleWorld()
    {
        folder.copySamples();
        open("world.tilestride");
    }
};

/// A control also shows the tip of what it is part of.
QStringList controlsWithoutTip(const QWidget& top)
{
    QStringList lacking;
    for (const QWidget* widget : top.findChildren<QWidget*>()) {
        const bool isControl =
            std::ranges::any_of(std::array{"QAbstractButton", "QComboBox", "QAbstractSpinBox", "QLineEdit", "QSlider"},
                                [widget](const char* kind) { return widget->inherits(kind); });
        const QWidget* holder = widget;
        while (holder && holder->toolTip().isEmpty())
            holder = holder->parentWidget();
        if (isControl && widget->isVisible() && !holder)
            lacking << fmt("%1 %2 %3", QString(widget->metaObject()->className()), widget->objectName(),
                           widget->property("text").toString());
    }
    return lacking;
}

TEST_F(WindowStories, EachSamplePlaysFromTheWelcomePageAsACopy)
{
    for (const Sample& sample : samples()) {
        window.showWelcome(true);
        EXPECT_FALSE(window.commands["play.start"]->isEnabled());
        click(find("play " + sample.file));
        EXPECT_FALSE(window.showsWelcome());
        EXPECT_TRUE(window.stage->isPlaying());
        EXPECT_THAT(window.storage.path(), Mentions(QDir::homePath()));
        EXPECT_EQ(must(readFile(window.storage.path())), must(readFile(sampleMap(sample.file))));
        press("Esc");
        EXPECT_TRUE(window.docks["tiles"].isVisible());
    }
}

TEST_F(WindowStories, ACopyOfASampleKeepsItsEditsAndIsAmongTheRecentFiles)
{
    window.showWelcome(true);
    click(find("open world.tilestride"));
    clickRow(find<QListView>("tiles"), "Water");
    clickCell({3, 12});
    press("Ctrl+S");
    press("Ctrl+W");
    ASSERT_TRUE(window.showsWelcome());
    clickRow(find<QListView>("recent"), "world.tilestride");
    EXPECT_EQ(tileNameAt({3, 12}), "Water");
    press("Ctrl+W");
    click(find("open world.tilestride"));
    EXPECT_EQ(tileNameAt({3, 12}), "Water");
}

TEST_F(WindowStories, WorkspacesAndOverlaysAreRememberedAndCanBeReset)
{
    openSampleWorld();
    EXPECT_LT(window.docks["sheet"].width(), 400);
    press("Alt+2");
    settle();
    EXPECT_GT(window.docks["sheet"].width(), 450);
    window.docks["sheet"].close();
    press("Alt+1");
    EXPECT_TRUE(window.docks["sheet"].isVisible());
    press("Alt+2");
    press("C");
    window.docks.rememberLayout();
    {
        MainWindow later;
        later.show();
        EXPECT_EQ(later.docks.workspace(), Workspace::Art);
        EXPECT_FALSE(later.docks["sheet"].isVisible());
        EXPECT_TRUE(later.editor.view.options().solid);
    }
    window.commands["settings.light"]->trigger();
    EXPECT_GT(QApplication::palette().window().color().lightness(), 200);
    withDialog([this] { window.commands["settings.reset"]->trigger(); },
               [this](QWidget& dialog) { clickButton(dialog, "Reset"); });
    EXPECT_LT(QApplication::palette().window().color().lightness(), 60);
    EXPECT_EQ(window.docks.workspace(), Workspace::Design);
    EXPECT_FALSE(window.editor.view.options().solid);
    window.docks.showWorkspace(Workspace::Art);
    EXPECT_TRUE(window.docks["sheet"].isVisible());
}

TEST_F(WindowStories, APanelsCommandBringsItFromBehindItsNeighbourBeforeItClosesIt)
{
    window.commands["panel.problems"]->trigger();
    EXPECT_FALSE(window.docks["problems"].visibleRegion().isEmpty());
    window.commands["panel.problems"]->trigger();
    EXPECT_TRUE(window.docks["problems"].isHidden());
}

TEST_F(WindowStories, TheKeyboardReachesEveryPanel)
{
    openSampleWorld();
    press("Alt+2");
    QList<QDockWidget*> unreached = window.docks.all();
    for (QDockWidget* dock : unreached) {
        dock->show();
    }
    for (qsizetype step = 0; step < window.docks.all().size(); ++step) {
        press("Ctrl+Tab");
        unreached.removeIf([](const QDockWidget* dock) { return dock->isAncestorOf(QApplication::focusWidget()); });
    }
    EXPECT_THAT(unreached, testing::IsEmpty());
}

TEST_F(WindowStories, EveryPanelAndDialogHasTipsAndFitsASmallScreen)
{
    const auto inspect = [](const QWidget& top) {
        QCoreApplication::processEvents();
        EXPECT_THAT(controlsWithoutTip(top), testing::IsEmpty()) << top.windowTitle().toStdString();
        EXPECT_LE(top.minimumSizeHint().width(), 1280) << top.windowTitle().toStdString();
        EXPECT_LE(top.minimumSizeHint().height(), 660) << top.windowTitle().toStdString();
    };
    const auto inspectDialog = [&](QWidget& dialog) {
        inspect(dialog);
        dialog.close();
    };
    window.showWelcome(true);
    inspect(window);
    openSampleWorld();
    clickRow(find<QListView>("tiles"), "Water");
    for (const char* id :
         {"file.new", "file.export", "edit.replace", "edit.search", "edit.shortcuts", "level.add", "level.settings",
          "level.resize", "level.shift", "sheet.settings", "tile.remove", "tile.transition", "help.about"}) {
        ASSERT_TRUE(window.commands[id]) << id;
        withDialog([&] { window.commands[id]->trigger(); }, inspectDialog);
    }
    withDialog(
        [&] {
            window.files.open({folder.path("town_keys/terrain.png"), folder.path("town_keys/mobs.png")});
        },
        inspectDialog);
    press("O");
    withDialog([&] { clickCell({3, 12}); }, inspectDialog);
    press("A");
    clickCell({3, 12});
    for (const Workspace workspace : {Workspace::Design, Workspace::Art, Workspace::Test}) {
        window.docks.showWorkspace(workspace);
        for (const QDockWidget* dock : window.docks.all()) {
            window.docks.bringUp(dock->objectName().remove("Dock"));
            inspect(window);
        }
    }
    press("F5");
    inspect(window);
}

TEST_F(WindowStories, TheWheelOverAPanelsFieldEditsNothing)
{
    openSampleWorld();
    window.docks.bringUp("transitions");
    auto* outside = find<QComboBox>("outside");
    QWheelEvent wheel({5, 5}, outside->mapToGlobal(QPointF(5, 5)), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(outside, &wheel);
    EXPECT_EQ(document.history().count(), 0);
}

TEST_F(WindowStories, F1OpensTheManual)
{
    press("F1");
    EXPECT_THAT(window.findChild<QTextBrowser*>()->toPlainText(), Mentions("ten-minute tutorial"));
}

} // namespace
} // namespace tilestride
