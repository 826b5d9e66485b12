#include "core/checks/checks.h"
#include "core/edits/cell_edits.h"
#include "core/edits/copy_edits.h"
#include "core/edits/door_edits.h"
#include "core/edits/layer_arranging.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/edits/prefab_editing.h"
#include "core/edits/prefab_edits.h"
#include "core/edits/quick_fixes.h"
#include "core/edits/rule_edits.h"
#include "core/edits/rule_presets.h"
#include "core/edits/tile_edits.h"
#include "core/formats/project/project_file.h"
#include "core/load_save/exporting.h"
#include "core/merge/project_merge.h"
#include "tests/support/files.h"
#include "tests/support/maps.h"
#include "tests/support/tilings.h"
#include "tests/support/villages.h"

#include "core/edits/selected_things.h"
#include <QRandomGenerator>
#include <rapidcheck/gtest.h>

namespace tilestride {
namespace {

using testing::ElementsAre;

class Prefabs : public testing::Test {
protected:
    Prefabs() { document.setFinisher(finishStepForPrefabs); }

    void edit(const std::function<void(EditState&)>& change) { must(document.edit("Edit", change)); }
    void place(Cell middle, unsigned flips = 0)
    {
        edit([&](EditState& state) { must(placeCopy(state, hut, middle, flips)); });
    }
    void select(int copy, bool editsPrefab = false)
    {
        edit([&](EditState& state) {
            state.copy = document.level().copies.at(copy).id;
            state.editsPrefab = editsPrefab;
        });
    }
    void paint(const QString& layer, Cell cell, char symbol)
    {
        edit([&](EditState& state) { paintSymbolAt(state, layer, cell, symbol); });
    }
    [[nodiscard]] QStringList topRows(int count = 3) const
    {
        return drawingOfAllLayers(document.project(), document.level().id).first(count);
    }
    [[nodiscard]] LevelId inn() const { return document.project().levels.at(1).id; }

    Document document{villageWithAHut().project};
    PrefabId hut = document.project().prefabs.at(0).id;
};

TEST_F(Prefabs, ACopyBringsItsLayersObjectsAndDoorsAndNotTheGround)
{
    document.showLevel(inn());
    paint("ground", {8, 1}, 'c');
    place({7, 1});
    EXPECT_THAT(topRows(), ElementsAre("aaaaaaaaaaaaaa", "aaaaaa##baaaaa", "aaaaaa#.#aaaaa"));
    EXPECT_EQ(drawingOf(document).at(1), "aaaaaa##caaaaa");
    const Level& level = document.level();
    EXPECT_EQ(level.doors.at(0).area, rectOf({7, 2}));
    EXPECT_EQ(objectNamed(level, "chest").position, QPointF(6 * 32, 32));
    EXPECT_EQ(objectNamed(level, "lever").properties.at(0).value, objectNamed(level, "chest").id.text());
}

TEST_F(Prefabs, OneEditChangesEveryCopyInEveryLevelAsOneStep)
{
    place({7, 1}, FlipHorizontal);
    document.showLevel(inn());
    place({2, 1});
    const Project before = document.project();
    select(0, true);
    paint("ground", {4, 2}, '#');
    document.history().undo();
    EXPECT_TRUE(document.project() == before);
    document.history().redo();
    paint("ground", {1, 1}, ' ');
    paint("ground", {12, 5}, 'c');
    EXPECT_THAT(topRows(), ElementsAre("aaaaaaaaaaaaaa", "aa#baaaaaaaaaa", "a#.##aaaaaaaaa"));
    document.showLevel(document.project().startLevel);
    EXPECT_THAT(topRows(6).mid(1),
                ElementsAre("aa#baab#aaaaaa", "a#.####.#aaaaa", "aaaaaaaaaaaaaa", "aaaaaaaaaaaaaa", "aaaaaaaaaaaaaa"));
}

TEST_F(Prefabs, WhatWasChangedInOneCopyOutlastsEditsAndMovesUntilItIsReverted)
{
    place({7, 1});
    paint("ground", {6, 1}, 'c');
    edit([](EditState& state) {
        editLevel(state).doors.edit(editLevel(state).doors.at(1).id).exit.entry = Cell(9, 3);
        editObject(state, objectNamed(editLevel(state), "chest", 1).id).properties.at(0).value = 99;
    });
    select(0, true);
    paint("ground", {1, 1}, '~');
    edit([](EditState& state) {
        MapObject& chest = editObject(state, objectNamed(editLevel(state), "chest").id);
        chest.position += QPointF(3, 0);
        chest.properties.at(0).value = 6;
    });
    select(1);
    edit([](EditState& state) { must(moveCopy(state, {3, 0})); });
    EXPECT_EQ(topRows().at(1), "a~#baaaaac#baa");
    EXPECT_EQ(objectNamed(document.level(), "chest", 1).position, QPointF(9 * 32 + 3, 32));
    EXPECT_EQ(objectNamed(document.level(), "chest", 1).properties.at(0).value, 99);
    EXPECT_EQ(document.level().doors.at(1).exit.entry, Cell(9, 3));
    edit([](EditState& state) { must(revertCopy(state)); });
    EXPECT_EQ(topRows().at(1), "a~#baaaaa~#baa");
    EXPECT_EQ(objectNamed(document.level(), "chest", 1).properties.at(0).value, 6);
    EXPECT_EQ(document.level().doors.at(1).exit.entry, Cell(5, 5));
}

TEST_F(Prefabs, ObjectsAndDoorsThatAreAddedOrDeletedWhileEditingAreSoInEveryCopy)
{
    place({8, 1});
    select(0, true);
    edit([&](EditState& state) {
        must(chooseObjectLayer(state));
        addObject(state, {.name = "lamp", .position = {64, 96}, .size = {8, 8}});
        placeDoor(state, rectOf({1, 3}), {inn(), "Inn"}, false);
    });
    EXPECT_EQ(objectNamed(document.level(), "lamp", 1).position, QPointF(8 * 32, 96));
    EXPECT_EQ(document.level().doors.size(), 4);
    edit([](EditState& state) {
        state.objects = {objectNamed(editLevel(state), "chest").id};
        removeObjects(state);
        removeDoor(state, editLevel(state).doors.at(0).id);
    });
    EXPECT_EQ(objectsOf(document.level()).size(), 4);
    EXPECT_EQ(objectNamed(document.level(), "lever", 1).properties.at(0).value, "");
    EXPECT_EQ(document.level().doors.size(), 2);
}

TEST_F(Prefabs, MovingACopyTakesItsArrivalsAlongAndKeepsItInTheLevel)
{
    edit([&](EditState& state) { addDoor(state.project, inn(), {5, 5}, state.level, Cell(2, 2)); });
    select(0);
    edit([](EditState& state) { must(moveCopy(state, {40, 0})); });
    EXPECT_THAT(topRows(), ElementsAre("aaaaaaaaaaaaaa", "aaaaaaaaaaa##b", "aaaaaaaaaaa#.#"));
    EXPECT_EQ(document.project().levels[inn()].doors.at(0).exit.entry, Cell(12, 2));
}

TEST_F(Prefabs, AnUnlinkedOrErasedCopyNoLongerFollows)
{
    place({6, 1});
    edit(unlinkCopy);
    place({10, 1});
    edit([](EditState& state) {
        const QRect area(9, 1, 3, 2);
        eraseCells(state, layersInReach(state, true), area);
        removeThings(state, area);
    });
    select(0, true);
    paint("ground", {1, 1}, 'c');
    EXPECT_EQ(topRows().at(1), "ac#ba##ba   aa");
}

TEST_F(Prefabs, CopiesFollowAResizeAReplacedTileAndARenamedLayer)
{
    edit([](EditState& state) {
        must(reframeLevel(state, {-2, 0, 14, 7}));
        const Legend legend = firstLegend(state.project);
        removeTile(state, legend.id, tileOfSymbol(legend, '#'), tileOfSymbol(legend, 'c'));
        state.otherLayer = layerNamed(editLevel(state).layers, "roofs")->id;
        must(renameLayer(state, "thatch"));
    });
    select(0);
    edit([](EditState& state) { must(moveCopy(state, {1, 0})); });
    place({10, 1});
    EXPECT_EQ(topRows().at(1), "  aaccbaaccbaa");
    EXPECT_EQ(document.level().layers.size(), 3);
}

TEST_F(Prefabs, RulesThatAreAppliedWhileOneIsEditedStayInTheLevel)
{
    const TileId grass = tileOfSymbol(document.legend(), 'a');
    edit([&](EditState& state) { must(addPreset(state, RulePreset::GrassTufts, {grass})); });
    const LayerId tufts = document.chosenLayer().id;
    const Prefab before = document.project().prefabs[hut];
    select(0, true);
    edit([&](EditState& state) { must(applyRulesOnce(state, tufts)); });
    EXPECT_FALSE(findLayer(document.level().layers, tufts)->tiles()->cells.isEmpty());
    EXPECT_TRUE(document.project().prefabs[hut] == before);
}

TEST_F(Prefabs, AnExportOfCopiesIsThatOfPlainCells)
{
    place({7, 3}, FlipVertical);
    Project plain = document.project();
    removePrefab(plain, hut);
    for (const char* format : {"baked", "tmx", "chars"}) {
        const TempFolder folder;
        const auto bytesOf = [&](const Project& project) {
            return must(planExport(project, project.startLevel, {format, folder.path("map")})).files.back().bytes;
        };
        EXPECT_EQ(bytesOf(document.project()), bytesOf(plain)) << format;
    }
}

TEST_F(Prefabs, ALockedLayerAndOtherCellsRefuseACopy)
{
    EditState state = document.state();
    editLayer(state).locked = true;
    EXPECT_EQ(refusal(placeCopy(state, hut, {7, 3})).code, "locked");
    must(addLevel(state, {.name = "Hexes", .tiling = hexRows}));
    EXPECT_EQ(refusal(placeCopy(state, hut, {7, 3})).code, "other-cells");
}

TEST_F(Prefabs, TwoBranchesThatEditOnePrefabMergeAndACopyFromOneIsBroughtUpToDate)
{
    const Project base = document.project();
    select(0, true);
    paint("ground", {1, 1}, 'c');
    const Project ours = document.project();
    document.reset(base);
    select(0, true);
    paint("ground", {3, 2}, '~');
    place({8, 1});
    edit([](EditState& state) { must(reframeLevel(state, {-1, 0, 15, 7})); });

    const MergedProject merged = must(mergeProjects(base, ours, document.project()));
    EXPECT_THAT(merged.conflicts, testing::IsEmpty());
    document.reset(merged.project);
    EXPECT_THAT(topRows().mid(1), ElementsAre(" ac#baaa##baaaa", " a#.~aaa#.~aaaa"));
    const auto outdated = [&] {
        Findings findings = runChecks(Survey(document.project(), {}));
        std::erase_if(findings, [](const Finding& each) { return each.problem.code != "copy-outdated"; });
        return findings;
    };
    ASSERT_EQ(outdated().size(), 1);
    must(document.edit("Fix",
                       quickFixes(document.project(), outdated().at(0).level, outdated().at(0).problem).at(0).apply));
    EXPECT_EQ(topRows().at(1), " ac#baaac#baaaa");
    EXPECT_THAT(outdated(), testing::IsEmpty());
}

TEST_F(Prefabs, AMergeKeepsAPrefabThatOneSideDeletedAndTheOtherPlaced)
{
    const Project base = document.project();
    Project ours = base;
    removePrefab(ours, hut);
    place({8, 1});
    const Project merged = must(mergeProjects(base, ours, document.project())).project;
    EXPECT_EQ(countCopies(merged, hut), 1);
}

/// Whatever is done to copies that lie on each other, deleting them all leaves the ground as it was.
RC_GTEST_PROP(PrefabCopies, GiveTheGroundBackOnEveryLatticeAndSurviveSaving, (quint32 seed))
{
    QRandomGenerator random(seed);
    EditState state = villageWithAHut();
    const PrefabId hut = state.project.prefabs.at(0).id;
    must(removeCopy(state));
    state.project.prefabs.edit(hut).tiling = editLevel(state).settings.tiling = tilingBy(seed);
    forEachCell(editLevel(state).bounds(),
                [&](Cell cell) { paintSymbolAt(state, "ground", cell, "abc "[random.bounded(4)]); });
    const QStringList ground = drawingOfAllLayers(state.project, state.level);
    Document document(state.project);
    document.setFinisher(finishStepForPrefabs);
    for (int step = 0; step < 25; ++step) {
        must(document.edit("Edit", [&](EditState& edited) {
            const Table<PrefabCopy> copies = editLevel(edited).copies;
            const Cell cell(random.bounded(14), random.bounded(7));
            const int kind = copies.empty() ? 0 : random.bounded(4);
            edited.copy = copies.empty() ? CopyId() : copies.at(random.bounded(copies.size())).id;
            must(kind == 0   ? placeCopy(edited, hut, cell, random.bounded(4) * 2)
                 : kind == 1 ? moveCopy(edited, cell - Cell(7, 3))
                 : kind == 2 ? flipCopy(edited, FlipHorizontal)
                             : removeCopy(edited));
        }));
    }
    const TempFolder folder;
    must(writeProject(document.project(), folder.path("game.tilestride")));
    state.project = folder.open("game.tilestride");
    RC_ASSERT(state.project.prefabs == document.project().prefabs &&
              editLevel(state).copies == document.level().copies);
    while (!editLevel(state).copies.empty()) {
        state.copy = editLevel(state).copies.at(random.bounded(editLevel(state).copies.size())).id;
        must(removeCopy(state));
    }
    RC_ASSERT(drawingOfAllLayers(state.project, state.level) == ground);
    RC_ASSERT(objectsOf(editLevel(state)).isEmpty() && editLevel(state).doors.empty());
}

} // namespace
} // namespace tilestride
