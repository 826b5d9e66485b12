#include "core/formats/replay/replay_file.h"
#include "tests/support/window.h"

namespace tilestride {
namespace {

using PlayStory = WindowTest;

TEST_F(PlayStory, AWallErasedDuringPlayLetsTheHeroThrough)
{
    openDrawn(drawnProject({"S.#.G"}));
    press("Ctrl+F5");
    QTest::keyPress(find("game"), Qt::Key_Right);
    EXPECT_TRUE(eventually([&] { return toQt(game().hero.cell()) == Cell(1, 0) && !game().hero.moving; }));

    canvas.setFocus();
    clickCell({2, 0});
    const qint64 edited = game().tick;
    EXPECT_TRUE(eventually([&] { return game().tick > edited + 5; }));
    EXPECT_EQ(toQt(game().hero.cell()), Cell(1, 0)) << "losing the focus releases the key";
    click(find("game"));
    QTest::keyPress(find("game"), Qt::Key_D);
    EXPECT_TRUE(eventually([&] { return game().happening == Happening::Finished; }));
    EXPECT_THAT(window.stage->playView().player.message(), Mentions("Goal reached"));
}

TEST_F(PlayStory, ABrokenDoorSaysSoAndPlayGoesOnIntoAnotherLevel)
{
    Project project = drawnProject({"....S"});
    addDoor(project, project.startLevel, {1, 0}, {}, {});
    const LevelId cave = addDrawnLevel(project, "Cave", {"."});
    addDoor(project, project.startLevel, {2, 0}, cave, {});
    openDrawn(project);
    clickCell({0, 0}, Qt::RightButton);
    press("Shift+F5");
    press("F6");
    QTest::keyPress(find("game"), Qt::Key_Right);
    for (int step = 0; step < 8; ++step)
        press("F7");
    EXPECT_EQ(toQt(game().hero.cell()), Cell(1, 0));
    EXPECT_THAT(window.stage->playView().player.message(), Mentions("no level named “Nowhere”"));
    press("F6");
    EXPECT_TRUE(eventually([&] { return game().level() == document.project().levels.positionOf(cave); }));
    press("Esc");
    press("J");
    EXPECT_EQ(document.level().id, cave);
}

TEST_F(PlayStory, ARouteIsShownSavedOpenedAndScrubbed)
{
    openDrawn(drawnProject({"S#.", "..."}));
    clickCell({2, 0}, Qt::RightButton);
    press("G");
    ASSERT_TRUE(eventually([&] { return window.stage->isPlaying() && toQt(game().hero.cell()) == Cell(2, 0); }));
    saveAs([&] { clickButton(window, "Save Replay"); }, "way");
    press("Esc");
    dropFile(folder.path("way.replay"));
    press("F6");
    QTest::keyClick(find("timeline"), Qt::Key_End);
    EXPECT_EQ(toQt(game().hero.cell()), Cell(2, 0));
    QTest::keyClick(find("timeline"), Qt::Key_Home);
    EXPECT_EQ(toQt(game().hero.cell()), Cell(0, 0));
}

TEST_F(PlayStory, OpeningAReplayWatchesItAndLeavesTheLevelOpen)
{
    openDrawn(drawnProject({"S.."}));
    const Project before = document.project();
    const QString replay =
        folder.write("a.replay", replayText(tilestride::Run(before, before.startLevel, std::nullopt, true).replay()));
    EXPECT_TRUE(window.files.open({replay}));
    EXPECT_TRUE(window.stage->isPlaying());
    EXPECT_TRUE(document.project() == before);
    EXPECT_THAT(refusal(readInputs({replay})).message, Mentions("this is a replay"));
}

TEST_F(PlayStory, NothingIsCalledFreeOfProblemsOrOutOfReachBeforeItIsChecked)
{
    openDrawn(drawnProject({"S.."}));
    window.storage.startUntitled(drawnProject({"S#G"}));
    window.editor.view.set(&ViewOptions::reach, true);
    EXPECT_EQ(window.findChild<QAbstractButton*>("problemCount")->text(), "Checking…");
    EXPECT_FALSE(window.checker.reach());
    EXPECT_TRUE(eventually([&] { return find<QAbstractButton>("problemCount")->text() == "2 problems"; }));
    EXPECT_EQ(window.checker.reach(), QRegion(0, 0, 1, 1));
}

TEST_F(PlayStory, ProblemsFollowTheEditsAndAreFixedWithAClick)
{
    Project project = drawnProject({"#.."});
    project.levels.edit(project.startLevel).settings.start = Cell(2, 0);
    openDrawn(project);
    clickCell({0, 0}, Qt::RightButton);
    clickCell({2, 0});
    ASSERT_TRUE(eventually([&] { return find<QToolButton>("problemCount")->text() == "1 problem"; }));
    click(find("problemCount"));
    clickRow(find<QListWidget>("problems"), "First (2, 0)");
    click(find("fix"));
    EXPECT_EQ(document.level().settings.start, Cell(1, 0));
    press("Shift+G");
    EXPECT_TRUE(
        eventually([&] { return window.checker.findings().empty() && window.checker.reach() == QRegion(1, 0, 1, 1); }));
}

} // namespace

} // namespace tilestride
