#include "core/document/storage.h"
#include "core/resolve/level_view.h"
#include "tests/formats/edited_file.h"
#include "tests/formats/tiled_maps.h"

namespace tilestride {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class TiledInPlace : public testing::Test {
protected:
    EditedFile open(const QString& body, const QString& attributes = {})
    {
        folder.writeMap(body, attributes);
        before = folder.read("map.tmx");
        return {folder, "map.tmx"};
    }

    [[nodiscard]] QByteArray changed(const char* old, const char* fresh) const
    {
        return QByteArray(before).replace(old, fresh);
    }
    static Table<MapObject>& objectsOf(EditedFile& file) { return file.level().layers.back().objects()->objects; }
    static MapObject& objectOf(EditedFile& file, int position)
    {
        return objectsOf(file).edit(objectsOf(file).at(position).id);
    }

    void writeWorld()
    {
        for (const char* name : {"a.tmx", "b.tmx"})
            folder.write(name, must(readFile(folder.writeMap(
                                   ground + (name[0] == 'b' ? R"(<tileset firstgid="20" name="more"/>)" : "")))));
        folder.write("w.world",
                     before =
                         "{\"maps\": [\n\t{\"fileName\": \"a.tmx\", \"x\": 0, \"y\": 0, \"width\": 24, \"height\": "
                         "16},\n\t{\"fileName\": \"b.tmx\", \"x\": 24, \"y\": 0}\n], \"type\": \"world\"}");
    }

    TiledFolder folder;
    QString ground = TiledFolder::external + csvLayer("1,2,3,4,5,6");
    QByteArray before;
};

TEST_F(TiledInPlace, AnUntouchedLayerKeepsItsCompressedText)
{
    const QString packed = qCompress(QByteArray(24, 0).replace(0, 1, "\1"), 9).mid(4).toBase64();
    const QString layer = R"(<layer name="%1"><data encoding="base64" compression="zlib"> %2 </data></layer>)";
    EditedFile file =
        open(TiledFolder::external + fmt(layer, "a", packed) + fmt(layer, "b", packed) + fmt(layer, "c", packed));
    const QString saved = file.paint({1, 0}, {0, 0}, 1).save();
    EXPECT_THAT(saved, testing::AllOf(Mentions(fmt(layer, "a", packed)), Mentions(fmt(layer, "c", packed))));
    EXPECT_EQ(keyRowsOf(folder.open("map.tmx"), KeyKind::Number, 1), (KeyRows{{0, 0, -1}, {-1, -1, -1}}));
}

TEST_F(TiledInPlace, ObjectsWithOddIdsAreEditedWhereTheyStand)
{
    EditedFile file = open(ground + "<objectgroup>\n\t<object y='1.50' x='2'/>\n\t<!-- twins -->\n\t<object id='4' "
                                    "x='5' y='5'/>\n\t<object id='4' x='6' y='6'/>\n</objectgroup>");
    objectOf(file, 0).position.setX(9);
    objectOf(file, 2).name = "<a>";
    EXPECT_EQ(file.save(), changed("x='2'", "x='9'").replace("id='4' x='6'", "id='4' name=\"&lt;a&gt;\" x='6'"));
    objectsOf(file).remove(objectsOf(file).at(1).id);
    EXPECT_THAT(QString(file.save()), Mentions("<!-- twins -->\n\t<object id='4' name="));
}

TEST_F(TiledInPlace, AnOldJsonMapKeepsItsKindOfProperties)
{
    before =
        R"({"version":1, "width":1, "height":1, "tilewidth":8, "tileheight":8, "tilesets":[], "properties":{"music":"cave"}, "layers":[{"type":"tilelayer", "name":"a", "data":[0]}]})";
    EditedFile file(folder, "map.json", before);
    file.level().properties.front().value = "town";
    file.level().layers.front().properties = {{"depth", PropertyType::Text, "far"}};
    const QString saved = file.save();
    EXPECT_THAT(saved, testing::AllOf(Mentions(R"("properties":{"music":"town"})"),
                                      Mentions(R"("properties":{"depth":"far"})")));
}

TEST_F(TiledInPlace, ResizingKeepsTheStyleAndAnInfiniteMapItsChunks)
{
    EXPECT_THAT(
        QString(open(TiledFolder::external + csvLayer("\n 1, 2, 3,\n 4, 5, 6\n")).reframe({-1, 0, 4, 3}).save()),
        Mentions("width=\"4\" height=\"3\"><data encoding=\"csv\">\n 1, 1, 2, 3,\n 1, 4, 5, 6,\n 1, 1, 1, 1\n</data>"));
    EditedFile file = open(
        TiledFolder::external +
            QString(
                R"(<layer name="a"><data encoding="csv"><chunk x="-3" y="0" width="2" height="1">1,2</chunk><chunk x="40" y="5" width="1" height="1">3</chunk></data></layer>)"),
        R"(infinite="1")");
    EXPECT_EQ(file.paint({0, 0}, {1, 0}).save(), changed(">1,2<", ">2,2<"));
    file.paint({20, 3}, {1, 0}).save();
    EXPECT_EQ(keyRowsOf(folder.open("map.tmx"), KeyKind::Number), keyRowsOf(file.saved, KeyKind::Number));
}

TEST_F(TiledInPlace, ALayerOfAnotherSizeThanItsMapIsStillWhole)
{
    EditedFile file =
        open(TiledFolder::external +
             QString(R"(<layer name="a" x="1" width="2" height="1"><data encoding="csv">1,2</data></layer>)"));
    file.paint({0, 1}, {1, 0}).save();
    EXPECT_EQ(keyRowsOf(folder.open("map.tmx"), KeyKind::Number), (KeyRows{{-1, 0, 1}, {0, -1, -1}}));
}

TEST_F(TiledInPlace, AnExternalTilesChangesAreSavedInItsTilesetAndUndoneThere)
{
    EditedFile file = open(ground);
    const Project opened = file.saved;
    const QByteArray tileset = folder.read("shared.tsx");
    file.tileAt({1, 0}).passage = Passage::Unset;
    EXPECT_EQ(file.save(), before);
    EXPECT_EQ(folder.read("shared.tsx"), QByteArray(tileset).replace("\"true\"", "\"false\""));

    Sprite& sprite = file.state.project.sprites.edit(onlySprite(file.tileAt({0, 0})));
    sprite.frames = {{sprite.frames[0].sheet, {0, 0, 8, 8}, 50}, {sprite.frames[0].sheet, {8, 8, 8, 8}, 70}};
    EXPECT_EQ(file.save(), before);
    EXPECT_THAT(QString(folder.read("shared.tsx")), Mentions(R"(<frame tileid="5" duration="70"/>)"));

    file.state.project = opened;
    file.save();
    EXPECT_EQ(folder.read("shared.tsx"), tileset);
}

TEST_F(TiledInPlace, ATilesetIsWatchedAndItsChangesAreMerged)
{
    open(ground);
    Document document(newProject({"Level"}));
    Storage storage(document);
    must(storage.open({folder.path("map.tmx")}));
    must(document.edit("Paint", [](EditState& state) { editCells(state.project).set({0, 0}, {}); }));
    folder.write("shared.tsx", folder.read("shared.tsx").replace("\"true\"", "\"false\""));
    EXPECT_THAT(storage.changedFiles(), ElementsAre(folder.path("shared.tsx")));
    must(storage.takeIn(must(storage.readOutsideChanges())));
    EXPECT_FALSE(LevelView(document.project(), document.level().id).isSolid({1, 0}));
    EXPECT_THAT(must(storage.planSave()).paths(), ElementsAre(folder.path("map.tmx")));
    EXPECT_EQ(keyRowsOf(document.project(), KeyKind::Number)[0][0], -1);
}

TEST_F(TiledInPlace, ATilesetOpensByItself)
{
    EditedFile file(folder, "shared.tsx");
    EXPECT_EQ(file.outline(), "shared 4×2×1");
    file.tileAt({3, 1}).passage = Passage::Blocked;
    EXPECT_THAT(QString(file.save()), Mentions(R"(<tile id="7">)"));
    EXPECT_THAT(file.losses, IsEmpty());
    EXPECT_EQ(EditedFile(folder, "shared.tsx").tileAt({3, 1}).passage, Passage::Blocked);
    file.paint({0, 0}, {1, 0}).save();
    EXPECT_THAT(codesOf(file.losses), ElementsAre("needs-project"));
}

TEST_F(TiledInPlace, AWorldsLevelsAreMovedResizedAddedAndDeleted)
{
    writeWorld();
    const QByteArray second = folder.read("b.tmx");
    EditedFile world(folder, "w.world");
    EXPECT_EQ(world.goTo(1).level().settings.place, QPoint(24, 0));
    world.level().settings.place = {32, -8};
    EXPECT_EQ(world.goTo(0).reframe({0, 0, 4, 2}).save(),
              changed("\"x\": 24, \"y\": 0", "\"x\": 32, \"y\": -8").replace("\"width\": 24", "\"width\": 32"));
    EXPECT_EQ(folder.read("b.tmx"), second);
    EXPECT_THAT(world.losses, IsEmpty());

    must(addLevel(world.state, {"c", {2, 2}, {8, 8}, Movement::Walk, world.state.level}));
    world.level().settings.place = {0, 16};
    removeLevel(world.goTo(1).state);
    world.save();
    EditedFile again(folder, "w.world");
    EXPECT_EQ(again.outline(), "a 4×2×1, c 2×2×1");
    EXPECT_EQ(again.goTo(1).level().settings.place, QPoint(0, 16));
}

TEST_F(TiledInPlace, LevelsOfAWorldShareTheChangesToTheirTileset)
{
    writeWorld();
    folder.write("b.tmx", folder.read("b.tmx").replace("4,5,6", "4,5,20"));
    EditedFile world(folder, "w.world");
    world.tileAt({0, 0}).role = Role::Goal;
    world.goTo(1).tileAt({0, 1}).passage = Passage::Hazard;
    world.save();
    EditedFile again(folder, "w.world");
    for (EditedFile* each : {&world, &again}) {
        EXPECT_EQ(each->goTo(1).tileAt({0, 0}).role, Role::Goal);
        EXPECT_EQ(each->goTo(0).tileAt({0, 1}).passage, Passage::Hazard);
    }
}

TEST_F(TiledInPlace, AMapOfAWorldGetsNoTilesetOfAnother)
{
    writeWorld();
    folder.write("other.png", patternedSheet({2, 2}, 8));
    folder.write(
        "b.tmx",
        folder.read("b.tmx").replace(
            R"(name="more"/>)",
            R"(name="more" tilewidth="8" tileheight="8"><image source="other.png" width="16" height="16"/></tileset>)"));
    const QByteArray first = folder.read("a.tmx");
    EditedFile world(folder, "w.world");
    world.paint({0, 0}, {1, 0}).save();
    EXPECT_EQ(QString(folder.read("a.tmx")), QString(first).replace("1,2,3", "2,2,3"));
}

TEST_F(TiledInPlace, ANewDoorKeepsItsIdThroughLaterSaves)
{
    writeWorld();
    EditedFile world(folder, "w.world");
    addDoor(world.state.project, world.state.level, {0, 0}, world.state.level, Cell(1, 1));
    const auto idOfDoor = [&] {
        world.save();
        return EditedFile(folder, "a.tmx").level().doors.at(0).id;
    };
    const DoorId first = idOfDoor();
    world.level().settings.start = Cell(2, 0);
    ObjectLayer things;
    things.objects.add({.name = "Chest"});
    world.level().layers.push_back({.id = LayerId::make(), .name = "things", .content = things});
    EXPECT_EQ(idOfDoor(), first);
    EXPECT_FALSE(folder.read("a.tmx").contains('@'));
}

TEST_F(TiledInPlace, AMisspeltMechanicIsAWarning)
{
    const EditedFile map(
        folder, QDir(folder.path())
                    .relativeFilePath(folder.writeMap(ground + R"(<objectgroup name="things"><object id="1"><properties>
        <property name="tilestride.need" value="key"/></properties></object></objectgroup>)")));
    EXPECT_THAT(codesOf(map.warnings), testing::ElementsAre("marker-ignored"));
}

TEST_F(TiledInPlace, AWorldsPatternPlacesMapsByTheirNames)
{
    folder.write("m_2_1.tmx", must(readFile(folder.writeMap(ground))));
    EditedFile world(
        folder, "w.world",
        R"({"patterns": [{"regexp": "m_(\\d+)_(\\d+)\\.tmx", "multiplierX": 24, "multiplierY": 16, "offsetX": -1}]})");
    EXPECT_EQ(world.level().settings.place, QPoint(47, 16));
    world.level().settings.place = {0, 0};
    world.save();
    EXPECT_THAT(world.losses.at(0).message, Mentions("cannot be moved"));
}

TEST_F(TiledInPlace, AGamesOwnMembersAreNotTakenForOurs)
{
    const QString text = R"({"type":"map","width":2,"height":1,"tilewidth":8,"tileheight":8,"tilesets":[],
        "game":{"type":"tilelayer","@cells":99},"layers":[{"type":"tilelayer","name":"a","data":[%1,2]}]})";
    EditedFile file(folder, "own.tmj", fmt(text, 1).toUtf8());
    EXPECT_EQ(QString(file.paint({0, 0}, {1, 0}).save()), fmt(text, 2));
}

using TiledMeanings = TiledInPlace;

TEST_F(TiledMeanings, ObjectsAndTilesInheritWithoutThatBeingWritten)
{
    folder.write("game.tiled-project", QByteArray(R"({"propertyTypes": [{"name": "Crate", "type": "class", "members": [
        {"name": "weight", "type": "int", "value": 3}, {"name": "worth", "type": "int", "value": 1}, {"name": "solid", "type": "bool", "value": true}]}]})"));
    folder.write(
        "shared.tsx",
        folder.read("shared.tsx")
            .replace(
                R"(<tile id="2">)",
                R"(<tile id="0" type="Crate"/><tile id="2" type="Crate"><properties><property name="worth" type="int" value="5"/></properties>)"));
    EditedFile file = open(TiledFolder::external + csvLayer("1,0,0,0,0,0") +
                           R"(<objectgroup><object id="1" gid="3" x="16" y="16"/></objectgroup>)");
    MapObject& crate = objectOf(file, 0);
    EXPECT_EQ(crate.type, "Crate");
    EXPECT_EQ(findProperty(crate.properties, "weight")->value, 3);
    EXPECT_EQ(findProperty(crate.properties, "worth")->value, 5);
    EXPECT_THAT(crate.solidParts, ElementsAre(QRectF(0, 0, 1, 0.5)));
    const LevelView view(file.saved, file.state.level);
    EXPECT_TRUE(view.isSolid({0, 0}) && view.isSolid({2, 1}) && !view.isSolid({1, 1}));

    crate.properties.front().value = 4;
    const QString saved = file.save();
    EXPECT_THAT(file.losses, IsEmpty());
    EXPECT_THAT(saved, testing::AllOf(Mentions(R"(<property name="weight" type="int" value="4"/>)"),
                                      testing::Not(Mentions("worth")), testing::Not(Mentions("Crate"))));
    objectOf(file, 0).properties.clear();
    file.save();
    EXPECT_THAT(file.losses.at(0).message, Mentions("will be back: weight, worth"));
}

TEST_F(TiledMeanings, TheOffsetOfMarkersAndTheOldPlaceOfAnImageCount)
{
    EditedFile file = open(
        ground +
        R"(<imagelayer x="8" y="4"><image source="sheet.png"/></imagelayer><objectgroup name="Markers" offsetx="8" offsety="8"><object type="start" x="0" y="0" width="8" height="8"/></objectgroup>)");
    EXPECT_EQ(file.level().settings.start, Cell(1, 1));
    EXPECT_EQ(file.level().layers.back().offset, QPoint(8, 4));
    file.level().settings.start = {2, 1};
    file.level().layers.back().offset.setX(3);
    EXPECT_EQ(file.save(),
              changed(R"("start" x="0")", R"("start" x="8")").replace(R"(imagelayer x="8")", R"(imagelayer x="3")"));
}

TEST_F(TiledMeanings, LooksAreReadAndWrittenBack)
{
    EditedFile file = open(
        TiledFolder::external + csvLayer("1,2,3,4,5,6", R"(name="a" mode="multiply" parallaxx="0.5")") +
            R"(<objectgroup><object id="1" x="0" y="0" width="24" height="16" opacity="0.5"><text bold='1' halign="right">Hi</text></object></objectgroup>)",
        R"(parallaxoriginy="7")");
    EXPECT_EQ(file.level().layers.front().blend, Blend::Multiply);
    EXPECT_EQ(file.level().settings.parallaxOrigin, QPoint(0, 7));
    EXPECT_EQ(objectOf(file, 0).opacity, 0.5);
    EXPECT_EQ(objectOf(file, 0).text, (ObjectText{.words = "Hi", .bold = true, .across = ObjectText::Across::Right}));
    objectOf(file, 0).text = {.words = "A & B", .bold = true, .across = ObjectText::Across::Right};
    EXPECT_EQ(file.save(), changed(">Hi<", ">A &amp; B<"));
}

TEST_F(TiledMeanings, AnEmbeddedImageIsDrawnAndOneOddTileRefusesNothing)
{
    const QImage plain = pictureOfLevel(open(ground).saved);
    EditedFile file = open(
        fmt(R"(<tileset firstgid="1" name="e" tilewidth="8" tileheight="8"><image format="png"><data encoding="base64">%1</data></image>
        <tile id="0"><animation><frame tileid="0" duration="9999999"/><frame tileid="1" duration="1"/></animation></tile></tileset>
        <tileset firstgid="20" name="sky"><tile id="0"><image source="sky.png" width="5000" height="8"/></tile></tileset>)",
            QString(folder.read("sheet.png").toBase64())) +
        csvLayer("1,2,3,4,5,6"));
    EXPECT_THAT(codesOf(file.warnings), ElementsAre("frame-shortened"));
    EXPECT_EQ(pictureOfLevel(file.saved), plain);
    EXPECT_EQ(file.paint({0, 0}, {1, 0}).save(), changed("1,2,3,4", "2,2,3,4"));
    EXPECT_THAT(file.losses, IsEmpty());
}

} // namespace
} // namespace tilestride
