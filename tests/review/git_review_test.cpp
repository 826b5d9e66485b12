#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/review/git_conflicts.h"
#include "core/review/taking.h"
#include "tests/support/differences.h"
#include "tests/support/git.h"
#include "tests/support/maps.h"
#include "tests/support/printers.h"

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
        EditState state{merged()};
        for (std::size_t place = 0; place < sides.size(); ++place)
            must(takeParts(state, sides[place] == Whose::Ours ? found.ours : found.theirs, {found.places[place].part}));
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

TEST_F(GitReview, WithoutTheDriverTheMarkersGiveWayToAMerge)
{
    ASSERT_FALSE(merge(all({painting({0, 0}, 'a'), painting({2, 0}, '#')}),
                       all({painting({0, 0}, 'b'), painting({4, 0}, '~')})));
    EXPECT_FALSE(readProject(path));
    must(writeFiles(must(conflicts().withoutMarkers())));
    settle({Whose::Theirs});
    EXPECT_EQ(drawing().first(), "b.#.~.");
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
