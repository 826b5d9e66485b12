#include "core/edits/level_edits.h"
#include "tests/support/platformers.h"
#include "tests/support/window.h"

#include <QComboBox>

namespace tilestride {
namespace {

class TesterStory : public WindowTest {
protected:
    TesterStory()
    {
        must(writeProject(drawnProject({"S....G"}), folder.path("game.tilestride")));
        open("game.tilestride");
    }

    void stepRight(int ticks)
    {
        press("F5");
        press("F6");
        QTest::keyPress(find("game"), Qt::Key_Right);
        for (int tick = 0; tick < ticks; ++tick)
            press("F7");
    }
};

TEST_F(TesterStory, ANoteIsFiledWithOneKeyOpenedAtItsMomentAndResolved)
{
    stepRight(24);
    const GameState moment = game();
    withDialog([&] { press("F12"); },
               [&](QWidget& dialog) {
                   EXPECT_EQ(dialog.focusWidget(), find("noteText"));
                   type(find("noteText"), "Too dark");
                   clickButton(dialog, "File");
               });
    press("Esc");
    ASSERT_TRUE(eventually([&] { return find<QToolButton>("problemCount")->text() == "1 note"; }));
    click(find("problemCount"));
    clickRow(find<QListWidget>("problems"), "First (2, 0): Too dark");
    click(find("openNote"));
    EXPECT_TRUE(game() == moment);
    press("Esc");
    click(find("resolveNote"));
    EXPECT_EQ(find<QToolButton>("problemCount")->text(), "No problems");
    clickRow(find<QListWidget>("problems"), "1 resolved note");
    clickRow(find<QListWidget>("problems"), "First (2, 0): Too dark");
    click(find("resolveNote"));
    EXPECT_EQ(window.editor.notes.open().size(), 1U);
}

TEST_F(TesterStory, ThePanelShowsAReplayBreakingAsAWallIsPainted)
{
    stepRight(48);
    saveAs([&] { clickButton(window, "Save Replay"); }, "game.replays/east");
    press("Esc");
    window.docks.bringUp("replays");
    const auto says = [&](const QString& text) {
        return eventually([&] { return find<QLabel>("replaySummary")->text() == text; });
    };
    ASSERT_TRUE(says("1 replay: 1 passes."));
    window.editor.edit("Wall", [](EditState& state) { paintKey(state.project, {3, 0}, KeyKind::Symbol, '#'); });
    ASSERT_TRUE(says("1 replay: 1 fails."));
    EXPECT_THAT(find<QListWidget>("replays")->item(0)->text(), Mentions("old path at (2, 0)"));
    clickRow(find<QListWidget>("replays"), "east");
    click(find("watchReplay"));
    EXPECT_TRUE(window.stage->playView().player.isWatching());
    press("Esc");
    click(find("acceptReplay"));
    EXPECT_TRUE(says("1 replay: 1 passes."));
}

TEST_F(TesterStory, ANewPlatformerLevelHasGroundAndNoProblem)
{
    withDialog([&] { window.commands["level.add"]->trigger(); },
               [&](QWidget& dialog) {
                   find<QComboBox>("movement")->setCurrentIndex(static_cast<int>(Movement::Platformer));
                   clickButton(dialog, "Create");
               });
    EXPECT_EQ(tileNameAt({3, 14}), "Ground");
    EXPECT_THAT(findingsOn(Survey(document.project(), {})), testing::IsEmpty());
}

TEST(NewPlatformers, HaveACourseThatCanBeFinished)
{
    const Project project = newProject({.name = "First", .movement = Movement::Platformer});
    EXPECT_THAT(findingsOn(Survey(project, {})), testing::IsEmpty());
    const Game game(project);
    EXPECT_TRUE(endOfReplay(project, must(findRoute(game, game.startOf(), std::nullopt))).isFinished());
    for (const QSize size : {QSize(1, 1), QSize(1, 2), QSize(24, 8), QSize(300, 40)})
        EXPECT_EQ(firstLevel(newProject({.name = "First", .size = size, .movement = Movement::Platformer})).size, size);
}

} // namespace
} // namespace tilestride
