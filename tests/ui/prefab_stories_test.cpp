#include "core/edits/prefab_edits.h"
#include "tests/support/maps.h"
#include "tests/support/villages.h"
#include "tests/support/window.h"

#include <QListWidget>
#include <QMenu>
#include <QSpinBox>

namespace tilestride {
namespace {

using PrefabStory = WindowTest;

TEST_F(PrefabStory, AHouseIsMadeOncePlacedFlippedMovedEditedAndUnlinked)
{
    const QString grass(16, u'a');
    openDrawn(drawnProject({grass, "a#baaaaaaaaaaaaa", "a#.aaaaaaaaaaaaa", grass, grass, grass}));
    press("R");
    dragCells({1, 1}, {2, 2});
    withDialog([&] { press("Ctrl+B"); },
               [&](QWidget&) {
                   type(find("name"), "House");
                   press("Return");
               });
    clickCell({6, 1});
    press("X");
    clickCell({10, 1});
    dragCells({10, 1}, {13, 1});
    EXPECT_EQ(drawingOf(document).at(1), "a#baaab#aaaaa#ba");
    settle();
    EXPECT_FALSE(find<QListWidget>("prefabs")->item(0)->icon().isNull());

    QTest::mouseDClick(&canvas, Qt::LeftButton, {}, canvas.positionOf({1, 1}));
    EXPECT_THAT(find<QLabel>("mode")->text(), Mentions("all 3 copies"));
    window.editor.toolbox.chooseTile(tileOfSymbol(document.legend(), 'c'));
    const int steps = document.history().count();
    clickCell({1, 1});
    EXPECT_EQ(drawingOf(document).at(1), "acbaaabcaaaaacba");
    EXPECT_EQ(document.history().count(), steps + 1);
    press("Esc");
    clickCell({1, 2});
    EXPECT_EQ(drawingOf(document).at(2), "ac.aaa.#aaaaa#.a");

    press("Shift+F");
    clickCell({6, 1});
    window.commands["copy.unlink"]->trigger();
    clickCell({13, 1});
    press("Del");
    EXPECT_EQ(drawingOf(document).at(1), "acbaaabcaaaaaaaa");
    EXPECT_EQ(document.level().copies.size(), 1);
}

TEST_F(PrefabStory, ASelectedCopyIsDraggedByAGapInItAndTheTilesComeBackWithTheBrush)
{
    openDrawn(drawnProject({"b       ", "bc      "}));
    press("R");
    dragCells({0, 0}, {1, 1});
    withDialog([&] { press("Ctrl+B"); },
               [&](QWidget&) {
                   type(find("name"), "Steps");
                   press("Return");
               });
    clickCell({0, 0});
    dragCells({1, 0}, {5, 0});
    EXPECT_THAT(drawingOf(document), testing::ElementsAre("    b   ", "    bc  "));

    settle();
    ASSERT_TRUE(window.docks["tiles"].visibleRegion().isEmpty());
    press("B");
    settle();
    EXPECT_FALSE(window.docks["tiles"].visibleRegion().isEmpty());
}

TEST_F(PrefabStory, AStoredStampIsInThePaletteAndPaintsFromThere)
{
    openDrawn(drawnProject({"bc....", "......"}));
    dragCells({0, 0}, {1, 0}, Qt::RightButton);
    press("Ctrl+3");
    press("E");
    window.docks.bringUp("prefabs");
    settle();
    clickRow(find<QListWidget>("prefabs"), "Stamp 3");
    clickCell({3, 1});
    EXPECT_EQ(drawingOf(document).at(1), "...bc.");
}

TEST_F(PrefabStory, ScatterHasADensityAndWeights)
{
    QStringList rows(40, QString(40, u'.'));
    rows[0].replace(0, 2, "bc");
    openDrawn(drawnProject(rows));
    dragCells({0, 0}, {1, 0}, Qt::RightButton);
    press("F");
    press("D");
    find<QSpinBox>("density")->setValue(25);
    click(find("weights"));
    EXPECT_EQ(QApplication::activePopupWidget()->focusWidget(), find("weight " + tileNameAt({0, 0})));
    find<QSpinBox>("weight " + tileNameAt({0, 0}))->setValue(4);
    QApplication::activePopupWidget()->close();
    clickCell({20, 20});
    const QString all = drawingOf(document).join("");
    EXPECT_NEAR(all.count(u'b'), 320, 60);
    EXPECT_NEAR(all.count(u'c'), 80, 35);
}

TEST_F(PrefabStory, PaintingAndErasingAreMirrored)
{
    openDrawn(drawnProject(QStringList(3, "......")));
    window.editor.toolbox.chooseTile(tileOfSymbol(document.legend(), '#'));
    press("Shift+X");
    dragCells({0, 0}, {1, 0});
    press("Shift+Y");
    press("E");
    clickCell({2, 0});
    EXPECT_THAT(drawingOf(document), testing::ElementsAre("##  ##", "......", "..  .."));
}

TEST_F(PrefabStory, ALassoSelectsWhatItGoesAround)
{
    openDrawn(drawnProject(QStringList(7, ".......")));
    press("Shift+R");
    QTest::mousePress(&canvas, Qt::LeftButton, {}, canvas.positionOf({3, 1}));
    for (const Cell cell : {Cell(5, 3), Cell(3, 5), Cell(1, 3)}) {
        QMouseEvent move(QEvent::MouseMove, canvas.positionOf(cell), QPointF(), Qt::NoButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&canvas, &move);
    }
    QTest::mouseRelease(&canvas, Qt::LeftButton, {}, canvas.positionOf({1, 3}));
    press("Del");
    EXPECT_THAT(drawingOf(document),
                testing::ElementsAre(".......", "... ...", "..   ..", ".     .", "..   ..", "... ...", "......."));
}

} // namespace
} // namespace tilestride
