#include "core/edits/level_edits.h"
#include "tests/support/quests.h"
#include "tests/support/window.h"
#include "widgets/fields/level_preview.h"

#include <QListWidget>
#include <QMenu>

namespace tilestride {
namespace {

using QuestStory = WindowTest;

TEST_F(QuestStory, AKeyAndItsLockedDoorTakeFourActionsAndSurviveASave)
{
    Project project = newProject({"Dungeon", {5, 1}});
    project.levels.edit(project.startLevel).settings.start = Cell(1, 0);
    openDrawn(project);
    actions = 0;
    click(find("piece Key"));
    clickCell({0, 0});
    click(find("piece Locked door"));
    clickCell({3, 0});
    EXPECT_EQ(actions, 4);
    must(writeProject(document.project(), folder.path("saved.tilestride")));
    const Game saved(folder.open("saved.tilestride"));
    EXPECT_EQ(walked(saved, "RRR").stance.cell, (Point{2, 0}));
    EXPECT_EQ(walked(saved, "LRRRR").stance.cell, (Point{4, 0}));
    EXPECT_FALSE(window.editor.images.image(saved.project().sheets.at(0)).isNull());

    const auto* links = window.findChild<ItemLinks*>();
    ASSERT_TRUE(eventually([&] { return links->marks().size() == 2; }));
    EXPECT_EQ(links->origin()->cells, rectOf({3, 0}));
}

TEST_F(QuestStory, EachSignHasItsOwnWords)
{
    openDrawn(drawnProject({"S..."}));
    click(find("piece Sign"));
    clickCell({1, 0});
    ASSERT_TRUE(eventually([&] { return window.findChild<QLineEdit*>("says") != nullptr; }));
    type(find("says"), "Beware");
    press("Return");
    const Game game(document.project());
    EXPECT_EQ(walked(game, "R").stance.cell, (Point{0, 0}));
    press("F5");
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right);
    EXPECT_TRUE(eventually([&] { return window.stage->playView().player.message() == "Beware"; }));
    EXPECT_NE(document.project().objectTypes.at(0).model.mechanics.says, "Beware");
}

TEST_F(QuestStory, TheInspectorMakesATileALockFromTheProjectsItems)
{
    openDrawn(questProject({{"Sa."}}));
    const TileId tile = tileOfSymbol(document.legend(), 'a');
    window.editor.toolbox.chooseTile(tile);
    window.docks.bringUp("inspector");
    for (QAction* action : find<QPushButton>("addMechanic")->menu()->actions())
        if (action->text() == "Needs an Item")
            action->trigger();
    auto* item = find<QComboBox>("item");
    EXPECT_GE(item->findText("fins"), 0);
    type(item->lineEdit(), "fins");
    press("Return");
    click(find("spends"), QPoint(8, 8));
    EXPECT_EQ(document.legend().tiles[tile].mechanics, (Mechanics{.needs = {{"fins", 1}}, .spends = true}));
    press("F5");
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right);
    EXPECT_TRUE(eventually([&] { return window.stage->playView().player.message() == "To pass, you need “fins”."; }));
}

TEST_F(QuestStory, OneClickPlaysASoftLock)
{
    openDrawn(questProject({{"..L.k.L.G", "####S####"}}));
    window.docks.bringUp("problems");
    ASSERT_TRUE(eventually([&] { return window.checker.findings().size() == 1; }));
    clickRow(find<QListWidget>("problems"), "Play how he gets there");
    EXPECT_TRUE(eventually([&] { return window.stage->isPlaying() && game().stance.cell == Point{2, 0}; }));
}

TEST_F(QuestStory, PlayStartsWithWhatHeWouldHaveThere)
{
    openDrawn(questProject({{"Sfw.."}}));
    withDialog([&] { press("Ctrl+Shift+F5"); },
               [&](QWidget& dialog) {
                   auto* preview = find<LevelPreview>("preview");
                   click(preview, preview->positionOf({4, 0}));
                   click(find("proved"));
                   clickButton(dialog, "Play");
               });
    const tilestride::Run& run = *window.stage->playView().player.run();
    EXPECT_EQ(run.place().cell, Cell(4, 0));
    EXPECT_EQ(run.replay().items, (Items{{"fins", 1}}));
}

TEST_F(QuestStory, ProgressionListsTheParts)
{
    openDrawn(questProject({{"cSkL.G"}}));
    press("Ctrl+Shift+G");
    auto* list = find<QListWidget>("progression");
    ASSERT_TRUE(eventually([&] { return list->count() == 2; }));
    EXPECT_EQ(list->item(1)->text(), "Spending the key at A (3, 0): 3 cells in A.");
    EXPECT_EQ(find<QLabel>("progressionNote")->text(), "Never needed: coin.");
}

TEST_F(QuestStory, AClickOnANeighbourGoesIntoItAndPaintsNothing)
{
    Project project = questProject({QStringList(9, "S........"), QStringList(9, ".........")});
    questLevel(project, 0).settings.place = QPoint(0, 0);
    questLevel(project, 1).settings.place = QPoint(288, 0);
    openDrawn(project);
    clickCell({9, 4});
    EXPECT_EQ(document.level().name, "B");
    EXPECT_EQ(document.history().count(), 0);
}

} // namespace
} // namespace tilestride
