#include "core/base/hash.h"
#include "core/formats/replay/replay_file.h"
#include "core/play/game.h"
#include "core/play/run.h"
#include "core/runtime/collision.h"
#include "core/runtime/movement.h"
#include "core/runtime/sights.h"
#include "tests/support/maps.h"
#include <QSet>
#include <rapidcheck/gtest.h>

namespace tilestride {
namespace {

GameState holding(const Game& game, GameState state, Input input, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick)
        state = game.tick(state, input);
    return state;
}

QPoint cameraIn(const Game& game, const GameState& state)
{
    return toQt(cameraOf(game.world(), state));
}

GameState begun(const Game& game, bool withMobs = false)
{
    return game.begin(game.project().startLevel, std::nullopt, withMobs);
}

RC_GTEST_PROP(Runtime, TheHeroIsNeverInASolidCellAndTheCameraNeverLeavesTheLevel, (quint32 seed))
{
    QRandomGenerator random(seed);
    QStringList rows = randomRows(seed, {30, 20}, "......##-H~");
    rows[10][15] = u'S';
    Project project = drawnProject(rows, static_cast<Movement>(random.bounded(4)));
    LevelSettings& settings = project.levels.edit(project.startLevel).settings;
    settings.camera = static_cast<CameraMode>(random.bounded(2));
    settings.viewport = {random.bounded(50, 961), random.bounded(50, 641)};
    for (const TuningField& field : tuningFields)
        settings.tuning.*field.value = std::array{field.least, field.most, Tuning().*field.value}.at(random.bounded(3));
    settings.tuning.heroHeight = std::min(settings.tuning.heroHeight, 0.75); // He has to fit where he starts.
    const Game game(project);
    GameState state = begun(game);
    Input input = 0;
    for (int tick = 0; tick < 1500; ++tick) {
        input = random.bounded(10) == 0 ? random.bounded(32) : input;
        state = game.tick(state, input);
        RC_ASSERT(QRect(0, 0, 960, 640).contains(QRect(cameraIn(game, state), settings.viewport)));
        if (settings.movement != Movement::Fly)
            cellsUnder(obstaclesOf(game.world(), state).hull.at(state.hero.position)).forEach([&](Point cell) {
                RC_ASSERT(!game.view(state.level()).isSolid(toQt(cell)));
            });
    }
}

TEST(Runtime, NoSpeedPassesAWallOrADoor)
{
    Project project = drawnProject({"S.........#........."}, Movement::Platformer);
    project.levels.edit(project.startLevel).settings.tuning.runSpeed = 200;
    EXPECT_EQ(holding(Game(project), begun(Game(project)), ButtonRight, 7).hero.cell().x, 9);
    const LevelId cave = addDrawnLevel(project, "Cave", {"."});
    addDoor(project, project.startLevel, {6, 0}, cave, {});
    EXPECT_EQ(holding(Game(project), begun(Game(project)), ButtonRight, 7).level(), project.levels.positionOf(cave));
}

TEST(Runtime, WalkingSlidesAlongWallsAndEasesIntoACorridor)
{
    const Game game(drawnProject({"#.##", "#.##", "S..."}));
    EXPECT_EQ(holding(game, begun(game), ButtonRight | ButtonDown, 90).hero.cell(), (Point{3, 2}));
    const GameState offCentre = holding(game, begun(game), ButtonRight, 8);
    ASSERT_NE(offCentre.hero.position, middleOf({1, 2}));
    EXPECT_EQ(holding(game, offCentre, ButtonUp, 60).hero.cell(), (Point{1, 0}));
}

TEST(Runtime, ATapStepsExactlyOneCell)
{
    const Game game(drawnProject({"S..."}, Movement::Step));
    EXPECT_EQ(holding(game, game.tick(begun(game), ButtonRight), 0, 60).hero.position, middleOf({1, 0}));
}

TEST(Runtime, AJumpIsAsHighAsItsSettingAndLowerIfLetGo)
{
    for (const double height : {1.5, 4.5, 9.0}) {
        Project project = drawnProject({"S", "#"}, Movement::Platformer);
        project.levels.edit(project.startLevel).settings.tuning.jumpHeight = height;
        const Game game(project);
        const GameState standing = holding(game, begun(game), 0, 30);
        const auto rise = [&](int held) {
            GameState state = standing;
            int top = state.hero.position.y;
            for (int tick = 0; tick < 60; ++tick)
                top = std::min(top, (state = game.tick(state, tick < held ? ButtonJump : 0U)).hero.position.y);
            return double(standing.hero.position.y - top) / unitsPerCell;
        };
        EXPECT_NEAR(rise(60), height, 0.1);
        EXPECT_LT(rise(3), height * 0.6);
        const std::vector<Point> arc = jumpArc(game.world()[0].speeds);
        EXPECT_EQ(-std::ranges::min(arc, {}, &Point::y).y / double(unitsPerCell), rise(60));
    }
}

TEST(Runtime, AJumpStillWorksJustAfterALedge)
{
    const Game game(
        drawnProject({"S.........", "#.........", "..........", "..........", "##########"}, Movement::Platformer));
    GameState state = holding(game, begun(game), 0, 30);
    while (state.hero.velocity.y == 0)
        state = game.tick(state, ButtonRight);
    EXPECT_LT(game.tick(holding(game, state, 0, 2), ButtonJump).hero.velocity.y, 0);
    EXPECT_GT(game.tick(holding(game, state, 0, 10), ButtonJump).hero.velocity.y, 0);
}

TEST(Runtime, PlatformsAreOneWayAndLaddersClimb)
{
    const Game game(drawnProject({"..", "-H", ".H", "SH", "##"}, Movement::Platformer));
    EXPECT_EQ(holding(game, holding(game, holding(game, begun(game), 0, 20), ButtonJump, 40), 0, 60).hero.cell(),
              (Point{0, 0}));
    const GameState top =
        holding(game, holding(game, game.begin(game.project().startLevel, Cell(1, 3)), ButtonUp, 70), 0, 60);
    EXPECT_EQ(top.hero.cell(), (Point{1, 0}));
    EXPECT_EQ(holding(game, top, ButtonDown, 90).hero.cell(), (Point{1, 3}));
}

TEST(Runtime, HazardsAndFallsReturnTheHeroPickupsCountOnceAndAGoalStopsTheClock)
{
    const Game deadly(drawnProject({"S$~"}));
    const GameState dead = holding(deadly, begun(deadly), ButtonRight, 40);
    EXPECT_EQ(dead.deaths, 2);
    EXPECT_EQ(pickupsTaken(deadly.world(), dead.ledger), 1);
    EXPECT_EQ(holding(deadly, begun(deadly), ButtonRight | ButtonNoClip, 40).deaths, 0);
    const Game pit(drawnProject({"S"}, Movement::Platformer));
    EXPECT_GT(holding(pit, begun(pit), 0, 40).deaths, 0);
    const Game course(drawnProject({"S.G."}));
    const GameState finished = holding(course, begun(course), ButtonRight, 100);
    EXPECT_EQ(finished.happening, Happening::Finished);
    EXPECT_EQ(finished.tick, 19);
}

TEST(Runtime, MobsKeepToTheirPatrolOrLedgeAndOnlyHarmfulOnesKill)
{
    const auto cellsVisited = [](const Game& game) {
        QSet<Cell> cells;
        GameState state = begun(game, true);
        for (int tick = 0; tick < 3000; ++tick)
            cells.insert(toQt(cellUnder((state = game.tick(state, 0)).mobs.front().position)));
        return cells;
    };
    EXPECT_EQ(cellsVisited(Game(drawnProject({"M:.:", ".:.S"}))), QSet<Cell>({{0, 0}, {1, 0}, {1, 1}}));
    EXPECT_EQ(cellsVisited(Game(drawnProject({"M..S"}))), QSet<Cell>({{0, 0}}));
    EXPECT_EQ(cellsVisited(Game(drawnProject({"..M..S", ".##..#"}, Movement::Platformer))),
              QSet<Cell>({{1, 0}, {2, 0}}));
    for (const QString row : {"S.M", "S.N"}) {
        const Game game(drawnProject({row}));
        EXPECT_EQ(holding(game, begun(game, true), ButtonRight, 100).deaths > 0, row.endsWith('M'));
    }
}

TEST(Runtime, TheCameraCanFlipByScreens)
{
    Project project = drawnProject(QStringList(15, QString(75, '.')));
    project.levels.edit(project.startLevel).settings.camera = CameraMode::Screens;
    const Game game(project);
    EXPECT_EQ(cameraIn(game, game.begin(project.startLevel, Cell(24, 3))), QPoint(0, 0));
    EXPECT_EQ(cameraIn(game, game.begin(project.startLevel, Cell(25, 3))), QPoint(800, 0));
}

/// Each line of cameras.txt is what the first release printed: a movement, a tick, and the hero's place in pixels.
TEST(Replays, OfTheFirstReleaseGiveTheSameRuns)
{
    const QString folder = TILESTRIDE_SOURCE_DIR "/tests/runtime/first_release/";
    Project project = must(readInputs({folder + "level.txt"})).project;
    const Replay replay = must(readReplay(folder + "run.replay"));
    const QStringList lines = QString(must(readFile(folder + "cameras.txt"))).trimmed().split(u'\n');
    ASSERT_EQ(lines.size(), 80);
    for (const QString& line : lines) {
        const QStringList words = line.split(u' ');
        project.levels.edit(project.startLevel).settings.movement =
            static_cast<Movement>(QStringList(movementNames.begin(), movementNames.end()).indexOf(words[0]));
        auto run = must(tilestride::Run::of(project, replay));
        run.seek(words[1].toInt());
        EXPECT_EQ(cameraIn(run.game(), run.state()), QPoint(words[2].toInt(), words[3].toInt())) << line.toStdString();
    }
}

TEST(Replays, ASavedRunGivesTheSameStateAtEveryTickInAnyOrder)
{
    const TempFolder folder;
    const Project project = must(readInputs({sampleMap("world.tilestride")})).project;
    tilestride::Run played(project, levelNamed(project, "Dungeon")->id, std::nullopt, true);
    std::vector<GameState> states{played.state()};
    for (int tick = 0; tick < 1500; ++tick) {
        played.play(hashOf(7, {tick / 20, 0}) % 16 & ~ButtonUp);
        states.push_back(played.state());
    }
    ASSERT_NE(states.back().mobs, states.front().mobs);
    auto watched =
        must(tilestride::Run::of(project, must(readReplay(folder.write("run.replay", replayText(played.replay()))))));
    for (const int tick : {1500, 3, 1201, 600, 0, 1499}) {
        watched.seek(tick);
        EXPECT_EQ(watched.state(), states[tick]) << tick;
    }
}

} // namespace

} // namespace tilestride
