#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/merge/merge.h"
#include "core/merge/project_merge.h"
#include "tests/support/git.h"

#include "core/edits/layer_edits.h"
#include "tests/support/tilings.h"
#include <rapidcheck/gtest.h>

namespace tilestride {
namespace {

Project edited(const Project& project, const BranchEdit& edit)
{
    Document document(project);
    must(document.edit("Edit", edit));
    return document.project();
}

QString textOfFiles(const Project& project)
{
    QString text;
    for (const FileContent& file : projectFiles(project, "/nowhere/game.tilestride"))
        text += file.bytes;
    return text;
}

void addChest(EditState& state, Cell cell, quint64 id)
{
    must(chooseObjectLayer(state));
    editLayer(state).objects()->objects.add(
        {.id = {id}, .name = "Chest", .position = editLevel(state).lattice().boxOf(cell).topLeft(), .size = {32, 32}});
}

/// Paints a cell of the first level, and puts a door, an object, the start and the second level's arrival beside it.
BranchEdit furnishing(Cell cell)
{
    return [=](EditState& state) {
        const LevelId cave = state.project.levels.at(1).id;
        paintKey(state.project, cell, KeyKind::Symbol, 'c');
        editLevel(state).doors.add(
            {{1}, rectOf(cell + Cell(1, 0)), {cave, "Cave", Cell(1, 0)}, {.needs = {{"key", 1}}}});
        editLevel(state).settings.start = cell + Cell(0, 1);
        editLevel(state).settings.finish = {{"coin", 3}};
        addChest(state, cell + Cell(1, 1), 2);
        editLayer(state).objects()->objects.edit({2}).mechanics = {.gives = {{"coin", 3}}, .says = "Gold"};
        state.project.levels.edit(cave).doors.add({{3}, rectOf({0, 0}), {state.level, "First", cell}});
    };
}

void addCaveAndChest(EditState& state)
{
    addDrawnLevel(state.project, "Cave", {"..."});
    addChest(state, {3, 2}, 1);
    editLevel(state).settings.place = QPoint(640, 0);
}

RC_GTEST_PROP(MovedLevels, AMergeIsTheSameAsEditingFirstAndMovingAfterwards, (quint32 seed))
{
    QRandomGenerator random(seed);
    const Project base =
        edited(shaped(drawnProject(randomRows(seed, {12, 10}, "..#ab")), tilingBy(random.generate())), addCaveAndChest);
    std::vector<BranchEdit> moves;
    for (int count = random.bounded(1, 3); count > 0; --count) {
        const QPoint offset(random.bounded(-1, 2), random.bounded(-1, 2));
        const QMargins grown(random.bounded(-1, 4), random.bounded(-1, 4), random.bounded(-1, 4), 1);
        const int kind = random.bounded(3);
        moves.emplace_back([=](EditState& state) {
            if (kind == 0)
                must(reframeLevel(state, editLevel(state).bounds() + grown));
            else
                must(shiftLevel(state, offset, kind == 1));
        });
    }
    const auto moving = [&](EditState& state) {
        for (const BranchEdit& move : moves)
            move(state);
    };
    const Project moved = edited(base, moving);
    const Project furnished = edited(base, furnishing({random.bounded(3, 8), random.bounded(3, 6)}));
    const std::string expected = textOfFiles(edited(furnished, moving)).toStdString();
    for (const MergedProject& merged :
         {must(mergeProjects(base, moved, furnished)), must(mergeProjects(base, furnished, moved))}) {
        RC_ASSERT(merged.conflicts.empty());
        RC_ASSERT(textOfFiles(merged.project).toStdString() == expected);
    }
}

TEST(MovedLevels, ALevelThatIsMovedInTheWorldOnOneSideMayGrowOnTheOther)
{
    const Project base =
        edited(drawnProject({"ab"}), [](EditState& state) { editLevel(state).settings.place = QPoint(); });
    const Project grown = edited(base, [](EditState& state) { must(reframeLevel(state, {-2, 0, 4, 1})); });
    const Project moved = edited(base, [](EditState& state) { editLevel(state).settings.place = QPoint(0, 320); });
    const MergedProject merged = must(mergeProjects(base, grown, moved));
    EXPECT_TRUE(merged.conflicts.empty());
    EXPECT_EQ(firstLevel(merged.project).settings.place, QPoint(-64, 320));
}

TEST(MovedLevels, BothSidesMayMakeRoom)
{
    const Project base = drawnProject({"ab"});
    const auto growing = [&](const QRect& area, Cell cell) {
        return edited(base, [&](EditState& state) {
            must(reframeLevel(state, area));
            paintKey(state.project, cell, KeyKind::Symbol, 'c');
        });
    };
    const MergedProject merged =
        must(mergeProjects(base, growing({-1, 0, 3, 1}, {0, 0}), growing({0, 0, 4, 2}, {3, 1})));
    EXPECT_THAT(merged.conflicts, testing::IsEmpty());
    EXPECT_EQ(drawingOf(Document(merged.project)), QStringList({"cab  ", "    c"}));
}

TEST(MovedLevels, CuttingOffWhatTheOtherSideEditedIsAConflictThatKeepsIt)
{
    const Project base = drawnProject({"ab.."});
    const Project cut = edited(base, [](EditState& state) { must(reframeLevel(state, {0, 0, 2, 1})); });
    const Project painted = edited(base, [](EditState& state) {
        paintKey(state.project, {3, 0}, KeyKind::Symbol, 'c');
    });
    const MergedProject merged = must(mergeProjects(base, cut, painted));
    ASSERT_EQ(merged.conflicts.size(), 1);
    EXPECT_THAT(merged.conflicts[0].what, Mentions("cut off"));
    EXPECT_EQ(drawingOf(Document(merged.project)), QStringList{"ab.c"});
}

TEST(MovedLevels, AResizeOrShiftThatLeftNoRecordIsAConflict)
{
    const Project base = drawnProject({"ab#.", "#..a"});
    const Project withDoor = edited(base, [](EditState& state) {
        addDoor(state.project, state.level, {1, 1}, state.level, {});
    });
    const std::vector<BranchEdit> moves{[](EditState& state) {
                                            must(reframeLevel(state, {-1, 0, 5, 2}));
                                        },
                                        [](EditState& state) {
                                            must(shiftLevel(state, {1, 0}, false));
                                        },
                                        [](EditState& state) {
                                            must(shiftLevel(state, {1, 1}, true));
                                        }};
    for (const BranchEdit& move : moves) {
        Project moved = edited(base, move);
        moved.levels.edit(moved.startLevel).displacement.reset();
        EXPECT_EQ(must(mergeProjects(base, moved, withDoor)).conflicts.size(), 1);
        EXPECT_EQ(must(mergeProjects(base, withDoor, moved)).conflicts.size(), 1);
    }
}

using MovedLevelsInGit = GitProject;

TEST_F(MovedLevelsInGit, DoorsObjectsAndArrivalsFromOtherFilesStayOnTheirCells)
{
    useDriver();
    change(addCaveAndChest);
    const BranchEdit growing = [](EditState& state) { must(reframeLevel(state, {-2, -1, 8, 6})); };
    const Project expected = edited(edited(merged(), furnishing({1, 1})), growing);
    ASSERT_TRUE(merge(growing, furnishing({1, 1}))) << printed.toStdString();
    const Project project = merged();
    EXPECT_EQ(drawing().at(2), "  .c....");
    EXPECT_EQ(firstLevel(project).doors.at(0).area, rectOf({4, 2}));
    EXPECT_EQ(project.levels.at(1).doors.at(0).exit.entry, Cell(3, 2));
    EXPECT_EQ(textOfFiles(project), textOfFiles(expected));
}

} // namespace
} // namespace tilestride
