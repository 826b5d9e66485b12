#include "core/checks/checks.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/quick_fixes.h"
#include "core/edits/rule_edits.h"
#include "core/edits/rule_presets.h"
#include "core/merge/git_setup.h"
#include "core/merge/merge.h"
#include "core/merge/project_merge.h"
#include "tests/support/git.h"

namespace tilestride {

namespace {

using GitMerges = GitProject;

TEST_F(GitMerges, PlainGitMergesRowsThatLieApartAndItsMarkersAreNamed)
{
    ASSERT_TRUE(merge(painting({0, 0}, '#'), painting({5, 2}, '~')));
    EXPECT_THAT(drawing(), testing::ElementsAre("#.....", "......", ".....~", "......", "......"));
    ASSERT_FALSE(merge(painting({0, 4}, '#'), painting({5, 4}, '~')));
    const Problem problem = refusal(readProject(path));
    EXPECT_THAT(problem.message, Mentions("conflict marker"));
    EXPECT_EQ(problem.line, 8);
}

TEST_F(GitMerges, TheDriverKeepsEditsInOneRowAndALevelTileAndDoorFromEachSide)
{
    useDriver();
    const auto side = [](const QString& name, int x, char symbol) {
        return [=](EditState& state) {
            const LevelId first = state.level;
            painting({x, 1}, symbol)(state);
            editLevel(state).properties.push_back({name, PropertyType::Integer, x});
            must(addLevel(state, {.name = name, .tilesOf = first}));
            addDoor(state.project, first, {x, 3}, state.level, Cell(1, 1));
        };
    };
    ASSERT_TRUE(merge(side("Cave", 1, 'x'), side("Tower", 2, 'y'))) << printed.toStdString();
    EXPECT_EQ(drawing().at(1), ".xy...");
    const Project project = merged();
    const LevelView view(project, project.startLevel);
    EXPECT_EQ(view.exitAt({1, 3})->level, levelNamed(project, "Cave")->id);
    EXPECT_EQ(view.exitAt({2, 3})->level, levelNamed(project, "Tower")->id);
    EXPECT_EQ(view.level().properties.size(), 2);
}

TEST_F(GitMerges, OnlyWhatBothSidesChangedConflictsAndItIsNamed)
{
    useDriver();
    const auto side = [](char symbol, int x, const QString& name, bool first) {
        return [=](EditState& state) {
            painting({3, 2}, symbol)(state);
            painting({x, 2}, symbol)(state);
            Tile& floor = keyedTile(state.project, KeyKind::Symbol, '.');
            floor.name = name;
            first ? void(floor.passage = Passage::Open) : void(floor.role = Role::Patrol);
        };
    };
    ASSERT_FALSE(merge(side('#', 0, "Stone", true), side('~', 5, "Earth", false)));
    EXPECT_THAT(printed, testing::AllOf(Mentions(".level: (3, 2): "),
                                        Mentions("game.tilestride: tile “Stone”: \"name\""), Mentions("Earth")));
    EXPECT_EQ(printed.count("both sides"), 2);
    EXPECT_EQ(drawing().at(2), "#..#.~");
    Project project = merged();
    EXPECT_EQ(keyedTile(project, KeyKind::Symbol, '.').passage, Passage::Open);
    EXPECT_EQ(keyedTile(project, KeyKind::Symbol, '.').role, Role::Patrol);
}

TEST_F(GitMerges, ALevelKeepsOurLayerWhenEachSideDeletedTheOther)
{
    useDriver();
    const Layer first = firstLevel(merged()).layers.front();
    change([](EditState& state) { must(addLayer(state, "roofs", false)); });
    const auto deleting = [](int position) {
        return [=](EditState& state) {
            state.layer = editLevel(state).layers.at(position).id;
            removeLayer(state);
        };
    };
    ASSERT_FALSE(merge(deleting(1), deleting(0)));
    EXPECT_THAT(printed, Mentions("each side deleted the tile layers that the other kept"));
    EXPECT_TRUE(firstLevel(merged()).layers == Layers{first});
}

TEST_F(GitMerges, EachSideDeletingTheOthersLevelIsAConflict)
{
    useDriver();
    change([](EditState& state) { addDrawnLevel(state.project, "Cave", {"..."}); });
    const auto deleting = [](int position) {
        return [=](EditState& state) {
            state.level = state.project.levels.at(position).id;
            removeLevel(state);
        };
    };
    const Project base = merged();
    std::array sides{EditState{base}, EditState{base}};
    deleting(1)(sides[0]);
    deleting(0)(sides[1]);
    const MergedProject whole = must(mergeProjects(base, sides[0].project, sides[1].project));
    EXPECT_EQ(whole.conflicts.size(), 1);
    EXPECT_EQ(whole.project.levels.ids(), sides[0].project.levels.ids());
    EXPECT_EQ(drawingOf(Document(whole.project)), drawing());

    ASSERT_FALSE(merge(deleting(1), deleting(0)));
    EXPECT_THAT(printed, Mentions("restore their files with git"));
    ASSERT_EQ(git("checkout HEAD -- game.levels"), 0);
    EXPECT_EQ(drawing(), drawingOf(Document(whole.project)));
}

TEST_F(GitMerges, RulesThatOneSideAppliedAndTheOtherChangedAreKeptBesideTheirCells)
{
    useDriver();
    change([](EditState& state) {
        must(addPreset(state, RulePreset::GrassTufts, {tileOfSymbol(firstLegend(state.project), '.')}));
    });
    ASSERT_FALSE(
        merge([](EditState& state) { must(applyRulesOnce(state, ruleLayers(editLevel(state).layers).at(0)->id)); },
              [](EditState& state) { ruleLayers(editLevel(state).layers).at(0)->opacity = 0.5; }));
    const Level level = firstLevel(merged());
    EXPECT_GT(tileLayers(level.layers).size(), 1);
    EXPECT_EQ(ruleLayers(level.layers).at(0)->opacity, 0.5);
}

TEST(MergeFiles, LineEndsMakeNoDifference)
{
    const auto level = [](const QByteArray& row, const QByteArray& lineEnd) {
        const QByteArrayList lines{"tilestride-level 1",
                                   R"(level {"id": "l", "name": "A", "size": [2,1]})",
                                   R"(layer {"id": "y", "name": "t", "legend": "g"})",
                                   "row 0 " + row,
                                   "end",
                                   ""};
        return FileContent{"a.level", lines.join(lineEnd)};
    };
    for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
        const Merged merged = must(mergeFiles(level("a a", "\n"), level("b a", lineEnd), level("a c", "\n")));
        EXPECT_THAT(merged.conflicts, testing::IsEmpty());
        EXPECT_THAT(QString(merged.text), Mentions("row 0 b c"));
    }
}

TEST_F(GitMerges, ARenameMergesWithPainting)
{
    useDriver();
    ASSERT_TRUE(merge([](EditState& state) { must(renameLevel(state, "Hall")); }, painting({1, 0}, '#')))
        << printed.toStdString();
    EXPECT_EQ(firstLevel(merged()).name, "Hall");
    EXPECT_EQ(drawing().at(0), ".#....");
}

TEST_F(GitMerges, ACrissCrossKeepsItsConflict)
{
    useDriver();
    git("checkout -b other");
    change(painting({0, 0}, '~'));
    git("tag water");
    git("checkout main");
    change(painting({0, 0}, '#'));
    git("tag wall");
    // Each branch merges the other's commit and keeps its own cell.
    for (const auto& [branch, tag] : {std::pair("main", "water"), {"other", "wall"}}) {
        git(QString("checkout ") + branch);
        ASSERT_NE(git(QString("merge --no-edit ") + tag), 0);
        commit();
    }
    git("checkout main");
    EXPECT_NE(git("merge --no-edit other"), 0);
    EXPECT_THAT(printed, Mentions("(0, 0)"));

    git("merge --abort");
    git("config --unset merge.tilestride.recursive");
    EXPECT_EQ(git("merge --no-edit other"), 0) << "this history should be one that needs the setting";
}

TEST_F(GitMerges, SettingUpKeepsOtherAttributesMayBeRepeatedAndNeedsARepository)
{
    folder.write(".gitattributes", "*.png binary\r\n*.level merge=tilestride");
    folder.write("deep/file.txt", "a");
    EXPECT_TRUE(must(setUpGit(folder.path("deep"), "/it's 100%/tilestride")).attributesChanged);
    EXPECT_FALSE(must(setUpGit(folder.path(), "/it's 100%/tilestride")).attributesChanged);
    EXPECT_EQ(folder.read(".gitattributes"),
              "*.png binary\r\n*.level merge=tilestride\r\n*.tilestride merge=tilestride\r\n"
              "*.tilestride diff=tilestride\r\n*.level diff=tilestride\r\n");
    git("config merge.tilestride.driver");
    EXPECT_EQ(printed, R"('/it'\''s 100%%/tilestride' merge -- %O %A %B %P)"
                       "\n");
    EXPECT_EQ(refusal(setUpGit(TempFolder().path(), TILESTRIDE_PROGRAM)).code, "git-failed");
}

TEST_F(GitMerges, ASpriteThatOneSideDeletedAndTheOtherTookUpStays)
{
    useDriver();
    change([&](EditState& state) {
        const SheetId sheet = state.project.sheets.add({.image = folder.path("a.png")});
        state.project.sprites.add({.name = "Moss", .frames = {{sheet, {0, 0, 8, 8}}}});
    });
    const auto remove = [](EditState& state) {
        state.project.sprites = {};
        state.project.sheets = {};
    };
    const auto use = [](EditState& state) {
        keyedTile(state.project, KeyKind::Symbol, '.').looks = Looks{lookOf(state.project.sprites.at(0).id)};
    };
    ASSERT_TRUE(merge(remove, use)) << printed.toStdString();
    EXPECT_EQ(merged().sprites.size(), 1);
}

TEST_F(GitMerges, TwoNewTilesWithOneKeyAreReportedWithAFix)
{
    useDriver();
    const auto adding = [](const QString& name) {
        return [=](EditState& state) { keyedTile(state.project, KeyKind::Number, 40).name = name; };
    };
    ASSERT_TRUE(merge(adding("Ice"), adding("Mud")));
    EditState state{merged()};
    const auto clashes = [&] {
        Findings findings = runChecks(Survey(state.project, {}));
        std::erase_if(findings, [](const Finding& finding) { return finding.problem.code != "key-clash"; });
        return findings;
    };
    const Findings found = clashes();
    ASSERT_EQ(found.size(), 1);
    const std::vector<QuickFix> fixes = quickFixes(state.project, found[0].level, found[0].problem);
    ASSERT_EQ(fixes.size(), 2);
    must(fixes[0].apply(state));
    EXPECT_THAT(clashes(), testing::IsEmpty());
}

} // namespace

} // namespace tilestride
