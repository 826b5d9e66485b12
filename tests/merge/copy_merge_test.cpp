#include "core/edits/copy_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/edits/prefab_editing.h"
#include "core/merge/copy_alignment.h"
#include "core/merge/project_merge.h"
#include "core/review/clashes.h"
#include "tests/support/files.h"
#include "tests/support/tilings.h"
#include "tests/support/villages.h"

#include <QRandomGenerator>

namespace tilestride {
namespace {

using CopyEdit = std::function<void(EditState&)>;

/// One step, with the first copy selected.
Project withCopyEdit(const Project& project, const CopyEdit& edit, bool editsPrefab = false)
{
    Document document(project);
    document.setFinisher(finishStepForPrefabs);
    must(document.edit("Select", [&](EditState& state) {
        state.copy = document.level().copies.at(0).id;
        state.editsPrefab = editsPrefab;
    }));
    must(document.edit("Edit", edit));
    return document.project();
}

CopyEdit movingCopyBy(QPoint way)
{
    return [way](EditState& state) { must(moveCopy(state, way)); };
}

/// Paints a cell of it, adds one beside it, and moves an object, wherever the copy is.
void rebuildHut(EditState& state)
{
    const PrefabCopy copy = editLevel(state).copies[state.copy];
    paintSymbolAt(state, "ground", copy.cell, 'c');
    if (state.editsPrefab)
        paintSymbolAt(state, "roofs", copy.cell, '~');
    editObject(state, copy.objects.first()).position += QPointF(4, 8);
}

void expectSameVillage(const Project& merged, const Project& wanted)
{
    const Level& level = firstLevel(merged);
    EXPECT_EQ(drawingOfAllLayers(merged, level.id), drawingOfAllLayers(wanted, level.id));
    EXPECT_TRUE(level.layers == firstLevel(wanted).layers);
    EXPECT_TRUE(level.doors == firstLevel(wanted).doors);
    EXPECT_TRUE(level.copies == firstLevel(wanted).copies);
}

TEST(CopiesInMerges, WhatOneSideChangedFollowsTheOthersMoveOnEveryLattice)
{
    for (int seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        QRandomGenerator random(seed);
        EditState state = villageWithAHut();
        const PrefabId hut = state.project.prefabs.at(0).id;
        must(removeCopy(state));
        state.project.prefabs.edit(hut).tiling = editLevel(state).settings.tiling = tilingBy(seed);
        forEachCell(editLevel(state).bounds(),
                    [&](Cell cell) { paintSymbolAt(state, "ground", cell, "abc "[random.bounded(4)]); });
        must(placeCopy(state, hut, {4, 3}, random.bounded(4) * 2));
        const CopyEdit move = [&, to = Cell(random.bounded(3, 11), 3),
                               flips = random.bounded(2) == 0](EditState& edited) {
            must(moveCopy(edited, editLevel(edited).lattice().wayBetween({4, 3}, to)));
            if (flips)
                must(flipCopy(edited, FlipHorizontal));
        };
        const Project moved = withCopyEdit(state.project, move);
        const Project rebuilt = withCopyEdit(state.project, rebuildHut, random.bounded(2) == 0);
        const MergedProject merged = must(seed % 2 == 0 ? mergeProjects(state.project, moved, rebuilt)
                                                        : mergeProjects(state.project, rebuilt, moved));
        EXPECT_THAT(merged.conflicts, testing::IsEmpty());
        // A copy is flipped about its middle, which the rebuilding may have shifted.
        const Project wanted = withCopyEdit(withCopyEdit(rebuilt, move), [&](EditState& edited) {
            const Level& level = editLevel(edited);
            must(moveCopy(edited,
                          level.lattice().wayBetween(level.copies.at(0).cell, firstLevel(moved).copies.at(0).cell)));
        });
        expectSameVillage(merged.project, wanted);
    }
}

/// Each side's outcome is that side's village, and they differ in one place.
void expectOneChoiceBetween(const Project& base, const Project& ours, const Project& theirs)
{
    const MergedProject mine = must(mergeProjects(base, ours, theirs, OurDeletions::Win));
    const MergedProject other = must(mergeProjects(base, theirs, ours, OurDeletions::Win));
    expectSameVillage(mine.project, ours);
    expectSameVillage(other.project, theirs);
    EXPECT_EQ(must(mergeProjects(base, ours, theirs)).conflicts.size(), 1);
    const Clashes clashes = Clashes::of(mine.project, other.project, {}, {});
    ASSERT_EQ(clashes.places.size(), 1);
    EXPECT_THAT(clashes.places[0].words, Mentions("copy of “Hut”"));
}

TEST(CopiesInMerges, OneThatBothMovedIsInOnePlace)
{
    const Project base = villageWithAHut().project;
    expectOneChoiceBetween(base, withCopyEdit(base, movingCopyBy({5, 0})), withCopyEdit(base, movingCopyBy({1, 3})));
}

TEST(CopiesInMerges, OneThatWasDeletedAndChangedStaysOrGoesWhole)
{
    const Project base = villageWithAHut().project;
    const Project deleted = withCopyEdit(base, [](EditState& state) { must(removeCopy(state)); });
    for (const Project& changed : {withCopyEdit(base, rebuildHut), withCopyEdit(base, rebuildHut, true),
                                   withCopyEdit(base, movingCopyBy({5, 2}))}) {
        expectOneChoiceBetween(base, deleted, changed);
        expectSameVillage(must(mergeProjects(base, deleted, changed)).project, changed);
    }
}

TEST(CopiesInMerges, UnlinkingIsNoDeletion)
{
    const Project base = villageWithAHut().project;
    const Project changed = withCopyEdit(base, rebuildHut);
    const MergedProject merged = must(mergeProjects(base, withCopyEdit(base, unlinkCopy), changed));
    EXPECT_THAT(merged.conflicts, testing::IsEmpty());
    expectSameVillage(merged.project, withCopyEdit(changed, unlinkCopy));
}

TEST(CopiesInMerges, PaintThatAMovedCopyCoversIsNamedAndKept)
{
    const Project base = villageWithAHut().project;
    const Project painted = withCopyEdit(base, [](EditState& state) {
        rebuildHut(state);
        paintSymbolAt(state, "ground", {6, 1}, '~');
    });
    const MergedProject merged = must(mergeProjects(base, withCopyEdit(base, movingCopyBy({5, 0})), painted));
    ASSERT_EQ(merged.conflicts.size(), 1);
    EXPECT_EQ(merged.conflicts[0].outcome, "they are kept under it");
    expectSameVillage(merged.project, withCopyEdit(painted, movingCopyBy({5, 0})));
}

TEST(CopiesInMerges, RowsOfAPrefabMergeCellByCell)
{
    EXPECT_EQ(mergedLooseRow("0 a*3", "-2 b . a*3", "0 a c"), "-2 b . a c");
    EXPECT_EQ(mergedLooseRow("", "0 a", "2 b"), "0 a . b");
    EXPECT_EQ(mergedLooseRow("0 a b", "0 a", "1 b"), "");
    EXPECT_EQ(mergedLooseRow("0 a", "0 b", "0 c"), std::nullopt);
}

} // namespace
} // namespace tilestride
