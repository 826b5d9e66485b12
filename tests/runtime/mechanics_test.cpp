#include "core/edits/level_edits.h"
#include "core/play/run.h"
#include "core/play/scenery.h"
#include "core/runtime/sights.h"
#include "tests/support/quests.h"

namespace tilestride {
namespace {

using Mechanic = testing::TestWithParam<Movement>;

/// "A (2, 0) key=1"
QString endOf(const Project& project, const QString& letters)
{
    const Game game(project);
    const GameState state = walked(game, letters);
    return fmt("%1 %2 %3%4", game.level(state.level()).name, toQt(state.stance.cell),
               itemsText(game.itemsOf(state.ledger)), QString(state.isFinished() ? " finished" : ""))
        .simplified();
}

QString endOf(const QStringList& rows, const QString& letters)
{
    return endOf(questProject({rows}, Mechanic::GetParam()), letters);
}

TEST_P(Mechanic, AKeyIsTakenOnceAndOpensAllOfOneLock)
{
    EXPECT_EQ(endOf({"Sk.L"}, "RLR"), "A (1, 0) key=1");
    EXPECT_EQ(endOf({"S.L."}, "RRR"), "A (1, 0)");
    EXPECT_EQ(endOf({"SkLL.L."}, "RRRRRR"), "A (4, 0)");
    EXPECT_EQ(endOf({"SkK.K."}, "RRRRR"), "A (5, 0) key=1");
}

TEST_P(Mechanic, ASwitchFlipsAtEachEntry)
{
    EXPECT_EQ(endOf({"StR.B."}, "RRRRR"), "A (3, 0) red=1");
    EXPECT_EQ(endOf({"StB."}, "RLRRR"), "A (3, 0)");
}

TEST_P(Mechanic, AGoalWithNeedsNeverBlocksAndFinishesOnlyWithThem)
{
    EXPECT_EQ(endOf({"SccZc"}, "RRRR"), "A (4, 0) coin=3");
    EXPECT_EQ(endOf({"SccZc"}, "RRRRLL"), "A (3, 0) coin=3 finished");
}

TEST_P(Mechanic, ALedgeIsEnteredOneWay)
{
    EXPECT_EQ(endOf({"S>.."}, "RRLL"), "A (2, 0)");
}

TEST_P(Mechanic, IceAndConveyorsCarryHimUntilSomethingStopsHim)
{
    EXPECT_EQ(endOf({"Siii.."}, "R"), "A (4, 0)");
    EXPECT_EQ(endOf({"SiiL."}, "RR"), "A (2, 0)");
    EXPECT_EQ(endOf({"Siio."}, "R"), "A (2, 0)");
    EXPECT_EQ(endOf({"k<<", "S.^"}, "RR"), "A (0, 0) key=1");
    EXPECT_EQ(endOf({"#<S"}, "LR"), "A (2, 0)");
}

TEST_P(Mechanic, BlocksArePushedOntoPlainFloorAndPressPlates)
{
    EXPECT_EQ(endOf({"So.p#"}, "RRRR"), "A (2, 0) crates=1");
    EXPECT_EQ(endOf({"S*.."}, ""), "A (0, 0) crates=1");
    EXPECT_EQ(endOf({"S*.."}, "R"), "A (1, 0)");
    for (const QChar behind : QString("o#~kKtv>"))
        EXPECT_EQ(endOf({QString("So") + behind + u'.'}, "R"), "A (0, 0)") << behind.toLatin1();
}

TEST_P(Mechanic, DyingReturnsHimToTheCheckpointAndBlocksToTheirPlaces)
{
    EXPECT_EQ(endOf({"SkC.~"}, "RRRR"), "A (2, 0) key=1");
    EXPECT_EQ(endOf({"Sop", ".~."}, "RD"), "A (0, 0)");
}

TEST_P(Mechanic, ArrivingDoesNotSetACellOffAndAPlacedDoorCanBeLocked)
{
    Project project = questProject({{".kS."}, {"t."}}, GetParam());
    questLevel(project, 0)
        .doors.add(
            {{}, rectOf({3, 0}), {project.levels.at(1).id, "B", Cell(0, 0)}, {.needs = {{"key", 1}}, .spends = true}});
    EXPECT_EQ(endOf(project, "R"), "A (2, 0)");
    EXPECT_EQ(endOf(project, "LRR"), "B (0, 0)");
    EXPECT_EQ(endOf(project, "LRRRL"), "B (0, 0) red=1");
}

TEST_P(Mechanic, HeWalksOverAnEdgeIntoTheLevelThatLiesThere)
{
    Project project = questProject({{"..", "S.", ".."}, {"k.", "#."}}, GetParam());
    EXPECT_EQ(endOf(project, "RRR"), "A (1, 1)");
    questLevel(project, 0).settings.place = QPoint(-64, 0);
    questLevel(project, 1).settings.place = QPoint(0, 32);
    EXPECT_EQ(endOf(project, "RR"), "B (0, 0) key=1");
    EXPECT_EQ(endOf(project, "RRL"), "A (1, 1) key=1");
    EXPECT_EQ(endOf(project, "URR"), "A (1, 0)");
    EXPECT_EQ(endOf(project, "DRR"), "A (1, 2)");
}

INSTANTIATE_TEST_SUITE_P(WalkAndStep, Mechanic, testing::Values(Movement::Walk, Movement::Step));

TEST(Edges, HeKeepsHisRowAndSpeedAndTheCameraScrollsOn)
{
    for (const Movement movement : {Movement::Walk, Movement::Step, Movement::Platformer}) {
        const QString ground(30, u'#');
        Project whole = questProject({{"S" + QString(59, u'.'), ground + ground}}, movement);
        Project halves = questProject({{"S" + QString(29, u'.'), ground}, {QString(30, u'.'), ground}}, movement);
        questLevel(halves, 0).settings.place = QPoint(0, 0);
        questLevel(halves, 1).settings.place = QPoint(960, 0);
        const Game one(whole);
        const Game two(halves);
        GameState onOne = one.begin(whole.startLevel);
        GameState onTwo = two.begin(halves.startLevel);
        for (int ticks = 0; ticks < 700; ++ticks) {
            tick(one.world(), onOne, ButtonRight);
            tick(two.world(), onTwo, ButtonRight);
            const int cellsBefore = 30 * onTwo.level();
            ASSERT_EQ((onTwo.hero.position + Point{cellsBefore * unitsPerCell, 0}), onOne.hero.position);
            ASSERT_EQ((cameraOf(two.world(), onTwo) + Point{cellsBefore * 32, 0}), cameraOf(one.world(), onOne));
        }
        EXPECT_EQ(onTwo.level(), 1);
        questLevel(halves, 1).settings.camera = CameraMode::Screens;
        EXPECT_EQ(cameraOf(Game(halves).world(), Game(halves).begin(halves.levels.at(1).id, Cell(0, 0))).x, 0);
    }
}

TEST(Words, SignsNpcsAndLocksSpeakWhileHeFacesThem)
{
    Project project = questProject({{"aS.K", "#N:."}});
    keyedTile(project, KeyKind::Symbol, 'a').mechanics = {.says = "Keep out", .solid = true};
    keyedTile(project, KeyKind::Symbol, 'N').mechanics = {.says = "Hello", .solid = true};
    const Game game(project);
    GameState state = game.begin(project.startLevel, std::nullopt, true);
    for (int ticks = 0; ticks < 200; ++ticks)
        tick(game.world(), state, ButtonDown);
    EXPECT_EQ(state.stance.cell, (Point{1, 0}));
    EXPECT_EQ(state.mobs.at(0).position, middleOf({1, 1})) << "a solid NPC does not patrol";
    EXPECT_EQ(wordsFor(game.world(), state), "Hello");
    EXPECT_EQ(wordsFor(game.world(), walked(game, "L")), "Keep out");
    EXPECT_EQ(wordsFor(game.world(), walked(game, "R")), "");
    EXPECT_EQ(ruleRefusing(game.world(), walked(game, "L")), nullptr);
    EXPECT_EQ(game.itemsOf(ruleRefusing(game.world(), walked(game, "RR"))->needs), (Items{{"key", 1}}));
}

TEST(Objects, TakeMechanicsFromTheirTypeAndGoAsAWhole)
{
    Project project = questProject({{"S....."}});
    project.objectTypes.push_back({{.type = "Chest", .mechanics = {.gives = {{"coin", 5}}}}});
    ObjectLayer things;
    things.objects.add({.type = "Chest", .position = {32, 0}, .size = {64, 32}});
    things.objects.add({.type = "Chest", .position = {128, 0}, .size = {32, 32}, .mechanics = {.gives = {{"gem", 1}}}});
    questLevel(project, 0).layers.push_back({.id = LayerId::make(), .content = things});
    EXPECT_EQ(endOf(project, "RRRRR"), "A (5, 0) coin=5, gem=1");
}

TEST(Compiling, OnlyWhatHasChangedIsCompiledAgain)
{
    Project project = questProject({{"S.", "..", "k#"}, {"..G"}});
    const Compiled first = compileProject(project);
    Project painted = project;
    questLevel(painted, 0).layers[0].tiles()->cells.set({1, 0}, CellContent(tileOfSymbol(project.legends.at(0), '#')));
    const Compiled second = compileProject(painted, first);
    EXPECT_EQ(second->world.levels()[1], first->world.levels()[1]);
    EXPECT_EQ(second->world[0].passageAt({1, 0}), Passage::Blocked);
    EXPECT_EQ(second->world[0].rows[2], first->world[0].rows[2]);
    keyedTile(painted, KeyKind::Symbol, 'G').passage = Passage::Hazard;
    EXPECT_EQ(compileProject(painted, second)->world[1].passageAt({2, 0}), Passage::Hazard);
}

TEST(Compiling, AnEditDuringPlayKeepsItemsBlocksAndWhatIsGone)
{
    Project project = questProject({{"S.ko..", "......"}});
    tilestride::Run run(project, project.startLevel, std::nullopt, false);
    while (run.state().stance.cell.x < 3)
        run.play(ButtonRight);
    questLevel(project, 0).layers[0].tiles()->cells.set({0, 1}, CellContent(tileOfSymbol(project.legends.at(0), 'k')));
    run.carryOver(project);
    EXPECT_EQ(run.state().ledger.blocks, (std::vector<Point>{{4, 0}}));
    EXPECT_EQ(run.game().itemsOf(walked(run.game(), run.state(), "LLLD").ledger), (Items{{"key", 2}}));
}

TEST(Compiling, ALevelThatGrowsDuringPlayTakesTheRunAlong)
{
    const Project project = questProject({{"S.ko..", "......"}});
    tilestride::Run run(project, project.startLevel, std::nullopt, false);
    while (run.state().stance.cell.x < 3)
        run.play(ButtonRight);
    const Point position = run.state().hero.position;
    EditState state{.project = project, .level = project.startLevel};
    must(reframeLevel(state, {-2, -1, 8, 3}));
    run.carryOver(state.project);
    EXPECT_EQ(run.place().cell, Cell(5, 1));
    EXPECT_EQ(run.state().hero.position, (position + Point{2, 1} * unitsPerCell));
    EXPECT_EQ(run.state().ledger.blocks, (std::vector<Point>{{6, 1}}));
    EXPECT_EQ(run.game().itemsOf(walked(run.game(), run.state(), "LL").ledger), (Items{{"key", 1}}));
    EXPECT_EQ(run.replay().end->cell, Cell(5, 1));
}

TEST(Scenery, FloorAndPlatesShowWhereThingsHaveGone)
{
    const Project project = questProject({{"SktR*.."}});
    const Game game(project);
    const Scenery scenery = sceneryOf(game, walked(game, "RRRR"));
    EXPECT_EQ(drawingOf(Document(scenery.project)), QStringList{"S...p.."});
    ASSERT_EQ(scenery.props.size(), 3U);
    EXPECT_TRUE(scenery.props[0].isOn);
    EXPECT_TRUE(scenery.props[1].isOpen);
    EXPECT_EQ(scenery.props[2].block, 0);
}

} // namespace
} // namespace tilestride
