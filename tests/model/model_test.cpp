#include "core/model/change.h"
#include "core/model/exits.h"
#include "core/model/free_keys.h"
#include "core/model/record_copier.h"
#include "tests/support/files.h"
#include "tests/support/maps.h"

namespace tilestride {
namespace {

TEST(Grid, AgreesWithAPlainArrayAndLeavesItsCopiesAlone)
{
    QRandomGenerator random(1);
    const QSize size(70, 45);
    Grid grid(size);
    std::vector<CellContent> plain(areaOf(size));
    for (int step = 0; step < 60; ++step) {
        const Grid before = grid;
        const std::vector<CellContent> old = plain;
        const QRect area(random.bounded(-9, 70), random.bounded(-9, 45), random.bounded(1, 50), random.bounded(1, 50));
        const CellContent value(TileId{random.bounded(3U)}, random.bounded(8U));
        grid.fill(area, value);
        forEachCell(area & grid.bounds(), [&](Cell cell) { plain[indexOf(cell, size)] = value; });

        const std::vector<QRect> differences = grid.differences(before);
        int wrong = 0;
        forEachCell(grid.bounds(), [&](Cell cell) {
            const std::size_t at = indexOf(cell, size);
            const bool reported = std::ranges::any_of(differences, [&](QRect each) { return each.contains(cell); });
            wrong += grid.at(cell) != plain[at] || before.at(cell) != old[at] || (plain[at] != old[at] && !reported) ||
                     (reported && !area.contains(cell));
        });
        ASSERT_EQ(wrong, 0) << "step " << step;
    }
    grid.fill(grid.bounds(), {});
    EXPECT_TRUE(grid.isEmpty());
}

TEST(Grid, ACellKeepsTheLargestIdWithEveryFlip)
{
    const TileId largest{(1U << tileIdBits) - 1};
    EXPECT_EQ(CellContent(largest, 7).tile(), largest);
    EXPECT_EQ(CellContent(largest, 7).flips(), 7);
    EXPECT_FALSE(CellContent({}, 7));
}

TEST(Sprite, FramesShareTheLoopAndOneThatDoesNotLoopStopsAtItsLast)
{
    Sprite sprite{.frames = std::vector<Frame>(3)};
    shareDuration(sprite, 100);
    for (const auto& [time, frame] : {std::pair(0, 0), {32, 0}, {33, 1}, {99, 2}, {100, 0}})
        EXPECT_EQ(sprite.frameAt(time), frame) << time;
    sprite.loops = false;
    EXPECT_EQ(sprite.frameAt(100), 2);
}

TEST(FreeKeys, TilesKeepTheirKeysAndTheRestGetUnusedOnes)
{
    Legend legend;
    legend.tiles.add({});
    legend.tiles.add({.keys = {{std::nullopt, std::nullopt, 0}}});
    legend.tiles.add({});
    completeKeys(legend, KeyKind::Number);
    for (const auto& [position, number] : {std::pair(0, 1), {1, 0}, {2, 2}})
        EXPECT_EQ(legend.tiles.at(position).keys[KeyKind::Number], number);
}

TEST(RecordCopier, AWaitingExitBindsToItsLevelAndFollowsItsName)
{
    const TempFolder folder;
    folder.write("Town.txt", "0 1\nD 1 Inn.txt\n");
    Project project = folder.open("Town.txt");
    const auto exit = [&] { return *keyedTile(project, KeyKind::Number, 1).exit; };
    EXPECT_EQ(exit(), (Exit{{}, "Inn"}));

    folder.write("inn.txt", "0 0\n");
    const Project inn = folder.open("inn.txt");
    must(copyLevels(project, inn, {inn.startLevel}));
    EXPECT_EQ(refusal(copyLevels(project, inn, {inn.startLevel})).code, "name-taken");
    project.levels.edit(inn.startLevel).name = "Tavern";
    relinkExits(project);
    EXPECT_EQ(exit(), (Exit{inn.startLevel, "Tavern"}));
}

TEST(RecordCopier, LevelsFromACopyOfTheProjectLeadAndReferToEachOther)
{
    Project project;
    const LevelId hall = addDrawnLevel(project, "Hall", {"S."});
    const LevelId cave = addDrawnLevel(project, "Cave", {".."});
    addDoor(project, hall, {1, 0}, cave, std::nullopt);
    const Reference chest{cave, ObjectId::make()};
    project.levels.edit(hall).properties = {{"chest", PropertyType::Object, chest.text(hall)}};
    Project copy = project;
    copy.levels.edit(hall).name = "Old hall";
    copy.levels.edit(cave).name = "Old cave";

    must(copyLevels(project, copy, {hall, cave}));
    const Level& oldHall = project.levels.at(2);
    const LevelId oldCave = project.levels.at(3).id;
    EXPECT_EQ(oldHall.doors.at(0).exit, (Exit{oldCave, "Old cave"}));
    EXPECT_EQ(referencesIn(oldHall.properties, oldHall.id).at(0).level, oldCave);
    EXPECT_EQ(project.levels[hall].doors.at(0).exit, (Exit{cave, "Cave"}));
}

TEST(RecordCopier, EqualSpritesAreSharedAndNamesakesKeepTheirNames)
{
    const TempFolder folder;
    Project project;
    for (const auto& [name, x] : {std::pair("a.txt", "0"), {"b.txt", "0"}, {"c.txt", "8"}}) {
        folder.write(name, QByteArray("0 0\nT tiles.png\nR 0 ") + x + " 0 8 8\n");
        const Project room = folder.open(name);
        must(copyLevels(project, room, {room.startLevel}));
    }
    EXPECT_EQ(project.sheets.size(), 1);
    ASSERT_EQ(project.sprites.size(), 2);
    EXPECT_EQ(project.sprites.at(0).name, project.sprites.at(1).name);
}

TEST(Change, PaintingIsToldApartFromAllElse)
{
    const Project before = must(readInputs({sampleMap("rooms/Cellar.txt")})).project;
    Project after = before;
    editCells(after).set({3, 2}, {});
    EXPECT_EQ(std::get<CellsChanged>(changeBetween(before, after)).areas, std::vector{QRect(3, 2, 1, 1)});
    after.levels.edit(after.startLevel).layers[0].visible = false;
    EXPECT_TRUE(std::holds_alternative<ProjectChanged>(changeBetween(before, after)));
}

TEST(Grids, ChunksThatAreSharedForBeingAlikeAreEditedApart)
{
    Grid grid({128, 64});
    const CellContent plain(TileId{1});
    for (int y = 0; y < 64; ++y)
        grid.writeRow(y, std::vector(128, plain));
    grid.set({40, 40}, CellContent(TileId{2}));
    grid.fill({64, 0, 32, 32}, {});
    const auto uses = grid.uses();
    EXPECT_EQ(uses[TileId{2}].count, 1);
    EXPECT_EQ(uses[TileId{1}].count, 128 * 64 - 32 * 32 - 1);
}

} // namespace
} // namespace tilestride
