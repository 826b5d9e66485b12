#include "core/checks/progression_report.h"
#include "tests/support/quests.h"

namespace tilestride {
namespace {

QStringList messagesOn(const Project& project, const SearchLimits& limits = {})
{
    QStringList messages;
    for (const Finding& finding : verdictsOn(project, limits))
        messages << finding.problem.message;
    return messages;
}

QString messageOn(const QStringList& rows)
{
    return messagesOn(questProject({rows})).join("; ");
}

TEST(Unwinnable, NamesWhatStopsHim)
{
    const QString never = "The hero cannot finish: he can never ";
    EXPECT_EQ(messageOn({"SkL.L.G"}), never + "open (4, 0), which needs “key”");
    EXPECT_EQ(messageOn({"SccZ"}), never + "come to the goal at (3, 0) with 3 × “coin”");
    EXPECT_EQ(messageOn({"SooG"}), never + "get past the block at (1, 0)");
    EXPECT_EQ(messageOn({"S#G"}), never + "get to a goal");
    EXPECT_EQ(messageOn({"S#."}), "") << "with no goal there is nothing to prove";
    Project sealed = questProject({{"S#."}, {"S.G"}});
    addDoor(sealed, sealed.startLevel, {2, 0}, sealed.levels.at(1).id, {});
    EXPECT_EQ(messagesOn(sealed), QStringList{never + "get to the door to “B” at (2, 0)"});
}

TEST(Unwinnable, AGateJustOverAnEdgeIsTriedWithThePlatesPressed)
{
    Project project = questProject({{"poS."}, {"DG"}});
    questLevel(project, 0).settings.place = QPoint(0, 0);
    questLevel(project, 1).settings.place = QPoint(4 * 32, 0);
    EXPECT_EQ(messagesOn(project), QStringList());
    EXPECT_TRUE(
        endOfReplay(project, must(findRoute(Game(project), Game(project).startOf(), std::nullopt))).isFinished());
}

TEST(Unwinnable, AGoalThatHeOnlyFliesOverIsNone)
{
    Project project = questProject({{"S."}, {"SG"}});
    questLevel(project, 1).settings.movement = Movement::Fly;
    EXPECT_EQ(messagesOn(project), QStringList()) << "nothing leads there";
    addDoor(project, project.startLevel, {1, 0}, project.levels.at(1).id, {});
    EXPECT_THAT(messagesOn(project).join("; "), Mentions("a goal does nothing while he flies"));
}

TEST(Checks, NameALockedDoorsNeedsABlockOnTheStartAndLevelsThatOverlap)
{
    Project project = questProject({{"S.o"}, {"S."}});
    Level& first = questLevel(project, 0);
    first.doors.add({{}, rectOf({1, 0}), {project.levels.at(1).id, "B"}, {.needs = {{"gem", 1}}}});
    const auto messages = [&] {
        QStringList all;
        for (const Finding& finding : runChecks(Survey(project, {})))
            all << finding.problem.message;
        return all.join("; ");
    };
    EXPECT_THAT(messages(), Mentions("the door to “B”, which needs “gem”"));
    questLevel(project, 0).settings.start = Cell(2, 0);
    EXPECT_THAT(messages(), Mentions("a block stands on the start"));
    questLevel(project, 0).settings.place = QPoint(0, 0);
    questLevel(project, 1).settings.place = QPoint(3 * 32, 0);
    EXPECT_THAT(messages(), testing::Not(Mentions("lies over")));
    questLevel(project, 1).settings.place = QPoint(2 * 32, 0);
    EXPECT_THAT(messages(), Mentions("lies over part of “A”"));
}

TEST(Unwinnable, AMobThatNeverMovesIsAHazardAndOneThatPatrolsIsNot)
{
    EXPECT_THAT(messageOn({"S.M.G"}), Mentions("cannot finish"));
    EXPECT_EQ(messageOn({"S.M:G"}), "");
}

TEST(Unwinnable, OneWaterCellCutsTheSamplesTreasureOff)
{
    Project project = must(readInputs({sampleMap("world.tilestride")})).project;
    EXPECT_TRUE(
        endOfReplay(project, must(findRoute(Game(project), Game(project).startOf(), std::nullopt))).isFinished());
    TileLayer& terrain = *project.levels.edit(project.startLevel).layers.front().tiles();
    terrain.cells.set(
        {17, 4},
        CellContent(
            project.legends[terrain.legend].tiles.findIf([](const Tile& tile) { return tile.name == "Water"; })->id));
    EXPECT_EQ(messagesOn(project),
              QStringList{"The hero cannot finish: he can never get to the door to “Meadow” at (17, 2)"});
}

TEST(SoftLocks, ReadAsWhatHeDoesAndWhatHeThenCannot)
{
    EXPECT_EQ(messageOn({"..L.k.L.G", "####S####"}), "If he spends the key at (2, 0), he can never open (6, 0)");
    EXPECT_EQ(messageOn({"x.S.XG"}),
              "If he takes the curse at (0, 0), he can never open (4, 0), which is open only while he has no “curse”");
    EXPECT_EQ(messageOn({"G.S..", "#vvv#", "#...#"}), "If he goes to (1, 2), he can never get to a goal");
}

TEST(SoftLocks, AKeyThatHeWalksPastIsFound)
{
    const Project project = questProject({{"k.S>.LG"}});
    const Findings findings = verdictsOn(project);
    ASSERT_EQ(findings.size(), 1U);
    const GameState end = endOfReplay(project, must(replayOf(*findings[0].way)));
    EXPECT_EQ(end.stance.cell, (Point{4, 0}));
    EXPECT_EQ(Game(project).itemsOf(end.ledger), Items());
    EXPECT_EQ(messageOn({"Sk>.LG"}), "") << "he cannot walk past this one";
}

TEST(SoftLocks, DyingIsAWayBackAndAMovedBlockIsNotJudged)
{
    EXPECT_EQ(messageOn({"GS>.~"}), "");
    EXPECT_THAT(messageOn({"GS>C~"}), Mentions("he can never"));
    EXPECT_EQ(messageOn({"#..##", "So.DG", "#.p##"}), "");
}

TEST(Searches, ManyPickupsAndLocksStayWithinASmallBudget)
{
    // Twenty rooms off one corridor, each with a lock of its own and coins, and a ledge that he can walk round.
    QStringList rows{"S", ".", "#", "#", "#"};
    for (int room = 0; room < 20; ++room)
        for (int row = 0; row < rows.size(); ++row)
            rows[row] += QStringList{"k.>", "...", "#L#", "#c#", "#c#"}[row];
    rows[0].back() = u'Z';
    EXPECT_EQ(messagesOn(questProject({rows}), {.states = 20'000}), QStringList());
}

TEST(Searches, OutOfBudgetIsUndecided)
{
    EXPECT_EQ(messagesOn(questProject({{"SkLkLkLkLG"}}), {.states = 8}).value(0),
              "the search for a way to finish ran out of budget");
}

TEST(Searches, ALevelIsSearchedAgainOnlyOnceItHasChanged)
{
    Project project = questProject({{"S.G"}, {"S.G"}});
    const Survey first(project, {});
    questLevel(project, 0).layers[0].tiles()->cells.set({1, 0}, CellContent(tileOfSymbol(project.legends.at(0), '#')));
    const Survey second(compileProject(project, first.game.compiled()), {}, first.cache);
    EXPECT_NE(&second.ground.findingsOf(0), &first.ground.findingsOf(0));
    EXPECT_EQ(&second.ground.findingsOf(1), &first.ground.findingsOf(1));
    EXPECT_EQ(second.proofs.front().fate, Fate::Loses);
}

TEST(Puzzles, EachIsProvedByItself)
{
    Project project = questProject({{"SG"}, {"So.p"}, {"So#p"}});
    for (const int puzzle : {1, 2})
        questLevel(project, puzzle).settings.finish = {{"crates", 1}};
    const Findings findings = runChecks(Survey(project, {}));
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(findings[0].level, project.levels.at(2).id);
    EXPECT_EQ(findings[0].problem.message,
              "The hero cannot finish: he can never push a block onto every plate of “crates”");
}

TEST(Progression, SaysWhatEachItemOpensAndWhichAreNeverNeeded)
{
    const Project project = questProject({{"cwSkL.tRG", "#f.######"}});
    const ProgressionReport report = reportProgression(Survey(project, {}));
    QStringList parts;
    for (const ProgressionReport::Part& part : report.parts) {
        const QRect cells = part.cells.value(project.startLevel).boundingRect();
        parts
            << fmt("%1: %2-%3 %4", itemsText(part.needs), cells.left(), cells.right(), part.found.join(u'+')).trimmed();
    }
    EXPECT_THAT(parts,
                testing::UnorderedElementsAre(Mentions(": 1-3"), "fins=1: 0-1 coin", "key=1: 4-6 red", "red=1: 7-8"));
    EXPECT_THAT(report.neverNeeded, testing::UnorderedElementsAre("coin", "fins"));
    EXPECT_EQ(must(itemsOnArrival(Game(project), {project.startLevel, {7, 0}})), (Items{{"red", 1}}));
}

TEST(Progression, PlatesAreFoundInThePartThatHoldsThem)
{
    const ProgressionReport report = reportProgression(Survey(questProject({{"SkL.op#", "###..DG"}}), {}));
    ASSERT_EQ(report.parts.size(), 3U);
    EXPECT_EQ(report.parts[0].found, QStringList{"key"});
    EXPECT_EQ(report.parts[1].found, QStringList{"crates"});
}

} // namespace
} // namespace tilestride
