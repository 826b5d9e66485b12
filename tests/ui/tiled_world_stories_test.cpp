#include "core/edits/level_edits.h"
#include "tests/formats/tiled_maps.h"
#include "tests/support/window.h"

namespace tilestride {
namespace {

/// Two maps with one tileset file, open in place.
class TiledWorldStory : public WindowTest {
protected:
    TiledWorldStory()
    {
        for (const char* name : {"a.tmx", "b.tmx"})
            maps.write(name, must(readFile(maps.writeMap(TiledFolder::external + csvLayer("1,2,3,4,5,6")))));
        must(window.storage.open({maps.write("w.world", R"({"type": "world", "maps": [
            {"fileName": "a.tmx", "x": 0, "y": 0}, {"fileName": "b.tmx", "x": 24, "y": 0}]})")}));
    }

    void editTile(int level, Cell cell, const std::function<void(Tile&)>& change)
    {
        const TileLayer tiles = *document.project().levels.at(level).layers.front().tiles();
        must(document.edit("Edit", [&](EditState& state) {
            change(state.project.legends.edit(tiles.legend).tiles.edit(tiles.cells.at(cell).tile()));
        }));
    }

    void saveMaps() { must(window.storage.save(must(window.storage.planSave()))); }

    TiledFolder maps;
};

TEST_F(TiledWorldStory, ASharedTileChangesInEveryMapAtOnceAndUndoTakesBackOneEdit)
{
    editTile(0, {0, 0}, [](Tile& tile) { tile.role = Role::Goal; });
    EXPECT_TRUE(LevelView(document.project(), document.project().levels.at(1).id).hasRole({0, 0}, Role::Goal));
    editTile(1, {0, 1}, [](Tile& tile) { tile.role = Role::Checkpoint; });
    saveMaps();
    EXPECT_EQ(document.history().count(), 2);
    document.history().undo();
    saveMaps();
    EXPECT_TRUE(maps.read("shared.tsx").contains("goal"));
    EXPECT_FALSE(maps.read("shared.tsx").contains("checkpoint"));
}

TEST_F(TiledWorldStory, NumberingANewDoorIsNoStep)
{
    must(document.edit("Door", [](EditState& state) {
        addDoor(state.project, state.level, {0, 0}, state.level, Cell(1, 1));
    }));
    saveMaps();
    EXPECT_EQ(document.history().count(), 1);
    EXPECT_FALSE(window.storage.isModified());
}

TEST_F(TiledWorldStory, RecoveredWorkIsSavedOverThePicturesThatItWroteBefore)
{
    editTile(0, {0, 0}, [](Tile& tile) { tile.looks->push_back(tile.looks->front()); });
    saveMaps();
    ASSERT_THAT(maps.names(), testing::Contains("a.tiles.png"));
    editTile(0, {1, 0}, [](Tile& tile) { tile.role = Role::Goal; });
    const KeptWork kept = window.storage.keptWork();
    window.storage.startUntitled({});
    window.storage.recover(kept);
    saveMaps();
    EXPECT_TRUE(maps.read("shared.tsx").contains("goal"));
}

} // namespace
} // namespace tilestride
