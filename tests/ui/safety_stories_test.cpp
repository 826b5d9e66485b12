#include "core/document/journal_file.h"
#include "core/files/file_steps.h"
#include "tests/support/maps.h"
#include "tests/support/window.h"
#include "widgets/controls/long_job.h"

#include <QProcess>
#include <QProgressBar>
#include <QStandardPaths>

namespace tilestride {

namespace {

using SafetyStories = WindowTest;

TEST_F(SafetyStories, TheRealProgramIsKilledMidEditAndEnterBringsTheEditBack)
{
    for (const char* tool : {"Xvfb", "xdotool"})
        if (QStandardPaths::findExecutable(tool).isEmpty())
            GTEST_SKIP() << tool << " is not installed";
    const QByteArray room = "0 1 1\n1 1 1\n1 1 1\n";
    QProcess server;
    server.start("Xvfb", {"-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"});
    const auto stopServer = qScopeGuard([&] {
        server.terminate();
        server.waitForFinished();
    });
    ASSERT_TRUE(server.waitForReadyRead());
    const QString display = "DISPLAY=:" + server.readAll().trimmed();
    QProcess program;
    program.start("env", {display, "QT_QPA_PLATFORM=xcb", TILESTRIDE_PROGRAM, folder.write("room.txt", room)});
    const auto isJournalled = [&] {
        QProcess::execute("env", {display, "xdotool", "mousemove", "600", "340", "click", "1", "sleep", "0.3"});
        return std::ranges::any_of(journalsIn(journalFolder()),
                                   [](const JournalEntry& entry) { return QFileInfo::exists(entry.journalPath()); });
    };
    ASSERT_TRUE(QTest::qWaitFor(isJournalled, 60000));
    QProcess::execute("env", {display, "xdotool", "mousedown", "1", "mousemove", "450", "340"});
    program.kill();
    program.waitForFinished();

    withDialog([&] { open("room.txt"); }, [&](QWidget&) { press("Return"); });
    EXPECT_EQ(keyRowsOf(document.project(), KeyKind::Number), (KeyRows{{0, 1, 1}, {1, 0, 1}, {1, 1, 1}}));
    EXPECT_TRUE(window.isWindowModified());
    EXPECT_EQ(folder.read("room.txt"), room);
    press("Ctrl+S");
    EXPECT_EQ(folder.read("room.txt"), "0 1 1\n1 0 1\n1 1 1\n");
}

TEST_F(SafetyStories, AFailedSaveNamesTheFileOffersSaveAsAndStaysUnsaved)
{
    folder.write("room.txt", "0 1\n");
    open("room.txt");
    clickCell({1, 0});
    window.journal.flush();
    setFileStepGate([](FileStep step) { return step != FileStep::Flush; });
    withDialog([&] { press("Ctrl+S"); },
               [&](QWidget& dialog) {
                   EXPECT_THAT(find<QLabel>("message")->text(), Mentions("room.txt"));
                   EXPECT_TRUE(std::ranges::any_of(dialog.findChildren<QPushButton*>(),
                                                   [](QPushButton* button) { return button->text() == "Save &As…"; }));
                   clickButton(dialog, "Cancel");
               });
    setFileStepGate({});
    EXPECT_TRUE(window.isWindowModified());
    EXPECT_EQ(folder.read("room.txt"), "0 1\n");
}

TEST_F(SafetyStories, ALongJobShowsItsProgressAndCancelEndsIt)
{
    const auto endless = [] {
        for (;; QThread::msleep(1))
            reportProgress(1, 4);
    };
    withDialog([&] { EXPECT_FALSE(runLongJob("Working…", endless)); },
               [&](QWidget& dialog) {
                   EXPECT_TRUE(eventually([&] { return dialog.findChild<QProgressBar*>()->value() == 25; }));
                   clickButton(dialog, "Cancel");
                   EXPECT_TRUE(eventually([&] { return dialog.isHidden(); }));
               });
}

TEST_F(SafetyStories, NoLabelOrTipTakesANameForMarkup)
{
    const QString name = "<b>x</b>";
    Project project = drawnProject({"S.#"});
    Level& level = project.levels.edit(project.startLevel);
    level.name = level.layers[0].name = name;
    level.properties.push_back({name, PropertyType::Text, name});
    keyedTile(project, KeyKind::Symbol, '.').name = name;
    addDoor(project, project.startLevel, {2, 0}, project.startLevel, Cell(2, 0));
    openDrawn(project);
    window.editor.toolbox.chooseTile(tileOfSymbol(document.legend(), '.'));
    window.editor.toolbox.move({{1, 0}});
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        window.docks.bringUp(dock->objectName().remove("Dock"));
        QTest::qWait(5);
    }
    int shown = 0;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        EXPECT_FALSE(widget->toolTip().contains(name));
        if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->text().contains(name)) {
            EXPECT_EQ(label->textFormat(), Qt::PlainText);
            ++shown;
        }
        const auto* list = qobject_cast<const QAbstractItemView*>(widget);
        for (int row = 0; list && row < list->model()->rowCount(); ++row)
            EXPECT_FALSE(list->model()->index(row, 0).data(Qt::ToolTipRole).toString().contains(name));
    }
    EXPECT_GT(shown, 0);
}

} // namespace

} // namespace tilestride
