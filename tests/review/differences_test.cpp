#include "core/edits/door_edits.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/edits/tile_edits.h"
#include "core/review/taking.h"
#include "core/review/verdict_changes.h"
#include "tests/formats/model_fields.h"
#include "tests/support/differences.h"
#include "tests/support/maps.h"
#include "tests/support/printers.h"
#include "tests/support/quests.h"
#include "tests/support/random_edits.h"
#include "tests/support/villages.h"

namespace tilestride {

namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A project that is written and read again has nothing dangling.
void expectWhole(const Project& project)
{
    const TempFolder folder;
    must(writeProject(project, folder.path("game.tilestride")));
    const Loaded read = must(readProject(folder.path("game.tilestride")));
    for (const Problem& warning : read.warnings)
        EXPECT_EQ(warning.code, "key-clash") << describe(warning).toStdString();
}

TEST(Differences, AreToldInADesignersWords)
{
    const EditState before = villageWithAHut();
    EditState after = before;
    for (const Cell cell : {Cell(8, 4), Cell(9, 5), Cell(10, 5), Cell(12, 0)})
        paintSymbolAt(after, "ground", cell, '~');
    moveDoor(after, editLevel(after).doors.at(0).id, {4, 0});
    editLevel(after).settings.start = Cell(5, 5);
    const QString grass = firstLegend(after.project).tiles[tileOfSymbol(firstLegend(after.project), 'a')].name;
    const QString water = firstLegend(after.project).tiles[tileOfSymbol(firstLegend(after.project), '~')].name;
    EXPECT_THAT(sentencesOf(differencesOf(before.project, after.project)),
                ElementsAre("Village: the start moved from (0, 6) to (5, 5)",
                            fmt("Village, ground: 1 cell from %1 to %2 at (12, 0)", grass, water),
                            fmt("Village, ground: 3 cells from %1 to %2 near (8, 4)", grass, water),
                            "Village: the door to Inn moved from (2, 2) to (6, 2)"));
}

TEST(Differences, WhatAResizeAShiftOrARenameOnlyCarriesAlongIsNoChange)
{
    EditState before = villageWithAHut();
    const LevelId inn = levelNamed(before.project, "Inn")->id;
    addDoor(before.project, inn, {0, 0}, before.level, Cell(3, 3));
    const auto after = [&](const std::function<Status(EditState&)>& edit) {
        EditState state = before;
        must(edit(state));
        return sentencesOf(differencesOf(before.project, state.project));
    };
    EXPECT_THAT(after([](EditState& state) {
                    return reframeLevel(state, {-2, -1, 16, 8});
                }),
                ElementsAre("Village: resized from 14×7 to 16×8, with its cells moved by (2, 1)"));
    EXPECT_THAT(after([](EditState& state) {
                    return reframeLevel(state, {0, 0, 13, 7});
                }),
                ElementsAre("Village: resized from 14×7 to 13×7, which cut off 7 painted cells"));
    EXPECT_THAT(after([](EditState& state) {
                    return shiftLevel(state, {3, 0}, true);
                }),
                ElementsAre("Village: everything was shifted by (3, 0)"));
    EXPECT_THAT(after([](EditState& state) { return renameLevel(state, "Town"); }),
                ElementsAre("Town: renamed from “Village”"));
}

TEST(Differences, EveryFieldOfTheModelShowsAndCanBeTakenEitherWay)
{
    const TempFolder art;
    const Project unfilled = unfilledProject(art);
    for (std::size_t position = 0; position < modelFields().size(); ++position) {
        const ModelField& field = modelFields()[position];
        SCOPED_TRACE(field.name.toStdString());
        Project bare = unfilled;
        if (field.prepare)
            field.prepare(bare, cellOfField(position));
        Project filled = unfilled;
        field.fill(filled, cellOfField(position));
        for (const auto& [from, to] : {std::pair(unfilled, filled), {filled, unfilled}, {bare, filled}}) {
            const Differences differences = differencesOf(from, to);
            EXPECT_THAT(differences, testing::Not(IsEmpty()));
            EXPECT_THAT(diffOf({.before = from, .after = to, .isExact = false}).differences, testing::Not(IsEmpty()));
            EditState state{to};
            must(takeParts(state, from, partsOf(differences)));
            EXPECT_THAT(sentencesOf(differencesOf(from, state.project)), IsEmpty());
        }
    }
}

TEST(Differences, AnotherLegendOrAStampsCellsShowBetweenTwoFolders)
{
    EditState before = villageWithAHut();
    Legend other = firstLegend(before.project);
    const TileId grass = tileOfSymbol(other, 'a');
    before.project.stamps[1].planes = {{"ground", other.id, Grid({2, 1})}};
    EditState after = before;
    after.project.stamps[1].planes[0].cells.set({0, 0}, CellContent(grass));
    other.tiles.edit(grass).passage = Passage::Hazard;
    editLevel(after).layers[0].tiles()->legend = after.project.legends.add(other);
    const Differences found = diffOf({.before = before.project, .after = after.project, .isExact = false}).differences;
    EXPECT_THAT(sentencesOf(found), ElementsAre(Mentions(fmt("the tile “%1” changed", other.tiles[grass].name)),
                                                Mentions("the stored stamp 1")));
    must(takeParts(after, before.project, partsOf(found)));
    EXPECT_THAT(sentencesOf(differencesOf(before.project, after.project)), IsEmpty());
}

TEST(Differences, RevertingLeavesNoReferenceToWhatWentAndNoHoleInAStamp)
{
    EditState before = villageWithAHut();
    must(chooseObjectLayer(before));
    EditState after = before;
    const ObjectId lever = addObject(after, {.name = "Lever"});
    editLevel(after).properties = {{.name = "opener", .type = PropertyType::Object, .value = lever.text()}};
    const LegendId legend = firstLegend(after.project).id;
    const TileId moss = must(addTile(after.project, legend, {.name = "Moss"}));
    after.project.stamps[1].planes = {{"ground", legend, Grid({1, 1})}};
    after.project.stamps[1].planes[0].cells.set({0, 0}, CellContent(moss));
    must(takeParts(after, before.project, {{.kind = Part::OfObject, .level = after.level, .id = lever.value}}));
    EXPECT_EQ(editLevel(after).properties.front().value.toString(), "");
    EXPECT_EQ(
        refusal(takeParts(after, before.project, {{.kind = Part::OfTile, .legend = legend, .id = moss.value}})).code,
        "in-use");
}

TEST(Differences, AResizeIsRevertedTogetherWithALayerWhoseTilesHadGone)
{
    EditState before = villageWithAHut();
    must(addLayer(before, "fog", false));
    EditState after = before;
    removeLayer(after);
    must(reframeLevel(after, {-1, 0, 16, 7}));
    ASSERT_LT(after.project.legends.size(), before.project.legends.size());
    must(takeParts(after, before.project, partsOf(differencesOf(before.project, after.project))));
    EXPECT_THAT(sentencesOf(differencesOf(before.project, after.project)), IsEmpty());
}

TEST(Differences, AnyOneCanBeRevertedAndAllTogetherLeaveNone)
{
    for (int seed = 1; seed <= qMax(60, qEnvironmentVariableIntValue("TILESTRIDE_WORLDS")); ++seed) {
        SCOPED_TRACE(seed);
        QRandomGenerator random(seed);
        const Project before = editedAtRandom(villageWithAHut().project, random.bounded(8), random);
        const Project after = editedAtRandom(before, 1 + random.bounded(8), random);
        const Differences differences = differencesOf(before, after);
        EditState all{after};
        must(takeParts(all, before, partsOf(differences)));
        EXPECT_THAT(sentencesOf(differencesOf(before, all.project)), IsEmpty())
            << sentencesOf(differences).join(u'\n').toStdString();
        for (const Difference& difference : differences) {
            SCOPED_TRACE(difference.sentence().toStdString());
            EditState one{after};
            if (const Status taken = takeParts(one, before, {difference.part}); !taken) {
                EXPECT_THAT(taken.error().code,
                            testing::AnyOf("in-use", "last-layer", "last-level", "name-taken", "gone"));
                continue;
            }
            expectWhole(one.project);
            if (difference.part.kind != Part::Order) {
                EXPECT_EQ(std::ranges::count(partsOf(differencesOf(before, one.project)), difference.part), 0);
            }
        }
    }
}

TEST(Differences, MapsWithNoIdsAreLinedUpByTheirCells)
{
    const TempFolder folder;
    const auto between = [&](const QByteArray& old, const QByteArray& now) {
        const auto [from, to] = std::pair(folder.write("old.txt", old), folder.write("new.txt", now));
        return sentencesOf(diffOf(comparisonOf(folder.open("old.txt"), from, folder.open("new.txt"), to)).differences);
    };
    EXPECT_THAT(between("#####\n#.a.#\n#####\n", "#####\r\n#.a.#\r\n#####"), IsEmpty());
    EXPECT_THAT(between("#####\n#.a.#\n#####\n", "#####\n#.ab#\n#####\n"), ElementsAre(Mentions("1 cell from")));
    EXPECT_THAT(
        between("######\n#.a..#\n#..b.#\n######\n", "###\na..\n.b.\n"),
        ElementsAre("new: resized from 6×4 to 3×3, with its cells moved by (-2, 0), which cut off 15 painted cells"));
}

TEST(Differences, EachSampleEqualsAnotherReadingOfItAndItsImport)
{
    const TempFolder folder;
    folder.copySamples();
    for (const char* format : {"tmx", "ldtk"})
        exportMap(folder.open("world.tilestride"), {format, folder.path(fmt("town.%1", QString(format)))});
    for (const char* name :
         {"rooms/Cellar.txt", "side_scroller/cliffs.txt", "town_keys/legend.json", "town.tmx", "town.ldtk"}) {
        const QString path = folder.path(name);
        EXPECT_THAT(sentencesOf(diffOf(comparisonOf(folder.open(name), path, folder.open(name), path)).differences),
                    IsEmpty())
            << name;
        must(writeProject(folder.open(name), folder.path("import/game.tilestride")));
        EXPECT_THAT(sentencesOf(diffOf(comparisonOf(folder.open(name), path, folder.open("import/game.tilestride"),
                                                    folder.path("import/game.tilestride")))
                                    .differences),
                    IsEmpty())
            << name;
    }
}

QStringList verdictsBetween(const QStringList& before, const QStringList& after)
{
    const Comparison sides = comparisonOf(questProject({before}), "a.txt", questProject({after}), "b.txt");
    QStringList words;
    for (const VerdictChange& change :
         verdictChanges(sides, Judgement::of(Survey(sides.before, {})), Judgement::of(Survey(sides.after, {}))))
        words << change.words;
    return words;
}

TEST(Verdicts, ThatChangeAreToldAndNoOthers)
{
    EXPECT_THAT(verdictsBetween({"S..G#c"}, {"S.aG#c"}), IsEmpty());
    EXPECT_THAT(verdictsBetween({"S..G#c"}, {"...S..G#c"}), IsEmpty());
    EXPECT_THAT(verdictsBetween({"S..G"}, {"S.#G"}), ElementsAre(Mentions("can no longer be reached, at (3, 0) in A"),
                                                                 Mentions("The game can no longer be finished")));
    EXPECT_THAT(verdictsBetween({"S.#G"}, {"S..G"}),
                ElementsAre(Mentions("can now be reached"), "The game can now be finished."));
    EXPECT_THAT(verdictsBetween({"S.G#."}, {"S.G#c"}), ElementsAre(Mentions("cannot be reached")));
    EXPECT_THAT(verdictsBetween({"SkLG", ".###", "...."}, {"SkLG", ".###", "L..."}),
                ElementsAre(Mentions("A new soft-lock at (0, 2) in A: If he spends")));
    EXPECT_THAT(verdictsBetween({"SkLG", ".###", "L..."}, {"S.LG", ".###", "L..."}),
                testing::Not(testing::Contains(Mentions("is gone"))));
}

} // namespace

} // namespace tilestride
