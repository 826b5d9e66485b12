#include "core/checks/route.h"
#include "core/edits/level_edits.h"
#include "core/runtime/sights.h"
#include "core/runtime/tick.h"
#include "tests/support/files.h"
#include "tests/support/maps.h"
#include "tests/support/printers.h"
#include "tests/support/quests.h"
#include "tests/support/tilings.h"

#include "core/checks/checks.h"
#include <QRandomGenerator>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace tilestride {
namespace {

class PlayOnASlant : public testing::TestWithParam<Tiling> {
protected:
    static constexpr Cell middle{10, 10};

    /// Open floor, with pieces at so many steps from the middle in one direction.
    [[nodiscard]] static Project field(Movement movement, const QString& pieces = {},
                                       Direction direction = Direction::DownRight)
    {
        QStringList rows(21, QString(21, u'.'));
        rows[middle.y()][middle.x()] = u'S';
        for (Point cell = plain(middle); const QChar piece : pieces) {
            cell = GetParam().neighbourOf(cell, direction);
            rows[cell.y][cell.x] = piece;
        }
        return shaped(questProject({rows}, movement), GetParam());
    }

    [[nodiscard]] static GameState holding(const Game& game, Input input, int ticks)
    {
        GameState state = game.begin(game.project().startLevel);
        while (state.tick < ticks && !state.isFinished())
            tick(game.world(), state, input);
        return state;
    }

    [[nodiscard]] static int stepsFromMiddle(const GameState& state)
    {
        return GetParam().distance(plain(middle), state.stance.cell);
    }
};

TEST_P(PlayOnASlant, KeysGoTheWayTheyPointOnTheScreen)
{
    for (const Movement movement : {Movement::Walk, Movement::Step, Movement::Fly}) {
        const Game game(field(movement));
        const Lattice lattice = game.level(0).lattice();
        forEachCell({-1, -1, 3, 3}, [&](QPoint keys) {
            const GameState state =
                holding(game, buttonOf(directionOfSigns(plain(keys))), movement == Movement::Fly ? 12 : 40);
            const QPointF way = toQt(pixelOf(game.world()[0], state.hero.position)) - lattice.centreOf(middle);
            const auto signOf = [](double pixels) { return pixels > 20 ? 1 : pixels < -20 ? -1 : 0; };
            EXPECT_EQ(QPoint(signOf(way.x()), signOf(way.y())), keys) << movementNames.at(static_cast<int>(movement));
        });
    }
}

TEST_P(PlayOnASlant, AStepWaitsForTheSecondOfTwoKeysAndATapIsNotLost)
{
    const Game game(field(Movement::Step));
    GameState state = game.begin(game.project().startLevel);
    for (const Input input : {ButtonRight + 0U, ButtonRight + 0U, ButtonRight | ButtonUp})
        tick(game.world(), state, input);
    letRideEnd(game.world(), state, [](Input) {});
    EXPECT_EQ(state.stance.cell, GetParam().neighbourOf(plain(middle), Direction::UpRight));

    state = holding(game, ButtonLeft, 1);
    while (state.tick < 40)
        tick(game.world(), state, 0);
    EXPECT_EQ(stepsFromMiddle(state), GetParam().isDiamond() ? 2 : 1);
}

TEST_P(PlayOnASlant, WallsLocksBlocksAndIceActInEveryDirection)
{
    for (const Movement movement : {Movement::Walk, Movement::Step}) {
        for (const Direction direction : GetParam().directions()) {
            const auto end = [&](const QString& pieces) {
                return holding(Game(field(movement, pieces, direction)), buttonOf(direction), 200);
            };
            EXPECT_EQ(stepsFromMiddle(end(".#")), 1);
            EXPECT_EQ(stepsFromMiddle(end(".L.G")), 1);
            EXPECT_TRUE(end("kL.G").isFinished());
            EXPECT_EQ(stepsFromMiddle(end("o..#")), 2);
            const Game icy(field(movement, "iii", direction));
            GameState state = icy.begin(icy.project().startLevel);
            advanceOneCell(icy.world(), state, direction, [](Input) {});
            EXPECT_EQ(stepsFromMiddle(state), 4);
        }
    }
}

TEST_P(PlayOnASlant, TheCameraKeepsHimInTheMiddleAndHeCrossesIntoAJoinedLevel)
{
    Project project =
        shaped(questProject({QStringList(12, QString(12, u'.')), QStringList(12, QString(12, u'.'))}, Movement::Walk),
               GetParam());
    const Lattice lattice = questLevel(project, 0).lattice();
    questLevel(project, 0).settings.place = QPoint();
    questLevel(project, 1).settings.place = lattice.cornerOfPart({12, 0, 12, 12});
    for (const int level : {0, 1})
        questLevel(project, level).settings.viewport = {40, 30};
    const Game game(project);
    GameState state = game.begin(project.startLevel, Cell(11, 4));
    QPoint last = lattice.centreOf({11, 4}).toPoint();
    while (state.tick < 40) {
        tick(game.world(), state, buttonOf(Direction::DownRight));
        const QPoint seen =
            toQt(cameraOf(game.world(), state)) + QPoint(20, 15) + *game.level(state.level()).settings.place;
        EXPECT_LE((seen - std::exchange(last, seen)).manhattanLength(), 5);
    }
    EXPECT_EQ(state.level(), 1);
}

TEST_P(PlayOnASlant, LevelsThatTouchOutOfLineAreReported)
{
    Project project = shaped(questProject({{"S.", ".."}, {"..", ".."}}), GetParam());
    const QPoint inLine = questLevel(project, 0).lattice().cornerOfPart({2, 0, 2, 2});
    questLevel(project, 0).settings.place = QPoint();
    for (const int astray : {0, 3}) {
        questLevel(project, 1).settings.place = inLine + QPoint(0, astray);
        EXPECT_EQ(std::ranges::count(runChecks(Survey(project, {})), "levels-out-of-line",
                                     [](const Finding& each) { return each.problem.code; }),
                  astray > 0);
    }
}

TEST_P(PlayOnASlant, AMobKeepsToItsPatrolAndCatchesHim)
{
    const Game game(field(Movement::Walk, "::M"));
    GameState state = game.begin(game.project().startLevel, std::nullopt, true);
    QSet<Cell> visited;
    while (state.tick < 200) {
        const Point before = pixelOf(game.world()[0], state.mobs[0].position);
        tick(game.world(), state, 0);
        EXPECT_LE((pixelOf(game.world()[0], state.mobs[0].position) - before).manhattanLength(), 2);
        visited << toQt(cellUnder(state.mobs[0].position));
    }
    EXPECT_EQ(visited.size(), 3);
    EXPECT_EQ(state.deaths, 0);
    while (state.tick < 260)
        tick(game.world(), state, buttonOf(Direction::DownRight));
    EXPECT_GT(state.deaths, 0);
}

TEST_P(PlayOnASlant, ALongRouteDoesNotDriftAtAnySpeed)
{
    for (const double speed : {1.3, 5.0, 11.0, 30.0}) {
        QStringList rows = randomRows(2, {60, 60}, ".....#");
        rows[2][2] = u'S';
        rows[57][57] = u'G';
        Project project = shaped(questProject({rows}, Movement::Walk), GetParam());
        questLevel(project, 0).settings.tuning.walkSpeed = speed;
        const Game game(project);
        EXPECT_TRUE(endOfReplay(project, must(findRoute(game, game.startOf(), std::nullopt))).isFinished()) << speed;
    }
}

TEST_P(PlayOnASlant, APlatformerIsRefusedAndSaysWhy)
{
    EditState state;
    EXPECT_THAT(refusal(addLevel(state, {.name = "A", .movement = Movement::Platformer, .tiling = GetParam()})).message,
                Mentions("a platformer needs square cells"));
    EXPECT_EQ(runChecks(Survey(field(Movement::Platformer, "G"), {})).at(0).problem.code, "needs-squares");
}

INSTANTIATE_TEST_SUITE_P(Runtime, PlayOnASlant, testing::ValuesIn(everyTiling.begin() + 1, everyTiling.end()));

} // namespace
} // namespace tilestride
