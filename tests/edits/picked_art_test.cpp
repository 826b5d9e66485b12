#include "core/art/sprite_pixels.h"
#include "core/edits/art_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/picked_art.h"
#include "core/edits/tile_arrangement.h"
#include "core/edits/tile_edits.h"
#include "core/edits/type_edits.h"
#include "tests/support/art_files.h"

namespace tilestride {
namespace {

/// A level with cells of 32 pixels, whose ground is art of 16.
class PickedArt : public testing::Test {
protected:
    Sprite spriteOf(const SheetBlock& block)
    {
        return spritesOfBlock(project, firstLevel(project), images, block, likelyUseOf(block)).at(0);
    }

    QRect areaOfBlock(const SheetBlock& block) { return areaOfSprite(spriteOf(block), firstLevel(project).lattice()); }

    SheetId addImage(std::optional<SheetGrid> grid)
    {
        return project.sheets.add({.image = folder.write("more.png", patternedSheet({8, 8})), .grid = grid});
    }

    TempFolder folder;
    Project project = projectWithArt(folder, {"abc", "aaa"});
    SheetId ground = project.sheets.at(0).id;
    LegendId legend = firstLegend(project).id;
    SheetImages images;
    SheetBlock square{ground, {{0, 0, 16, 16}, {16, 0, 16, 16}, {0, 16, 16, 16}, {16, 16, 16, 16}}, 2};
};

TEST_F(PickedArt, AllArtOfALevelGetsPixelsOfOneSize)
{
    EXPECT_EQ(areaOfBlock(square), QRect(-16, -32, 64, 64));
    EXPECT_EQ(areaOfBlock({addImage(SheetGrid{{16, 24}}), {{0, 0, 16, 24}}}), QRect(0, -16, 32, 48));
    const SheetId free = addImage(std::nullopt);
    EXPECT_EQ(areaOfBlock({free, {{3, 3, 48, 48}}}), QRect(-32, -64, 96, 96));
    EXPECT_EQ(sizeForSprite(project, project.sprites.add({.frames = {{free, {0, 0, 20, 40}}}}), firstLevel(project)),
              QSize(40, 80));
    EXPECT_FALSE(spriteOf({addImage(SheetGrid{{32, 32}}), {{0, 0, 32, 32}}}).size);
}

TEST_F(PickedArt, APivotStaysOnItsCellWhenMirroredAndAtAnyTileSize)
{
    Sprite tree = spriteOf(square);
    setPivot(tree, {4, 30});
    for (const int side : {16, 32, 48}) {
        const Lattice cells({}, {side, side}, {1, 1});
        EXPECT_EQ(areaOfSprite(tree, cells), QRect(QPoint(4, -14) * side / 16, QSize(2, 2) * side));
        EXPECT_EQ(areaOfSprite(tree, cells, FlipHorizontal).topLeft(), QPoint(-20, -14) * side / 16);
    }
}

TEST_F(PickedArt, AnotherTileSizeKeepsTreesAndObjectsOnTheirCells)
{
    const SpriteId tree = spriteOfSymbol(project, 'b').id;
    project.sprites.edit(tree).size = {64, 96};
    project.sprites.edit(tree).offset = {-16, -64};
    ObjectLayer things;
    const ObjectId rock = things.objects.add({.position = {64, 32}, .size = {32, 16}});
    project.levels.edit(project.startLevel).layers.push_back({.id = LayerId::make(), .content = things});
    EditState state{project, project.startLevel};
    LevelSettings settings = firstLevel(project).settings;
    settings.tileSize = {16, 16};
    must(changeSettings(state, settings));
    EXPECT_EQ(areaOfSprite(state.project.sprites[tree], firstLevel(state.project).lattice()), QRect(-8, -32, 32, 48));
    EXPECT_EQ(firstLevel(state.project).layers.back().objects()->objects[rock].outline().boundingRect(),
              QRectF(32, 16, 16, 8));
}

TEST_F(PickedArt, ABlockIsPaintedAsCellsOrAsOneTile)
{
    const auto clipAs = [&](BlockUse use) {
        return clipOfBlock(project, firstLevel(project), legend, images, square, use);
    };
    EXPECT_EQ(clipAs(BlockUse::Cells).stamp.planes.at(0).cells.at({1, 1}).tile(),
              tileOfSymbol(firstLegend(project), 'b'));
    EXPECT_EQ(clipAs(BlockUse::Variants).onlyTile()->looks->at(0).picks.size(), 4U);
    const Clip animation = clipAs(BlockUse::Animation);
    EXPECT_EQ(animation.source.sprites[onlySprite(*animation.onlyTile())].durationMs(), 4 * defaultFrameMs);
}

TEST_F(PickedArt, TilesAreMadeOfAFoldersPicturesOnce)
{
    folder.write("props/rock.png", imageOfColor({16, 16}, 0xff808080));
    folder.write("props/tree.png", imageOfColor({32, 48}, 0xff008000));
    const SheetBlock all{.sheet = project.sheets.add({.image = folder.path("props")}), .parts = {"rock", "tree"}};
    EXPECT_EQ(must(addTilesOfParts(project, project.startLevel, legend, images, all)), 2);
    EXPECT_EQ(must(addTilesOfParts(project, project.startLevel, legend, images, all)), 0);
    const Tile& tree = firstLegend(project).tiles.at(firstLegend(project).tiles.size() - 1);
    EXPECT_EQ(tree.name, "tree");
    EXPECT_TRUE(tree.keys[KeyKind::Symbol]);
    EXPECT_EQ(areaOfSprite(project.sprites[onlySprite(tree)], firstLevel(project).lattice()), QRect(-16, -64, 64, 96));
}

TEST_F(PickedArt, TheOrderOfTilesIsSavedInALegendAndNamedAsLostInATiledMap)
{
    for (const QString format : {"chars", "tmx"}) {
        exportMap(project, {format, folder.path("map." + format), true});
        const Project saved = folder.open("map." + format, {.format = format});
        Project edited = saved;
        const Table<Tile> tiles = firstLegend(saved).tiles;
        moveTiles(edited, firstLegend(saved).id, {tiles.at(2).id, tiles.at(4).id}, tiles.at(0).id);
        const Problems losses = saveMapInPlace(edited, saved).losses;
        if (format == "tmx")
            EXPECT_THAT(losses.at(0).message, Mentions("the order of the tiles"));
        else
            EXPECT_EQ(firstLegend(folder.open("map.chars", {.format = format})).tiles.at(1).name, tiles.at(4).name);
    }
}

TEST_F(PickedArt, AnAnimatedTileOfATilesetLiesAtItsOwnCell)
{
    folder.write("map.tmx", QByteArray(R"(<map width="1" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="5" name="s" tilewidth="16" tileheight="16"><image source="sheet.png" width="64" height="48"/>
        <tile id="6"><animation><frame tileid="1" duration="9"/><frame tileid="2" duration="9"/></animation></tile></tileset>
        <layer name="a" width="1" height="1"><data encoding="csv">5</data></layer></map>)"));
    const Project map = folder.open("map.tmx");
    const std::vector<TileId> tiles = firstLegend(map).tiles.ids();
    const QHash<TileId, Cell> places = arrangeAsOnSheets(map, firstLegend(map), tiles, images);
    ASSERT_EQ(tiles.size(), 12U);
    for (int id = 0; id < 12; ++id)
        EXPECT_EQ(places[tiles[id]], Cell(id % 4, id / 4));
}

} // namespace

} // namespace tilestride
