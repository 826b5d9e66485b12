#include "core/base/progress.h"
#include "core/checks/checks.h"
#include "core/checks/route.h"
#include "core/edits/quick_fixes.h"
#include "core/play/run.h"
#include "tests/support/maps.h"
#include <rapidcheck/gtest.h>

namespace tilestride {
namespace {

/// "code Level (x, y)"
QStringList verdictOn(const Project& project, const SearchLimits& limits = {})
{
    QStringList lines;
    for (const auto& [level, problem, way] : runChecks(Survey(project, limits)))
        lines << (problem.code + ' ' + project.levels[level].name + ' ' + (problem.cell ? toText(*problem.cell) : ""))
                     .trimmed();
    return lines;
}

TEST(Searches, BothKindsReportTheirProgress)
{
    for (const Movement movement : {Movement::Walk, Movement::Platformer}) {
        const Project project = drawnProject({"....", "S..G", "####"}, movement);
        std::vector<double> shares;
        EXPECT_TRUE(runWithProgress(
            [&](double share) {
                shares.push_back(share);
                return true;
            },
            [&] { std::ignore = verdictOn(project); }));
        ASSERT_GT(shares.size(), 1U);
        EXPECT_GT(shares.back(), shares.front());
    }
}

RC_GTEST_PROP(Routes, EveryReachableCellHasARouteThatReplaysToIt, (quint32 seed))
{
    QRandomGenerator random(seed);
    const auto movement = static_cast<Movement>(random.bounded(4));
    QStringList rows = randomRows(seed, {9, 6}, "......###-H~");
    rows[3][1] = u'S';
    Project project = drawnProject(rows, movement);
    Tuning& tuning = project.levels.edit(project.startLevel).settings.tuning;
    tuning.walkSpeed = tuning.stepSpeed = tuning.flySpeed = random.bounded(1, 31);
    const Game game(project);
    const Place from{project.startLevel, {1, 3}};
    // A cell that random play has come to is reachable, whatever any search says.
    std::vector<Cell> visited{from.cell};
    GameState state = game.begin(from.level, from.cell);
    for (Input held = 0; state.tick < 600; held = random.bounded(8) == 0 ? random.bounded(int{ButtonNoClip}) : held) {
        state = game.tick(state, held);
        if (std::ranges::count(visited, toQt(state.hero.cell())) == 0 &&
            boundsOf({9, 6}).contains(toQt(state.hero.cell())))
            visited.push_back(toQt(state.hero.cell()));
    }
    const bool wasVisited = random.bounded(3) > 0;
    const Place to{project.startLevel, wasVisited ? visited.back() : Cell(random.bounded(9), random.bounded(6))};
    const auto route = findRoute(game, from, to);
    RC_ASSERT(route || !wasVisited);
    if (movement != Movement::Platformer)
        RC_ASSERT(route.has_value() == Survey(project, {}).reachIn(to.level).contains(to.cell));
    if (route) {
        auto run = must(tilestride::Run::of(project, *route));
        run.seek(run.length());
        RC_ASSERT(run.place().cell == to.cell);
    } else {
        RC_ASSERT(route.error().code == "unreachable");
    }
}

TEST(Routes, LeadThroughOtherLevels)
{
    Project project = drawnProject({"S.#.."});
    const LevelId tunnel = addDrawnLevel(project, "Tunnel", {".....", "##.##"}, Movement::Platformer);
    addDoor(project, project.startLevel, {1, 0}, tunnel, Cell(0, 0));
    addDoor(project, tunnel, {4, 0}, project.startLevel, Cell(3, 0));
    auto run = must(tilestride::Run::of(
        project, must(findRoute(Game(project), {project.startLevel, {0, 0}}, Place{project.startLevel, {4, 0}}))));
    run.seek(run.length());
    EXPECT_EQ(run.place(), (Place{project.startLevel, {4, 0}}));
}

TEST(Checks, WhatIsWalledOffIsReportedOnceAPatch)
{
    Project project = drawnProject({"S$#G.$", ".~#G.$", "~$#..."});
    const LevelId cave = addDrawnLevel(project, "Cave", {".."});
    addDoor(project, project.startLevel, {4, 2}, cave, {});
    addDoor(project, project.startLevel, {5, 2}, cave, {});
    EXPECT_EQ(verdictOn(project), QStringList({"unwinnable First (3, 0)", "door-unreachable First (4, 2)",
                                               "goal-unreachable First (3, 0)", "pickup-unreachable First (5, 0)",
                                               "pickup-unreachable First (1, 2)", "level-unreachable Cave"}));
}

TEST(Checks, ASearchOutOfBudgetIsUndecided)
{
    const Project project = drawnProject({"S.................G", "###################"}, Movement::Platformer);
    EXPECT_EQ(verdictOn(project), QStringList());
    EXPECT_EQ(verdictOn(project, {.states = 5}),
              QStringList({"undecided First", "undecided First (18, 0)", "undecided First"}));
    EXPECT_EQ(refusal(findRoute(Game(project), {project.startLevel, {0, 0}}, Place{project.startLevel, {18, 0}},
                                {.states = 5}))
                  .code,
              "undecided");
}

TEST(Checks, EveryQuestionThatTheBudgetLeavesOpenIsUndecided)
{
    Project project =
        drawnProject({"S.......", "##.#####", "##.###$#", "##.#####", "##.#####", "##.#####", "##.#####", "########"},
                     Movement::Platformer);
    addDoor(project, project.startLevel, {1, 0},
            addDrawnLevel(project, "Cave", {"S.......", "########"}, Movement::Platformer), {});
    project.levels.edit(project.startLevel).settings.start = Cell(3, 0);
    EXPECT_THAT(verdictOn(project), testing::IsSupersetOf({"pickup-unreachable First (6, 2)", "trap First (2, 6)",
                                                           "no-way-back First (1, 0)"}));
    EXPECT_THAT(verdictOn(project, {.states = 3}),
                testing::UnorderedElementsAre("undecided First (1, 0)", "undecided First (6, 2)", "undecided First",
                                              "undecided Cave", "undecided Cave"));
}

TEST(Checks, APitIsATrapUnlessTheHeroCanJumpOut)
{
    const auto pit = [](int depth) {
        return drawnProject(QStringList{"S.."} + QStringList(depth, "#.#") + QStringList{"###"}, Movement::Platformer);
    };
    EXPECT_EQ(verdictOn(pit(3)), QStringList());
    EXPECT_EQ(verdictOn(pit(6)), QStringList{"trap First (1, 6)"});
}

TEST(Checks, EachQuickFixEndsItsProblem)
{
    Project project = drawnProject({"#..", "...", "..a"});
    project.levels.edit(project.startLevel).settings.start = Cell(0, 0);
    keyedTile(project, KeyKind::Symbol, 'a').unknown = true;
    addDoor(project, project.startLevel, {2, 0}, addDrawnLevel(project, "Cave", {"#."}), Cell(0, 0));
    addDoor(project, project.startLevel, {2, 1}, addDrawnLevel(project, "Well", {".."}), Cell(0, 0));
    addDoor(project, project.startLevel, {0, 2}, {}, {});
    const QStringList verdict = verdictOn(project);
    ASSERT_EQ(verdict,
              QStringList({"start-blocked First (0, 0)", "entry-blocked First (2, 0)", "door-dangling First (0, 2)",
                           "no-way-back First (2, 1)", "unknown-key First (2, 2)"}));
    const Findings findings = runChecks(Survey(project, {}));
    for (int row = 0; row < verdict.size(); ++row) {
        const std::vector<QuickFix> fixes = quickFixes(project, findings[row].level, findings[row].problem);
        EXPECT_FALSE(fixes.empty()) << verdict[row].toStdString();
        for (const QuickFix& fix : fixes) {
            Document document(project);
            must(document.edit(fix.text, fix.apply));
            EXPECT_THAT(verdictOn(document.project()), testing::Not(testing::Contains(verdict[row])))
                << fix.text.toStdString();
        }
    }
}

TEST(Checks, EverySamplePasses)
{
    for (const char* sample :
         {"world.tilestride", "island.tilestride", "town_keys/legend.json", "rooms/Cellar.txt",
          "side_scroller/cliffs.txt", "cliffs.tilestride", "courtyard.tilestride", "isles.tilestride"})
        EXPECT_EQ(verdictOn(must(readInputs({sampleMap(sample)})).project), QStringList()) << sample;
}

} // namespace

} // namespace tilestride
