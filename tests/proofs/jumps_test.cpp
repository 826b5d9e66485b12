#include "core/checks/progression_report.h"
#include "core/play/run.h"
#include "tests/support/platformers.h"

#include <rapidcheck/gtest.h>

namespace tilestride {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

QStringList findingsOn(const Project& project)
{
    return findingsOn(Survey(project, {}));
}

bool isWon(const Project& project)
{
    const Game game(project);
    const Result<Replay> route = findRoute(game, game.startOf(), std::nullopt);
    EXPECT_TRUE(route || route.error().code == "unreachable") << route.error().message.toStdString();
    return route && endOfReplay(project, *route).isFinished();
}

Project gapOf(int cells, const QString& pickups = "...")
{
    return platformerProject(
        {{"S" + pickups + QString(cells + 3, u'.') + "G", "####" + QString(cells, u'.') + "####"}});
}

TEST(Jumps, AGapIsEasyTightOrTooWide)
{
    EXPECT_THAT(findingsOn(gapOf(7)), IsEmpty());
    const Findings tight = runChecks(Survey(gapOf(9), {}));
    ASSERT_EQ(tight.size(), 1U);
    EXPECT_EQ(tight[0].problem.code, "tight-timing");
    EXPECT_EQ(tight[0].problem.severity, Severity::Warning);
    EXPECT_THAT(tight[0].problem.message, Mentions("within 1 tick,"));
    EXPECT_TRUE(isWon(gapOf(9)));
    EXPECT_THAT(findingsOn(gapOf(10)), ElementsAre("unwinnable (17, 0)", "goal-unreachable (17, 0)"));
}

TEST(Jumps, ATightJumpWithAnEasyWayRoundIsNoProblem)
{
    EXPECT_THAT(findingsOn(platformerProject(
                    {{"S..............G", "###H........H###", "###H........H###", "################"}})),
                IsEmpty());
}

TEST(Jumps, AnAbilityWidensTheGapOnceItIsTaken)
{
    for (const auto& [pickups, cells] : {std::pair(".J.", 14), {".E.", 12}, {"JE.", 17}}) {
        EXPECT_THAT(findingsOn(gapOf(cells, pickups)), IsEmpty()) << pickups;
        EXPECT_TRUE(isWon(gapOf(cells, pickups))) << pickups;
    }
    EXPECT_FALSE(isWon(gapOf(14, ".W.")));
}

TEST(Jumps, BootsBehindTheGapThatNeedsThemAreNamed)
{
    const Findings findings = verdictsOn(platformerProject({{"S..............J.G", "###............###"}}));
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_THAT(findings[0].problem.message, Mentions("boots"));
}

TEST(Jumps, EachMechanicOpensAWayThatIsShutWithoutIt)
{
    const QStringList cliff = QStringList{"......G"} + QStringList(6, ".....##");
    const QStringList shaft = QStringList{"......G"} + QStringList(11, "###..##");
    const std::vector<std::pair<QChar, QStringList>> cases{
        {u's', cliff + QStringList{"S.s..##", "#######"}},
        {u'W', shaft + QStringList{"SW...##", "#######"}},
        {u'%', {"S..................G", "###......%%......###"}},
        {u'k', {"#######", "S.k.L.G", "#######"}},
        {u'_', {"......G", ".....##", ".....##", ".....##", ".....##", "S..._##", "#######"}},
        {u'u', {"......G", ".....##", ".....##", ".....##", ".....##", "S...u##", "#######"}}};
    for (const auto& [symbol, rows] : cases) {
        SCOPED_TRACE(symbol.toLatin1());
        EXPECT_TRUE(isWon(platformerProject({rows})));
        EXPECT_FALSE(isWon(platformerProject({QStringList(rows).replaceInStrings(QString(symbol), ".")})));
    }
}

TEST(Jumps, RoutesCrossIceAndConveyors)
{
    const Project project = platformerProject({{"S.......................G", "IIII...I...[[[...]]....II"}});
    EXPECT_THAT(verdictsOn(project), IsEmpty());
    EXPECT_TRUE(isWon(project));
}

TEST(Jumps, AMovingPlatformIsAWayAcrossOrUp)
{
    Project ferry = gapOf(24);
    addPlatform(ferry, {{8, 1}, {24, 1}});
    EXPECT_THAT(findingsOn(ferry), IsEmpty());
    EXPECT_TRUE(isWon(ferry));
    Project tooShort = gapOf(24);
    addPlatform(tooShort, {{8, 1}, {12, 1}});
    EXPECT_FALSE(isWon(tooShort));
    Project lift =
        platformerProject({QStringList{"......G"} + QStringList(12, ".....##") + QStringList{"S....##", "#######"}});
    addPlatform(lift, {{3, 13}, {3, 3}});
    EXPECT_TRUE(isWon(lift));
}

TEST(Jumps, APitWhoseOnlyDoorLeadsBackIntoItIsASoftLock)
{
    Project project =
        platformerProject({QStringList{"S......G"} + QStringList(7, "##...###") + QStringList{"########"}});
    addDoor(project, project.startLevel, {4, 7}, project.startLevel, Cell(2, 7));
    const Findings findings = verdictsOn(project);
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(findings[0].problem.code, "soft-lock");
    EXPECT_EQ(endOfReplay(project, must(replayOf(*findings[0].way))).hero.cell().y, 7);
}

TEST(Jumps, AKeySpentOnTheWrongLockIsASoftLock)
{
    const Findings findings = verdictsOn(platformerProject({{"#########", "$L.Sk.L.G", "#########"}}));
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(findings[0].problem.code, "soft-lock");
    EXPECT_EQ(findings[0].problem.cell, Cell(1, 1));
}

TEST(Jumps, BootsOpenTheWayBackOverAnEdge)
{
    const auto worldWith = [](const QString& floor) {
        Project project =
            platformerProject({{"S......G", "##..####"}, QStringList(5, "##..####") << floor << "########"});
        questLevel(project, 0).settings.place = QPoint(0, 0);
        questLevel(project, 1).settings.place = QPoint(0, 64);
        questLevel(project, 1).settings.start = Cell(2, 5);
        return project;
    };
    EXPECT_THAT(findingsOn(worldWith("##....J#")), IsEmpty());
    EXPECT_THAT(findingsOn(worldWith("##.....#")), Contains(Mentions("soft-lock")));
}

TEST(Jumps, TheSkyAboveALevelIsNoWayIntoItsNeighbour)
{
    Project project = platformerProject({{"S..", "###"}, {"..G", "..#", "...", "...", "...", "...", "...", "###"}});
    questLevel(project, 0).settings.place = QPoint(0, 0);
    questLevel(project, 1).settings.place = QPoint(96, -192);
    EXPECT_FALSE(isWon(project));
}

TEST(Jumps, TheProgressionHasAPartForEachAbility)
{
    const Project project = platformerProject(
        {{"####....................###", "SkLJ..............E.......G", "#####............##.....###"}});
    const ProgressionReport report = reportProgression(Survey(project, {}));
    QStringList parts;
    for (const ProgressionReport::Part& part : report.parts)
        parts << fmt("%1: %2", itemsText(part.needs), part.found.join(u'+'));
    EXPECT_THAT(parts, ElementsAre(": key", "key=1: boots", "boots=1: cape", "cape=1: "));
    EXPECT_TRUE(report.parts.at(2).cells.value(project.startLevel).contains(Cell(17, 1)));
    EXPECT_THAT(report.neverNeeded, ElementsAre("cape"));
}

TEST(Jumps, AStartWithNothingUnderItIsAProblem)
{
    EXPECT_THAT(findingsOn(platformerProject({{"S.......", "........", "....####"}})), Contains("start-falls (0, 0)"));
    EXPECT_THAT(findingsOn(platformerProject({{"S.......", "........", "-...####"}})), IsEmpty());
}

TEST(Nooks, SeenFromAboveAGapBetweenShapesIsPassedOnlyIfHeFits)
{
    Project project = platformerProject({{"S._.G", "..|.."}}, Movement::Walk);
    EXPECT_FALSE(isWon(project));
    questLevel(project, 0).settings.tuning.heroHeight = 0.4;
    EXPECT_TRUE(isWon(project));
}

TEST(Nooks, MoreShapesThanPlayTellsApartAreAWarning)
{
    Project project = platformerProject({{QString(Ground::mostShapes + 1, u'.')}}, Movement::Walk);
    for (int x = 1; x <= Ground::mostShapes; ++x) {
        keyedTile(project, KeyKind::Number, x).mechanics.collision = {{0, 0, double(x) / unitsPerCell, 1}};
        paintKey(project, {x, 0}, KeyKind::Number, x);
    }
    EXPECT_THAT(findingsOn(project), ElementsAre("too-many-shapes"));
}

/// More can be tried with RC_PARAMS.
RC_GTEST_PROP(Jumps, WhatRandomInputReachesIsNotCalledUnreachable, (quint32 seed, bool isSideOn))
{
    const Project project = randomPlatformer(seed, isSideOn ? Movement::Platformer : Movement::Walk);
    const Game game(project);
    std::vector<Cell> visited;
    for (const GameState& state : randomPlay(game, seed, 3000))
        if (game.world()[0].contains(state.hero.cell()) && std::ranges::count(visited, toQt(state.hero.cell())) == 0)
            visited.push_back(toQt(state.hero.cell()));
    RC_LOG() << drawingOf(Document(project)).join(u'\n').toStdString() << '\n' << toText(visited.back()).toStdString();
    const auto route = findRoute(game, game.startOf(), Place{project.startLevel, visited.back()}, {.states = 20'000});
    RC_TAG(route ? "found" : "undecided");
    if (route)
        RC_ASSERT(toQt(endOfReplay(project, *route).hero.cell()) == visited.back());
    else
        RC_ASSERT(route.error().code == "undecided");
}

TEST(Jumps, AfterAPaintedCellTheKeptMovesGiveWhatAFreshProofGives)
{
    Project project = platformerProject({{"..............$.............", "...$....................$...",
                                          "S.......u#d......s.........G", "#####..######...###..I..####"}});
    const auto cache = std::make_shared<SearchCache>();
    QRandomGenerator random(1);
    Compiled compiled;
    for (int stroke = 0; stroke < 20; ++stroke) {
        paintKey(project, {random.bounded(1, 27), random.bounded(4)}, KeyKind::Symbol, "#..~-"[random.bounded(5)]);
        compiled = compileProject(project, compiled);
        const Survey kept(compiled, {}, cache);
        const Survey fresh(project, {});
        EXPECT_EQ(findingsOn(kept), findingsOn(fresh)) << stroke;
        EXPECT_EQ(kept.reachIn(project.startLevel), fresh.reachIn(project.startLevel)) << stroke;
    }
}

} // namespace
} // namespace tilestride
