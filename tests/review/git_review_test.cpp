#include "core/edits/copy_edits.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/edits/prefab_editing.h"
#include "core/edits/rule_edits.h"
#include "core/edits/rule_presets.h"
#include "core/review/git_conflicts.h"
#include "core/review/taking.h"
#include "tests/support/differences.h"
#include "tests/support/git.h"
#include "tests/support/maps.h"
#include "tests/support/printers.h"
#include "tests/support/villages.h"

namespace tilestride {

namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Not;

class GitReview : public GitProject {
protected:
    [[nodiscard]] GitConflicts conflicts() const { return GitConflicts::of({{path}}); }
    [[nodiscard]] Clashes clashes() const { return must(conflicts().settle(merged())).clashes; }

    /// Takes a side at each place, saves, and commits.
    void settle(const std::vector<Whose>& sides)
    {
        const Clashes found = clashes();
        ASSERT_EQ(found.places.size(), sides.size()) << sentencesOf(found.places).join(u'\n').toStdString();
        EditState state{must(conflicts().settle(merged())).start};
        for (std::size_t place = 0; place < sides.size(); ++place)
            must(takeParts(state, sides[place] == Whose::Ours ? found.ours : found.theirs,
                           found.partsOf(static_cast<int>(place))));
        EXPECT_EQ(found.sidesIn(state.project), sides);
        const GitConflicts before = conflicts();
        must(writeProject(state.project, path, merged()));
        must(before.markSettled(state.project));
        ASSERT_EQ(git("commit -m merged"), 0) << printed.toStdString();
        git("status --porcelain");
        EXPECT_EQ(printed, "");
    }

    [[nodiscard]] static BranchEdit all(const std::vector<BranchEdit>& edits)
    {
        return
            [edits](EditState& state) { std::ranges::for_each(edits, [&](const BranchEdit& edit) { edit(state); }); };
    }
};

TEST_F(GitReview, GitDiffSpeaksOfTilesWhateverIsCheckedOut)
{
    useDriver();
    change(all({painting({0, 0}, 'S'), painting({5, 4}, 'G')}));
    change(all({painting({4, 4}, '#'), painting({5, 3}, '%'), [](EditState& state) {
                    Tile& rubble = keyedTile(state.project, KeyKind::Symbol, '%');
                    rubble.name = "Rubble";
                    rubble.passage = Passage::Blocked;
                }}));
    git("tag walled");
    for (const char* checkedOut : {"main", "main~2"}) {
        git(fmt("checkout %1", QString(checkedOut)));
        ASSERT_EQ(git("diff walled~ walled"), 0) << printed.toStdString();
        EXPECT_THAT(printed, AllOf(Mentions("to Rubble"), Mentions("the tile Rubble was added"),
                                   Mentions("can no longer be reached, at (5, 4)"), Not(Mentions("row "))));
    }
}

TEST_F(GitReview, ALayerThatWentWithItsLegendAndWasPaintedOnIsKeptWithItsTiles)
{
    useDriver();
    change([](EditState& state) { must(addLayer(state, "roofs", false)); });
    git("tag before");
    const Legend legend = firstLegend(merged());
    Grid painted;
    const BranchEdit paints = [&](EditState& state) {
        painting({3, 2}, '#')(state);
        painted = editLevel(state).layers.front().tiles()->cells;
    };
    const BranchEdit deletes = [](EditState& state) {
        state.layer = editLevel(state).layers.front().id;
        removeLayer(state);
    };
    for (const auto& [wePaint, chosen] :
         {std::pair(true, Whose::Ours), {false, Whose::Theirs}, {true, Whose::Theirs}}) {
        ASSERT_FALSE(wePaint ? merge(paints, deletes) : merge(deletes, paints));
        EXPECT_THAT(codesOf(must(readProject(path)).warnings), testing::Contains("tile-missing"));
        settle({chosen});
        const Loaded settled = must(readProject(path));
        EXPECT_THAT(codesOf(settled.warnings), testing::IsEmpty());
        if (wePaint == (chosen == Whose::Ours)) {
            EXPECT_TRUE(firstLevel(settled.project).layers.front().tiles()->cells == painted);
            EXPECT_TRUE(settled.project.legends[legend.id] == legend);
        } else {
            EXPECT_FALSE(settled.project.legends.find(legend.id));
        }
        git("reset --hard before");
    }
}

TEST_F(GitReview, RulesThatOneSideAppliedAndTheOtherKeptComeBackWhole)
{
    useDriver();
    change([](EditState& state) {
        must(addPreset(state, RulePreset::GrassTufts, {tileOfSymbol(firstLegend(state.project), '.')}));
    });
    const RuleSet rules = merged().ruleSets.at(0);
    ASSERT_FALSE(
        merge([](EditState& state) { must(applyRulesOnce(state, ruleLayers(editLevel(state).layers).at(0)->id)); },
              [](EditState& state) { ruleLayers(editLevel(state).layers).at(0)->opacity = 0.5; }));
    settle({Whose::Theirs});
    EXPECT_TRUE(merged().ruleSets[rules.id] == rules);
}

TEST_F(GitReview, GitDiffFollowsARenamedLevelAndFallsBackOnLines)
{
    useDriver();
    change(all({painting({1, 1}, '#'), [](EditState& state) { must(renameLevel(state, "Yard")); }}));
    git("diff --no-renames HEAD~ HEAD");
    EXPECT_THAT(printed, AllOf(Mentions("Yard: renamed from"), Mentions("1 cell from"), Not(Mentions("was added"))));
    const QString level = projectPaths(merged(), path).last();
    must(writeFiles({{level, must(readFile(level)).replace("row 1", "rubbish")}}));
    EXPECT_EQ(git("diff"), 0);
    EXPECT_THAT(printed, AllOf(Mentions("line by line"), Mentions("+rubbish")));
}

TEST_F(GitReview, EachPlaceOfAConflictIsSettledByItself)
{
    useDriver();
    const auto starting = [](Cell cell) {
        return [cell](EditState& state) { editLevel(state).settings.start = cell; };
    };
    ASSERT_FALSE(merge(all({painting({0, 0}, 'a'), painting({1, 0}, 'a'), painting({5, 4}, 'a'), painting({2, 2}, '#'),
                            starting({1, 1})}),
                       all({painting({0, 0}, 'b'), painting({1, 0}, 'b'), painting({5, 4}, 'b'), painting({3, 2}, '~'),
                            starting({4, 4})})));
    EXPECT_THAT(sentencesOf(clashes().places),
                ElementsAre(Mentions("the start is at (1, 1) in ours and at (4, 4) in theirs"),
                            Mentions("2 cells near (0, 0) are"), Mentions("the cell at (5, 4) is")));
    EXPECT_EQ(std::pair(clashes().ourName, clashes().theirName), std::pair(QString("main"), QString("other")));
    settle({Whose::Theirs, Whose::Ours, Whose::Theirs});
    EXPECT_EQ(drawing(), QStringList({"aa....", "......", "..#~..", "......", ".....b"}));
    EXPECT_EQ(firstLevel(merged()).settings.start, Cell(4, 4));
}

TEST_F(GitReview, AConflictKeepsItsPlaceThroughTheOtherSidesResize)
{
    useDriver();
    ASSERT_FALSE(merge(painting({0, 0}, 'a'), all({painting({0, 0}, 'b'), [](EditState& state) {
                                                       must(reframeLevel(state, {-1, 0, 7, 5}));
                                                   }})));
    settle({Whose::Theirs});
    EXPECT_EQ(drawing().first(), " b.....");
}

TEST_F(GitReview, TwoResizesThatDisagreeAreOnePlace)
{
    useDriver();
    const auto resizing = [](int width) {
        return [width](EditState& state) { must(reframeLevel(state, {0, 0, width, 5})); };
    };
    ASSERT_FALSE(merge(resizing(4), resizing(8)));
    settle({Whose::Theirs});
    EXPECT_EQ(drawing().first(), "......  ");
}

TEST_F(GitReview, ADeletionCanWinOrLoseAgainstAnEdit)
{
    useDriver();
    change([](EditState& state) {
        must(chooseObjectLayer(state));
        addObject(state, {.name = "Chest"});
        must(duplicateLevel(state));
        must(renameLevel(state, "Annex"));
    });
    const auto chest = [](EditState& state) { return editLevel(state).layers.back().objects()->objects.at(0).id; };
    const BranchEdit deleting = [&](EditState& state) {
        state.objects = {chest(state)};
        removeObjects(state);
        state.level = levelNamed(state.project, "Annex")->id;
        removeLevel(state);
    };
    const BranchEdit editing = [&](EditState& state) {
        editObject(state, chest(state)).type = "Gold";
        paintKey(state.project, {0, 0}, KeyKind::Symbol, '#', levelNamed(state.project, "Annex")->id);
    };
    git("tag base");
    for (const Whose winner : {Whose::Ours, Whose::Theirs}) {
        git("reset --hard base");
        ASSERT_FALSE(merge(deleting, editing));
        settle({winner, winner});
        EXPECT_EQ(levelNamed(merged(), "Annex") != nullptr, winner == Whose::Theirs);
        EXPECT_EQ(firstLevel(merged()).layers.back().objects()->objects.size(), winner == Whose::Theirs ? 1 : 0);
    }
}

TEST_F(GitReview, APrefabAndItsCopiesAreOnePlace)
{
    useDriver();
    change([](EditState& state) {
        state = villageWithAHut();
        must(placeCopy(state, state.project.prefabs.at(0).id, {8, 4}));
    });
    const auto paintingTheHut = [](char symbol) {
        return [symbol](EditState& state) {
            state.copy = editLevel(state).copies.at(0).id;
            state.editsPrefab = true;
            const EditState before = state;
            paintSymbolAt(state, "ground", {1, 1}, symbol);
            finishStepForPrefabs(before, state);
        };
    };
    ASSERT_FALSE(merge(paintingTheHut('.'), paintingTheHut('a')));
    EXPECT_THAT(sentencesOf(clashes().places), ElementsAre(Mentions("in the prefab “Hut”, and so in each copy")));
    settle({Whose::Theirs});
    const Repository repository = must(Repository::around(path));
    const Project theirs = must(repository.read({{path}}, must(repository.commitNamed("other")))).project;
    const Project settled = merged();
    EXPECT_EQ(drawingOf(Document(settled)), drawingOf(Document(theirs)));
    EXPECT_EQ(settled.prefabs.at(0).layers, theirs.prefabs.at(0).layers);
    for (const PrefabCopy& copy : firstLevel(settled).copies)
        EXPECT_EQ(std::tie(copy.edition, copy.layers),
                  std::tie(settled.prefabs.at(0).edition, firstLevel(theirs).copies[copy.id].layers));
}

TEST_F(GitReview, TheirChangeToWhatOnlyTiledUsesIsKeptAndARebaseNamesItsBranches)
{
    Project drawn = merged();
    paintKey(drawn, {0, 4}, KeyKind::Symbol, '#');
    const QString map = folder.path("map.tmx");
    exportMap(drawn, {"tmx", map, true});
    commit();
    const auto paint = [&](Cell cell) {
        const Project saved = folder.open("map.tmx");
        Project project = saved;
        editCells(project).set(cell, editCells(project).at({0, 4}));
        saveMapInPlace(project, saved);
    };
    git("checkout -B other");
    paint({4, 2});
    must(writeFiles({{map, must(readFile(map)).replace("<map ", "<map class=\"Boss\" compressionlevel=\"7\" ")}}));
    commit();
    git("checkout main");
    paint({1, 2});
    commit();
    ASSERT_NE(git("rebase main other"), 0);
    EXPECT_EQ(refusal(readInputs({map})).code, "conflict-marker");
    const GitConflicts found = GitConflicts::of({{map}});
    must(writeFiles(must(found.withoutMarkers())));
    const Project saved = folder.open("map.tmx");
    auto [clashes, start] = must(found.settle(saved));
    EXPECT_EQ(std::pair(clashes.ourName, clashes.theirName), std::pair(QString("main"), QString("other")));
    saveMapInPlace(start, saved);
    EXPECT_TRUE(must(readFile(map)).contains("compressionlevel=\"7\""));
    Project read = folder.open("map.tmx");
    EXPECT_EQ(editCells(read).uses().value(editCells(read).at({0, 4}).tile()).count, 3);
}

TEST_F(GitReview, WithoutTheDriverTheMarkersGiveWayToAMerge)
{
    ASSERT_FALSE(merge(all({painting({0, 0}, 'a'), painting({2, 0}, '#')}),
                       all({painting({0, 0}, 'b'), painting({4, 0}, '~')})));
    EXPECT_FALSE(readProject(path));
    must(writeFiles(must(conflicts().withoutMarkers())));
    settle({Whose::Theirs});
    EXPECT_EQ(drawing().first(), "b.#.~.");
}

TEST_F(GitReview, AFileThatHoldsOneSideAloneGetsTheOthersChanges)
{
    useDriver();
    git("tag base");
    for (const QString side : {"--ours", "--theirs"}) {
        git("reset --hard base");
        ASSERT_FALSE(merge(all({painting({0, 0}, 'a'), painting({2, 0}, '#')}),
                           all({painting({0, 0}, 'b'), painting({4, 0}, '~')})));
        ASSERT_EQ(git(fmt("checkout %1 game.levels", side)), 0) << printed.toStdString();
        settle({Whose::Theirs});
        EXPECT_EQ(drawing().first(), "b.#.~.");
    }
}

TEST_F(GitReview, GitDiffOfManyFilesReadsEachLevelAlone)
{
    useDriver();
    change([](EditState& state) {
        for (int copy = 0; copy < 13; ++copy)
            must(duplicateLevel(state));
    });
    change([](EditState& state) {
        for (const LevelId level : state.project.levels.ids())
            paintKey(state.project, {1, 1}, KeyKind::Symbol, '#', level);
    });
    ASSERT_EQ(git("diff HEAD~ HEAD"), 0);
    EXPECT_EQ(printed.count("1 cell from"), 14) << printed.toStdString();
    EXPECT_THAT(printed, AllOf(Mentions("run tilestride diff"), Not(Mentions("line by line"))));
}

TEST_F(GitReview, ACommitHasItsOwnMapsInAWorldOfPatterns)
{
    exportMap(merged(), {"tmx", folder.path("m_0_0.tmx")});
    exportMap(merged(), {"tmx", folder.path("m_1_0.tmx")});
    const QString world = folder.write(
        "all.world",
        QByteArray(R"({"patterns": [{"regexp": "m_(.)_(.).tmx", "multiplierX": 999, "multiplierY": 999}]})"));
    commit();
    git("mv m_1_0.tmx m_5_5.tmx");
    const Repository repository = must(Repository::around(path));
    const Project committed = must(repository.read({{world}}, must(repository.commitNamed("HEAD")))).project;
    EXPECT_TRUE(levelNamed(committed, "m_1_0"));
    EXPECT_EQ(committed.levels.size(), 2);
}

TEST_F(GitReview, AGamesOwnMapsAreMergedAndSettledToo)
{
    const Project plain = merged();
    for (const auto& [format, name] :
         {std::pair("png", "map.png"), {"tmx", "map.tmx"}, {"ldtk", "map.ldtk"}, {"chars", "map.txt"}}) {
        SCOPED_TRACE(name);
        Project drawn = plain;
        for (int x = 0; x < 3; ++x)
            paintKey(drawn, {x, 4}, KeyKind::Symbol, "ab#"[x]);
        exportMap(drawn, {format, folder.path(name), true});
        commit();
        const auto paint = [&, name = name](int like, Cell other) {
            const Project saved = folder.open(name);
            Project project = saved;
            editCells(project).set({0, 0}, editCells(project).at({like, 4}));
            editCells(project).set(other, editCells(project).at({2, 4}));
            saveMapInPlace(project, saved);
            commit();
        };
        git("checkout -B other");
        paint(1, {4, 0});
        git("checkout main");
        paint(0, {2, 0});
        ASSERT_NE(git("merge other"), 0);
        const GitConflicts found = GitConflicts::of({{folder.path(name)}});
        must(writeFiles(must(found.withoutMarkers())));
        const Project saved = folder.open(name);
        const auto [clashes, start] = must(found.settle(saved));
        ASSERT_THAT(sentencesOf(clashes.places), ElementsAre(Mentions("the cell at (0, 0)")));
        EditState state{start};
        must(takeParts(state, clashes.theirs, {clashes.places[0].part}));
        saveMapInPlace(state.project, saved);
        must(found.markSettled(state.project));
        ASSERT_EQ(git("commit -m merged"), 0) << printed.toStdString();
        Project read = folder.open(name);
        const Grid cells = editCells(read);
        EXPECT_EQ(std::tuple(cells.at({0, 0}), cells.at({2, 0}), cells.at({4, 0})),
                  std::tuple(cells.at({1, 4}), cells.at({2, 4}), cells.at({2, 4})));
    }
}

TEST_F(GitReview, ACommitIsReadWithoutTouchingTheFiles)
{
    change(painting({0, 0}, '#'));
    change([](EditState& state) { must(renameLevel(state, "Yard")); });
    const Repository repository = must(Repository::around(path));
    EXPECT_EQ(
        drawingOf(Document(must(repository.read({{path}}, must(repository.commitNamed("HEAD~2")))).project)).first(),
        "......");
    EXPECT_EQ(drawing().first(), "#.....");
    EXPECT_EQ(refusal(repository.commitNamed("--output=x")).code, "no-commit");
    EXPECT_EQ(
        refusal(repository.read({{folder.write("new.txt", QByteArray("..\n"))}}, must(repository.commitNamed("HEAD"))))
            .code,
        "not-committed");
}

} // namespace

} // namespace tilestride
