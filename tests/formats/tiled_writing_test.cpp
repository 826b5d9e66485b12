#include "core/resolve/level_view.h"
#include "tests/formats/tiled_maps.h"

#include "core/art/sprite_pixels.h"
#include "core/edits/level_edits.h"
#include <QJsonArray>
#include <QJsonDocument>

namespace tilestride {
namespace {

Level& editedLevel(Project& project)
{
    return project.levels.edit(project.startLevel);
}

TEST(TiledWriting, AResizedMapIsSavedAtItsNewSizeWithItsObjectsInPlace)
{
    const TiledFolder folder;
    const Project opened = folder.openMap(TiledFolder::external + csvLayer("1,2,3,4,5,6") +
                                          R"(<objectgroup><object id="1" x="9" y="1"/></objectgroup>)");
    EditState state{opened, opened.startLevel};
    must(reframeLevel(state, {1, -1, 4, 3}));
    const Project again = folder.savedAndReopened(state.project, opened);
    EXPECT_EQ(keyRowsOf(again, KeyKind::Number), (KeyRows{{-1, -1, -1, -1}, {1, 2, -1, -1}, {4, 5, -1, -1}}));
    EXPECT_EQ(objectOn(again, 1, 0).position, QPointF(1, 9));
}

TEST(TiledWriting, WhatIsNotModelledSurvivesAProjectBothFormsAndOtherFolders)
{
    const TiledFolder folder;
    folder.write("sign.tx", R"(<template><object name="sign" width="5" height="5"/></template>)");
    const QStringList kept{R"(<chunksize width="32" height="32"/>)",
                           R"(<wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>)",
                           R"(<property name="hp" type="int" value="3"/>)",
                           R"(<text wrap="1">a &lt; b</text>)",
                           R"(<object id="12" template="sign.tx" x="1" y="2"/>)",
                           R"(<tileset firstgid="9" source="shared.tsx"/>)"};
    folder.writeMap(fmt(R"(<editorsettings>%1</editorsettings><tileset firstgid="1" tilewidth="8" tileheight="8">
        <image source="sheet.png"/><wangsets><wangset name="w">%2</wangset></wangsets></tileset>%6%7
        <objectgroup id="5"><properties><property name="stats" type="class" propertytype="Stats"><properties>%3
        </properties></property></properties><object id="7">%4</object>%5</objectgroup>)",
                        kept[0], kept[1], kept[2], kept[3], kept[4], kept[5],
                        csvLayer("1,9,16,0,0,0", R"(id="3" offsetx="0.25")")));
    must(writeProject(folder.open("map.tmx"), folder.path("game/game.tilestride")));
    exportMap(folder.open("game/game.tilestride"), {"tmj", folder.path("far/away/map.tmj")});
    EXPECT_THAT(folder.read("far/away/map.tmj"), Mentions(R"("source": "../../shared.tsx")"));
    EXPECT_THAT(exportMap(folder.open("far/away/map.tmj"), {"tmx", folder.path("back.tmx")}).losses,
                testing::IsEmpty());
    for (const QString& text : kept + QStringList{R"(<layer id="3")", R"(offsetx="0.25")", R"(<object id="7")",
                                                  R"(propertytype="Stats")", "1,9,16,"})
        EXPECT_THAT(folder.read("back.tmx"), Mentions(text.toUtf8()));
}

TEST(TiledWriting, UnknownElementsStayInXmlAndAreALossInJson)
{
    const TiledFolder folder;
    const Project project = folder.openMap(R"(<weather kind="rain"/>)");
    exportMap(project, {"tmx", folder.path("out.tmx")});
    EXPECT_THAT(folder.read("out.tmx"), Mentions(R"(<weather kind="rain"/>)"));
    EXPECT_FALSE(folder.read("out.tmx").contains("<layer")) << "the layer that a level needs was written";
    EXPECT_THAT(codesOf(exportMap(project, {"tmj", folder.path("out.tmj")}).losses), testing::ElementsAre("xml-only"));
}

TEST(TiledWriting, AMissingTilesetLosesNoCell)
{
    const TiledFolder folder;
    const Loaded loaded = must(readInputs(
        {folder.writeMap(R"(<tileset firstgid="1" source="gone.tsx"/>)" + csvLayer("1,70,0,2147483651,5,6"))}));
    EXPECT_THAT(codesOf(loaded.warnings), testing::ElementsAre("tileset-missing"));
    Project edited = loaded.project;
    paintKey(edited, {2, 0}, KeyKind::Number, 69);
    saveMapInPlace(edited, loaded.project);
    EXPECT_THAT(folder.read("map.tmx"), Mentions("1,70,70,2147483651,5,6"));
    EXPECT_THAT(folder.read("map.tmx"), Mentions(R"(source="gone.tsx")"));
}

TEST(TiledWriting, ChangedTilesComeBackAndAnExportLeavesASharedTilesetAlone)
{
    for (const char* tileset : {TiledFolder::embedded, TiledFolder::external}) {
        const TiledFolder folder;
        const QByteArray shared = folder.read("shared.tsx");
        const Project opened = folder.openMap(tileset + csvLayer("1,2,3,4,5,6"));
        Project edited = opened;
        const auto tile = [](Project& project, Key key) -> Tile& { return keyedTile(project, KeyKind::Number, key); };
        tile(edited, 0).passage = Passage::Blocked;
        tile(edited, 1).passage = Passage::Ladder;
        tile(edited, 2).passage = Passage::Unset;
        tile(edited, 3).role = Role::Goal;
        tile(edited, 4).name = "Lava";
        tile(edited, 7).properties = {{"sound", PropertyType::File, folder.path("hiss.wav")}};
        exportMap(edited, {"tmx", folder.path("copy.tmx")});
        EXPECT_EQ(folder.read("shared.tsx"), shared);
        Project copy = folder.open("copy.tmx");
        Project back = folder.savedAndReopened(edited, opened);
        const auto meaning = [](const Tile& each) {
            return std::tuple(each.name, each.passage, each.role, each.properties);
        };
        for (Key key = 0; key < 8; ++key)
            for (Project* read : {&back, &copy})
                EXPECT_TRUE(meaning(tile(*read, key)) == meaning(tile(edited, key))) << key;
        EXPECT_THAT(folder.read("map.tmx"), Mentions("1,2,3,4,5,6"));
        EXPECT_EQ(folder.names().size(), 4);
    }
}

TEST(TiledWriting, EditsToLayersObjectsAndSettingsComeBack)
{
    const TiledFolder folder;
    const Project opened =
        folder.openMap(TiledFolder::external + csvLayer("1,1,1,1,1,1", R"(id="1" name="ground")") +
                       R"(<objectgroup id="2"><object id="1"/><object id="2" name="b"/></objectgroup>)");
    Project edited = opened;
    Level& level = editedLevel(edited);
    level.settings = {.tileSize = {8, 8},
                      .viewport = {64, 48},
                      .movement = Movement::Platformer,
                      .tuning = {.jumpHeight = 3},
                      .start = Cell(2, 1)};
    level.doors.add({{}, {0, 0, 2, 1}, {{}, "Inn", Cell(4, 5)}});
    level.layers[0].solid = true;
    level.layers.push_back(level.layers[0]);
    level.layers.back().id = LayerId::make();
    Table<MapObject>& objects = level.layers[1].objects()->objects;
    objects.remove(objects.at(0).id);
    const ObjectId added = objects.add({.shape = ObjectShape::Sprite,
                                        .position = {8, 0},
                                        .size = {16, 8},
                                        .sprite = edited.sprites.at(4).id,
                                        .flips = FlipVertical,
                                        .role = Role::Pickup});
    objects.edit(objects.at(0).id).properties = {{"opens", PropertyType::Object, added.text()}};

    const Project back = folder.savedAndReopened(edited, opened);
    const Level& read = firstLevel(back);
    EXPECT_TRUE(read.settings == firstLevel(edited).settings);
    ASSERT_EQ(read.layers.size(), 3U);
    EXPECT_TRUE(read.layers[0].solid);
    EXPECT_EQ(read.layers[2].foreign["id"], 3);
    EXPECT_EQ(read.doors.at(0).area, QRect(0, 0, 2, 1));
    EXPECT_EQ(read.doors.at(0).exit, (Exit{{}, "Inn", Cell(4, 5)}));
    EXPECT_EQ(objectOn(back, 1, 0).properties.at(0).value, objectOn(back, 1, 1).id.text());
    EXPECT_EQ(objectOn(back, 1, 1).centre(), QPointF(16, 4));
    EXPECT_EQ(objectOn(back, 1, 1).role, Role::Pickup);
    EXPECT_EQ(objectOn(back, 1, 1).flips, FlipVertical);
    exportMap(back, {"tmx", folder.path("again.tmx")});
    EXPECT_EQ(folder.read("again.tmx"), folder.read("map.tmx"));
}

TEST(TiledWriting, AnInstanceOverridesItsTemplateUntilItDropsAProperty)
{
    const TiledFolder folder;
    folder.write("box.tx", R"(<template><object name="box" width="4" height="4"><properties>
        <property name="gold" type="int" value="1"/></properties></object></template>)");
    const Project opened = folder.openMap(csvLayer("0,0,0,0,0,0") + R"(<objectgroup>
        <object id="1" template="box.tx"/><object id="2" template="box.tx"/></objectgroup>)");
    Project edited = opened;
    Table<MapObject>& objects = editedLevel(edited).layers[1].objects()->objects;
    objects.edit(objects.at(0).id).name.clear();
    objects.edit(objects.at(1).id).properties.clear();
    const Project back = folder.savedAndReopened(edited, opened);
    EXPECT_EQ(folder.read("map.tmx").count("box.tx"), 1);
    EXPECT_EQ(objectOn(back, 1, 0).name, "");
    EXPECT_EQ(objectOn(back, 1, 0).properties.size(), 1U);
    EXPECT_EQ(objectOn(back, 1, 1).name, "box");
    EXPECT_TRUE(objectOn(back, 1, 1).properties.empty());
}

TEST(TiledWriting, TilesOfOtherSheetsSurviveOneSaveAfterAnother)
{
    const TiledFolder folder;
    folder.write("other.png", flipped(patternedSheet({2, 2}, 8), FlipVertical));
    Project opened = folder.openMap(TiledFolder::external + csvLayer("1,1,1,1,1,1"));
    int x = 0;
    for (const QRect& rect : {QRect(8, 0, 8, 8), QRect(1, 1, 4, 4), QRect(9, 9, 4, 4)}) {
        Project edited = opened;
        const SheetId sheet = edited.sheets.add({.image = folder.path("other.png"), .grid = SheetGrid{{8, 8}}});
        keyedTile(edited, KeyKind::Number, 100).looks = Looks{lookOf(edited.sprites.add({.frames = {{sheet, rect}}}))};
        paintKey(edited, {x++, 0}, KeyKind::Number, 100);
        const QImage expected = pictureOfLevel(edited);
        opened = folder.savedAndReopened(edited, opened);
        EXPECT_EQ(pictureOfLevel(opened), expected);
    }
    EXPECT_THAT(folder.read("map.tmx"), Mentions(R"(source="other.png")"));
}

TEST(TiledWriting, WhatOnlyAProjectKeepsIsAnnounced)
{
    const TiledFolder folder;
    const Project opened = folder.openMap(TiledFolder::external + csvLayer("1,1,1,1,1,1") +
                                          R"(<objectgroup><object id="1" type="Chest"/></objectgroup>)");
    Project edited = opened;
    edited.objectTypes = {
        {{.type = "Chest", .role = Role::Pickup, .properties = {{"gold", PropertyType::Integer, 5}}}}};
    keyedTile(edited, KeyKind::Number, 0).looks->front().chance = 50;
    const Problems losses = saveMapInPlace(edited, opened).losses;
    EXPECT_THAT(losses.at(0).message, testing::AllOf(Mentions("random"), Mentions("object types")));
    const Project back = folder.open("map.tmx");
    EXPECT_EQ(objectOn(back, 1, 0).role, Role::Pickup);
    EXPECT_EQ(objectOn(back, 1, 0).properties, edited.objectTypes[0].model.properties);
    EXPECT_EQ(pictureOfLevel(back), pictureOfLevel(edited));
}

TEST(TiledWriting, OurLevelsKeepTheirPictureSolidityDoorsAndStart)
{
    for (const char* sample : {"island.tilestride", "world.tilestride", "rooms/Cellar.txt"}) {
        const TempFolder folder;
        Project project = must(readInputs({sampleMap(sample)})).project;
        Grid& cells = editCells(project);
        forEachCell(cells.bounds(),
                    [&](Cell cell) { cells.set(cell, CellContent(cells.at(cell).tile(), cell.x() % 8)); });
        exportMap(project, {"tmx", folder.path("level.tmx")});
        const Project back = folder.open("level.tmx");
        for (const int timeMs : {0, 1370})
            EXPECT_TRUE(pictureOfLevel(back, timeMs) == pictureOfLevel(project, timeMs)) << sample;
        const LevelView ours(project, project.startLevel);
        const LevelView theirs(back, back.startLevel);
        EXPECT_EQ(theirs.start(), ours.start());
        const auto target = [](const Exit* exit) { return exit ? Exit{{}, exit->levelName, exit->entry} : Exit(); };
        forEachCell(ours.level().bounds(), [&](Cell cell) {
            ASSERT_EQ(theirs.isSolid(cell), ours.isSolid(cell));
            ASSERT_EQ(target(theirs.exitAt(cell)), target(ours.exitAt(cell)));
        });
    }
}

TEST(TiledWriting, SwatchesAndAwkwardNamesAreSafe)
{
    const QString awkward = "../<a> & \"b\"\r\n\tc ";
    for (const QString format : {"tmx", "tmj"}) {
        const TempFolder folder;
        Project project = drawnProject({"#.", "G "});
        Level& level = editedLevel(project);
        level.name = level.layers[0].name = awkward;
        level.properties = {{awkward, PropertyType::Text, awkward}};
        level.doors.add({{}, {1, 0, 1, 1}, {{}, awkward}});
        exportMap(project, {format, folder.path("out/level." + format)});
        EXPECT_THAT(folder.names(), testing::UnorderedElementsAre("out/level." + format, "out/level.tiles.png"));
        const Project back = folder.open("out/level." + format);
        EXPECT_EQ(firstLevel(back).layers[0].name, awkward);
        EXPECT_EQ(firstLevel(back).properties, firstLevel(project).properties);
        EXPECT_EQ(firstLevel(back).doors.at(0).exit.levelName, awkward);
        EXPECT_EQ(pictureOfLevel(back), pictureOfLevel(project));
    }
}

TEST(TiledWriting, ObjectsPropertiesImagesAndFlipsAreInProjectsAndBakedJson)
{
    const TiledFolder folder;
    const Project project = folder.openMap(TiledFolder::external + csvLayer("1073741825,0,0,0,0,0") + R"(
        <properties><property name="music" type="file" value="a.ogg"/></properties>
        <imagelayer name="sky" repeaty="1"><image source="sheet.png"/></imagelayer>
        <objectgroup name="things"><object id="1" name="key" gid="2147483650" x="4" y="8"><properties>
        <property name="weight" type="float" value="0.5"/></properties></object></objectgroup>)");
    must(writeProject(project, folder.path("game/game.tilestride")));
    EXPECT_TRUE(folder.open("game/game.tilestride") == project);

    exportMap(project, {"baked", folder.path("out/baked.json")});
    const QJsonDocument baked = QJsonDocument::fromJson(folder.read("out/baked.json"));
    EXPECT_EQ(baked["properties"]["music"], "../a.ogg");
    EXPECT_EQ(baked["planes"][0]["flips"][0], int{FlipVertical});
    EXPECT_EQ(baked["imageLayers"][0]["image"], "../sheet.png");
    EXPECT_EQ(baked["imageLayers"][0]["repeat"], QJsonArray({false, true}));
    const QJsonValue key = baked["objectLayers"][0]["objects"][0];
    EXPECT_EQ(key["flips"], int{FlipHorizontal});
    EXPECT_EQ(key["properties"]["weight"], 0.5);
    EXPECT_EQ(baked["sprites"][key["sprite"].toInt()]["frames"][0], QJsonArray({8, 0, 8, 8}));
}

TEST(TiledWriting, AnInfiniteMapThatGrowsLeftAndUpKeepsItsCoordinates)
{
    const TiledFolder folder;
    const Project opened = folder.openMap(TiledFolder::embedded + QString(R"(<layer name="a"><data encoding="csv">
        <chunk x="0" y="0" width="2" height="1">2,3</chunk></data></layer>
        <objectgroup><object id="1" x="9" y="1"/></objectgroup>)"),
                                          R"(infinite="1")");
    EditState state{opened, opened.startLevel};
    must(reframeLevel(state, {-3, -1, 5, 2}));
    paintKey(state.project, {0, 0}, KeyKind::Number, 4);
    must(writeProject(state.project, folder.path("game.tilestride")));
    for (const Project& grown : {state.project, folder.open("game.tilestride")}) {
        EXPECT_EQ(keyRowsOf(folder.savedAndReopened(grown, opened), KeyKind::Number),
                  (KeyRows{{4, -1, -1, -1, -1}, {-1, -1, -1, 1, 2}}));
        EXPECT_THAT(QString(folder.read("map.tmx")),
                    testing::AllOf(Mentions(R"(<chunk x="0" y="0" width="2" height="1">)"),
                                   Mentions(R"(<chunk x="-3" y="-1")"), Mentions(R"(x="9" y="1")")));
    }
}

TEST(TiledWriting, AStartAndADoorFromTemplatesCountAndStayAsTheyAre)
{
    const TiledFolder folder;
    folder.write("start.tx", R"(<template><object type="start" width="8" height="8"/></template>)");
    folder.write("door.tx", R"(<template><object type="door" width="8" height="16"><properties>
        <property name="level" value="Inn"/></properties></object></template>)");
    const QString door = R"(<object id="2" template="door.tx" x="16" y="0"/>)";
    const Project opened = folder.openMap(
        TiledFolder::embedded + csvLayer("1,1,1,1,1,1") +
            R"(<objectgroup name="Markers"><object id="1" template="start.tx" x="8" y="8"/>)" + door + "</objectgroup>",
        R"(nextobjectid="3")");
    const LevelView view(opened, opened.startLevel);
    EXPECT_EQ(view.start(), Cell(1, 1));
    ASSERT_TRUE(view.exitAt({2, 0}) && view.exitAt({2, 1}));
    EXPECT_EQ(view.exitAt({2, 1})->levelName, "Inn");
    Project edited = opened;
    paintKey(edited, {0, 0}, KeyKind::Number, 3);
    EXPECT_EQ(firstLevel(folder.savedAndReopened(edited, opened)).doors.size(), 1);
    EXPECT_THAT(QString(folder.read("map.tmx")), Mentions(door));
}

} // namespace
} // namespace tilestride
