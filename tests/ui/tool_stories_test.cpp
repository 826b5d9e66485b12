#include "core/model/free_keys.h"
#include "tests/support/window.h"

namespace tilestride {
namespace {

using ToolStory = WindowTest;

TEST_F(ToolStory, EachPaintingToolByItsKey)
{
    openDrawn(drawnProject(QStringList(5, "......")));
    clickRow(find<QListView>("tiles"), "a");
    press("P");
    dragCells({0, 0}, {3, 3});
    clickRow(find<QListView>("tiles"), "b");
    press("F");
    clickCell({1, 1});
    press("B");
    clickCell({5, 0});
    clickCell({5, 4}, Qt::LeftButton, Qt::ShiftModifier);
    press("E");
    clickCell({4, 4});
    EXPECT_EQ(drawingOf(document), QStringList({"aaaa.b", "abba.b", "abba.b", "aaaa.b", ".... b"}));
    press("T");
    clickCell({4, 0});
    EXPECT_EQ(document.level().settings.start, Cell(4, 0));

    press("B");
    QTest::mousePress(&canvas, Qt::LeftButton, {}, canvas.positionOf({0, 0}));
    press("Esc");
    QTest::mouseRelease(&canvas, Qt::LeftButton, {}, canvas.positionOf({0, 0}));
    EXPECT_EQ(tileNameAt({0, 0}), "a");
    EXPECT_EQ(document.history().count(), 6);
}

TEST_F(ToolStory, AHexLevelGrowsUnderTheBrushAndIsResizedByItsBorder)
{
    openDrawn(drawnProject({"ab"}));
    withDialog([&] { press("Ctrl+Shift+N"); },
               [&](QWidget& dialog) {
                   click(find("shape3"));
                   click(find("grows"), QPoint(6, 10));
                   clickButton(dialog, "Create");
               });
    ASSERT_TRUE(document.level().settings.tiling.isHexagonal());
    const QSize size = document.level().size;
    const QPoint first = canvas.positionOf({0, 0});
    clickCell({3, -1});
    EXPECT_EQ(document.level().size, size + QSize(0, 1));
    EXPECT_LE((canvas.positionOf({0, 1}) - first).manhattanLength(), 1);
    press("Ctrl+Z");
    EXPECT_EQ(document.level().size, size);
    EXPECT_LE((canvas.positionOf({0, 0}) - first).manhattanLength(), 1);

    const QPoint step = canvas.positionOf({1, 4}) - canvas.positionOf({0, 4});
    const QPoint border = canvas.positionOf({0, 4}) - step / 2 - QPoint(2, 0);
    dragIn(canvas, border, border + step * 3);
    EXPECT_EQ(document.level().size, size - QSize(3, 0));
}

TEST_F(ToolStory, StampsAreCapturedFlippedAndRecalledAfterReopening)
{
    openDrawn(drawnProject({"abc...", "......"}));
    dragCells({0, 0}, {2, 0}, Qt::RightButton);
    press("X");
    press("Ctrl+3");
    saveAs([&] { press("Ctrl+S"); }, "game");
    open("game.tilestride");
    clickCell({5, 0}, Qt::RightButton);
    press("3");
    clickCell({4, 1});
    EXPECT_EQ(drawingOf(document).last(), "...cba");
}

TEST_F(ToolStory, SelectionsAreMovedCutAndPastedIntoAnotherLevel)
{
    Project project = drawnProject({"aab.a", "....."});
    addDrawnLevel(project, "Second", {".....", "....."});
    openDrawn(project);
    press("S");
    clickCell({0, 0});
    press("W");
    clickCell({4, 0}, Qt::LeftButton, Qt::ControlModifier);
    press("R");
    clickCell({2, 0}, Qt::LeftButton, Qt::ShiftModifier);
    dragCells({0, 0}, {0, 1});
    EXPECT_EQ(drawingOf(document), QStringList({"   .a", "aab.."}));
    press("Ctrl+X");
    EXPECT_EQ(drawingOf(document).last(), "   ..");
    clickRow(find<QTreeWidget>("levels"), "Second");
    press("Ctrl+V");
    clickCell({3, 0});
    press("Ctrl+Shift+V");
    EXPECT_EQ(drawingOf(document), QStringList({"..aab", "aab.."}));
    press("Del");
    EXPECT_EQ(drawingOf(document).last(), "   ..");
}

TEST_F(ToolStory, FromADroppedSheetToAPaintedCellTakesThreeActions)
{
    dropFile(folder.write("sheet.png", patternedSheet({8, 8})));
    dragSheet({2, 1}, {2, 1});
    clickCell({4, 4});
    EXPECT_EQ(actions, 3);
    EXPECT_EQ(tileNameAt({4, 4}), "sheet 2,1");
    const Tile& made = *window.editor.toolbox.chosenTile();
    EXPECT_EQ(tileWithKey(document.legend(), KeyKind::Color, made.keys[KeyKind::Color].value()), &made);
}

TEST_F(ToolStory, ATwoWayDoorTakesFiveActionsAndIsFollowed)
{
    Project project = drawnProject({"...", "..."});
    addDrawnLevel(project, "Attic", {".."});
    const LevelId cave = addDrawnLevel(project, "Cave", {"#..", "..."});
    openDrawn(project);
    press("O");
    actions = 0;
    withDialog(
        [&] {
            clickCell({2, 0});
        },
        [&](QWidget& dialog) {
            clickRow(find<QListWidget>("levels"), "Cave");
            auto* preview = find<LevelPreview>("preview");
            QTest::mouseClick(preview, Qt::LeftButton, {},
                              preview->positionOf({0, 0})); // A slip, which is not counted.
            EXPECT_THAT(find<QLabel>("error")->text(), Mentions("solid"));
            click(preview, preview->positionOf({1, 1}));
            click(find("back"));
            clickButton(dialog, "Place Door");
        });
    EXPECT_EQ(actions, 5);
    EXPECT_EQ(document.level().doors.at(0).exit, (Exit{cave, "Cave", Cell(1, 1)}));
    QTest::mouseDClick(&canvas, Qt::LeftButton, {}, canvas.positionOf({2, 0}));
    ASSERT_EQ(document.level().id, cave);
    EXPECT_EQ(document.level().doors.at(0).exit, (Exit{project.startLevel, "First", Cell(2, 0)}));
    withDialog(
        [&] {
            clickCell({2, 1});
        },
        [&](QWidget& dialog) {
            EXPECT_TRUE(find<QAbstractButton>("back")->isChecked());
            clickButton(dialog, "Cancel");
        });
}

TEST_F(ToolStory, TheWorldViewMovesAndOpensLevels)
{
    Project project = drawnProject({".."});
    const LevelId cave = addDrawnLevel(project, "Cave", {".."});
    openDrawn(project);
    press("M");
    auto* world = static_cast<WorldView*>(find("world"));
    press("Ctrl+A");
    press("Del");
    EXPECT_EQ(drawingOf(document), QStringList{".."});
    dragIn(*world, world->boundsOfLevel(cave).center(), world->boundsOfLevel(cave).center() + QPoint(0, 90));
    EXPECT_GT(document.project().levels[cave].worldPosition.value().y(), 0);
    click(world, world->boundsOfLevel(cave).center());
    EXPECT_EQ(document.level().id, cave);
    EXPECT_TRUE(canvas.isVisible());
}

TEST_F(ToolStory, TheViewZoomsAtThePointerPansAndIsRememberedForEachLevel)
{
    folder.copySamples();
    open("world.tilestride");
    const QPoint at = canvas.positionOf({30, 4});
    QWheelEvent wheel(at, canvas.mapToGlobal(at), {}, {0, 480}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&canvas, &wheel);
    EXPECT_EQ(canvas.viewpoint().zoom, 2);
    EXPECT_EQ(canvas.cellAt(at), Cell(30, 4));
    QTest::keyPress(&canvas, Qt::Key_Space);
    dragIn(canvas, at, at + QPoint(-64, 0));
    QTest::keyRelease(&canvas, Qt::Key_Space);
    dragIn(canvas, at, at + QPoint(0, -128), Qt::MiddleButton);
    clickRow(find<QTreeWidget>("levels"), "Inn");
    clickRow(find<QTreeWidget>("levels"), "Town");
    EXPECT_EQ(canvas.cellAt(at), Cell(31, 6));
    EXPECT_FALSE(window.isWindowModified());

    click(find("minimap"));
    EXPECT_NEAR(canvas.viewpoint().centre.x(), 18, 0.5);
    canvas.setFocus();
    press("Tab");
    EXPECT_FALSE(window.docks.tiles->isVisible());
    press("Tab");
    EXPECT_TRUE(window.docks.tiles->isVisible());
}

TEST_F(ToolStory, CommandsAreFoundByWordsAndClashingKeysAreShown)
{
    for (const QAction* action : window.commands.all())
        EXPECT_TRUE(window.commands.clashesOf(action).isEmpty()) << action->objectName().toStdString();
    withDialog([&] { press("Ctrl+Shift+P"); },
               [&](QWidget&) {
                   type(find("search"), "level dupl");
                   press("Return");
               });
    EXPECT_EQ(document.project().levels.size(), 2);
    withDialog([&] { window.commands["edit.shortcuts"]->trigger(); },
               [&](QWidget& dialog) {
                   type(find("search"), "view grid");
                   const QTreeWidgetItem* row = find<QTreeWidget>("actions")->currentItem();
                   QTest::keyClick(find("keys"), Qt::Key_B);
                   EXPECT_TRUE(eventually([&] { return row->text(2) == "Tools: Brush"; }));
                   clickButton(dialog, "Close");
               });
    EXPECT_EQ(MainWindow().commands["view.grid"]->shortcut(), QKeySequence("B"));
}

} // namespace

} // namespace tilestride
