#include "core/formats/json/json_text.h"
#include "core/load_save/saving_in_place.h"
#include "core/resolve/level_view.h"
#include "tests/formats/tiled_maps.h"

namespace tilestride {
namespace {

using testing::ElementsAre;

struct TiledEncoding {
    const char* name;
    const char* attributes;
    const char* data;
};

void PrintTo(const TiledEncoding& encoding, std::ostream* out)
{
    *out << encoding.name;
}

/// Each holds the gids 1, 2, 0 and 8, 3 flipped horizontally, 1.
const std::array<TiledEncoding, 6> tiledEncodings{
    {{"csv", R"(encoding="csv")", "\r\n1, 2,0,\r\n8,2147483651,1\r\n"},
     {"xml", "", R"(<tile gid="1"/><tile gid="2"/><tile/><tile gid="8"/><tile gid="2147483651"/><tile gid="1"/>)"},
     {"base64", R"(encoding="base64")", "\n  AQAAAAIAAAAAAAAACAAAAAMAAIABAAAA\n"},
     {"zlib", R"(encoding="base64" compression="zlib")", "eJxjZGBgYGKAAA4gZmZgaGAE0gADVACQ"},
     {"gzip", R"(encoding="base64" compression="gzip")", "H4sIAAAAAAACA2NkYGBgYoAADiBmZmBoYATSAGF/82kYAAAA"},
     {"zstd", R"(encoding="base64" compression="zstd")", "KLUv/SAYwQAAAQAAAAIAAAAAAAAACAAAAAMAAIABAAAA"}}};

class TiledEncodings : public testing::TestWithParam<TiledEncoding> {};

TEST_P(TiledEncodings, IsReadAndWrittenBackInBothForms)
{
    const TiledFolder folder;
    const Project opened = folder.openMap(TiledFolder::embedded + fmt(R"(<layer name="a"><data %1>%2</data></layer>)",
                                                                      GetParam().attributes, GetParam().data));
    EXPECT_EQ(keyRowsOf(opened, KeyKind::Number), (KeyRows{{0, 1, -1}, {7, 2, 0}}));
    EXPECT_EQ(firstLevel(opened).layers[0].tiles()->cells.at({1, 1}).flips(), FlipHorizontal);
    EXPECT_TRUE(must(planSaveInPlace(opened, opened)).files.empty());

    Project edited = opened;
    paintKey(edited, {2, 0}, KeyKind::Number, 5);
    const Project saved = folder.savedAndReopened(edited, opened);
    EXPECT_THAT(folder.read("map.tmx"), Mentions(fmt("<data %1>", GetParam().attributes).toUtf8()));
    exportMap(saved, {"tmj", folder.path("map.json")});
    const Project json = folder.open("map.json");
    EXPECT_EQ(firstLevel(json).origin.format, "tmj");
    EXPECT_EQ(keyRowsOf(json, KeyKind::Number), (KeyRows{{0, 1, 5}, {7, 2, 0}}));
    EXPECT_EQ(pictureOfLevel(json), pictureOfLevel(edited));
}

INSTANTIATE_TEST_SUITE_P(Tiled, TiledEncodings, testing::ValuesIn(tiledEncodings), testing::PrintToStringParamName());

TEST(TiledReading, TilesetsGiveMarginsOffsetsCollectionsAndAnimations)
{
    const TiledFolder folder;
    const Project project = folder.openMap(R"(
        <tileset firstgid="1" name="tall" tilewidth="6" tileheight="12" margin="1" spacing="2">
         <tileoffset x="-3" y="1"/><image source="sheet.png" trans="ff00ff"/>
         <tile id="2"><animation><frame tileid="0" duration="30"/><frame tileid="1" duration="500"/></animation></tile>
        </tileset>
        <tileset firstgid="20" name="things"><tile id="4"><image source="sheet.png"/></tile></tileset>)" +
                                           csvLayer("2,3,24,0,0,0"));
    const LevelView view(project, project.startLevel);
    const auto spriteAt = [&](int x) { return project.sprites[onlySprite(*view.tileAt(0, {x, 0}))]; };
    EXPECT_EQ(firstLegend(project).tiles.size(), 5);
    EXPECT_EQ(spriteAt(0).frames.at(0).rect, QRect(9, 1, 6, 12));
    EXPECT_EQ(spriteAt(0).offset, QPoint(-3, -3));
    EXPECT_EQ(project.sheets[spriteAt(0).frames[0].sheet].transparent, 0xffff00ff);
    EXPECT_EQ(spriteAt(1).frames.at(0).durationMs, 30);
    EXPECT_EQ(spriteAt(1).durationMs(), 530);
    EXPECT_EQ(spriteAt(2).size, QSize(32, 16));
}

TEST(TiledReading, PropertiesAndCollisionShapesBlock)
{
    const TiledFolder folder;
    const Project project = folder.openMap(TiledFolder::external + csvLayer("1,2,3,1,1,1") + R"(<layer name="walls">
        <properties><property name="solid" value="true"/></properties><data encoding="csv">0,0,0,4,0,0</data></layer>)");
    const LevelView view(project, project.startLevel);
    std::vector<bool> solid;
    forEachCell(view.level().bounds(), [&](Cell cell) { solid.push_back(view.isSolid(cell)); });
    EXPECT_THAT(solid, ElementsAre(false, true, true, true, false, false));
}

TEST(TiledReading, CollisionShapesBecomeBoxesAndSlopesAndAreBakedBesideSolid)
{
    const TiledFolder folder;
    folder.writeMap(R"(<properties><property name="tilestride.movement" value="platformer"/></properties>
        <tileset firstgid="1" name="own" tilewidth="8" tileheight="8">
        <image source="sheet.png" width="32" height="16"/>
        <tile id="0"><objectgroup><object id="1" x="0" y="4" width="8" height="4"/></objectgroup></tile>
        <tile id="1"><objectgroup><object id="1" x="0" y="8"><polygon points="0,0 8,0 8,-4"/></object></objectgroup></tile>
        <tile id="2"><objectgroup><object id="1" x="2" y="2" width="4" height="4"><ellipse/></object></objectgroup></tile>
        </tileset>)" +
                    csvLayer("1,2,2147483650,3,0,0"));
    const Loaded loaded = must(readInputs({folder.path("map.tmx")}));
    EXPECT_THAT(codesOf(loaded.warnings), ElementsAre("collision-rounded"));
    exportMap(loaded.project, {"baked", folder.path("baked.json")});
    const QJsonArray shapes = must(parseJsonObject(folder.read("baked.json"), {})).value("shapes").toArray();
    ASSERT_EQ(shapes.size(), 4);
    EXPECT_EQ(jsonText(shapes[0]["boxes"]), "[[0,0.5,1,0.5]]");
    EXPECT_EQ(jsonText(shapes[1]["slopes"]), "[[0,0.5]]");
    EXPECT_EQ(jsonText(shapes[2]["slopes"]), "[[0.5,0]]") << "a flipped cell has its slope flipped";
    EXPECT_TRUE(LevelView(loaded.project, loaded.project.startLevel).isSolid({0, 0}));
}

TEST(TiledReading, GroupsAndImageLayersHaveTheirSettings)
{
    const TiledFolder folder;
    const Project project =
        folder.openMap(TiledFolder::embedded +
                       fmt(R"(<group name="g" opacity="0.5" offsetx="2" tintcolor="#80ff0000">%1</group>
        <imagelayer name="sky" repeatx="1" visible="0"><image source="sheet.png"/></imagelayer>)",
                           csvLayer("1,1,1,1,1,1", R"(offsetx="1" offsety="-4" parallaxx="0.25" locked="1")")));
    const Layers layers = effectiveLayers(firstLevel(project).layers);
    EXPECT_EQ(layers.at(0).opacity, 0.5);
    EXPECT_EQ(layers[0].offset, QPoint(3, -4));
    EXPECT_EQ(layers[0].tint, 0x80ff0000);
    EXPECT_EQ(layers[0].parallax, QPointF(0.25, 1));
    EXPECT_TRUE(layers[0].locked);
    EXPECT_FALSE(layers.at(1).visible);
    EXPECT_TRUE(layers[1].image()->repeatsAcross);
    EXPECT_EQ(project.sheets[layers[1].image()->sheet].image, folder.path("sheet.png"));
}

TEST(TiledReading, ObjectsHaveShapesTemplatesRolesAndTypedProperties)
{
    const TiledFolder folder;
    folder.write("kinds/bat.tx", R"(<template><tileset firstgid="1" source="../shared.tsx"/>
        <object name="bat" gid="3" width="8" height="8"><properties><property name="role" value="mob"/>
        <property name="hp" type="int" value="3"/></properties></object></template>)");
    const Project project = folder.openMap(TiledFolder::embedded + csvLayer("0,0,0,0,0,0") + R"(<objectgroup>
        <object id="4" x="1.5" y="2" rotation="30"><polygon points="0,0 4,-1.5 2,6"/><properties>
         <property name="glow" type="color" value="#80102030"/><property name="script" type="file" value="a/b.lua"/>
         <property name="friend" type="object" value="9"/><property name="note">two
lines</property></properties></object>
        <object id="9" template="kinds/bat.tx" name="Boris" x="8" y="16"/>
        <object id="10" class="Pond" width="4" height="2"><ellipse/></object></objectgroup>)");
    const MapObject& polygon = objectOn(project, 1, 0);
    const MapObject& bat = objectOn(project, 1, 1);
    EXPECT_EQ(polygon.points, QPolygonF({{0, 0}, {4, -1.5}, {2, 6}}));
    EXPECT_EQ(polygon.rotation, 30);
    EXPECT_EQ(polygon.properties, (Properties{{"glow", PropertyType::Color, "#10203080"},
                                              {"script", PropertyType::File, folder.path("a/b.lua")},
                                              {"friend", PropertyType::Object, bat.id.text()},
                                              {"note", PropertyType::Text, "two\nlines"}}));
    EXPECT_EQ(bat.name, "Boris");
    EXPECT_EQ(bat.role, Role::Mob);
    EXPECT_EQ(bat.properties, (Properties{{"hp", PropertyType::Integer, 3}}));
    EXPECT_EQ(bat.centre(), QPointF(12, 12));
    EXPECT_EQ(pictureOfLevel(project).copy(8, 8, 8, 8),
              patternedSheet({4, 2}, 8).copy(16, 0, 8, 8).convertToFormat(QImage::Format_ARGB32_Premultiplied));
    EXPECT_EQ(objectOn(project, 1, 2).shape, ObjectShape::Ellipse);
    EXPECT_EQ(objectOn(project, 1, 2).type, "Pond");
}

TEST(TiledReading, AnInfiniteMapIsReadAtItsBoundsAndWrittenWhereItWas)
{
    const TiledFolder folder;
    const Project opened = folder.openMap(TiledFolder::embedded + QString(R"(<layer name="a"><data encoding="csv">
        <chunk x="-2" y="-1" width="2" height="1">1,2</chunk><chunk x="0" y="0" width="2" height="1">0,4</chunk>
        </data></layer><objectgroup><object id="1" x="-16" y="0"/></objectgroup>)"),
                                          R"(infinite="1")");
    const KeyRows cells{{0, 1, -1, -1}, {-1, -1, -1, 3}};
    EXPECT_EQ(keyRowsOf(opened, KeyKind::Number), cells);
    EXPECT_EQ(objectOn(opened, 1, 0).position, QPointF(0, 8));
    for (const QString format : {"tmx", "tmj"}) {
        exportMap(opened, {format, folder.path("out." + format)});
        EXPECT_EQ(keyRowsOf(folder.open("out." + format), KeyKind::Number), cells);
    }
    EXPECT_THAT(folder.read("out.tmx"), Mentions(R"(<chunk x="-2" y="-1")"));
    EXPECT_THAT(folder.read("out.tmx"), Mentions(R"(<object id="1" x="-16" y="0"/>)"));
}

TEST(TiledReading, TallTilesOverlapInTheRenderOrderAndTurnAboutTheirFoot)
{
    const TiledFolder folder;
    const QString tall = R"(<tileset firstgid="1" tilewidth="8" tileheight="16"><image source="sheet.png"/></tileset>)";
    const QImage sheet = patternedSheet({4, 2}, 8);
    EXPECT_EQ(pictureOfLevel(folder.openMap(tall + csvLayer("1,0,0,2,0,0"))).pixel(1, 2), sheet.pixel(9, 2));
    EXPECT_EQ(pictureOfLevel(folder.openMap(tall + csvLayer("1,0,0,2,0,0"), R"(renderorder="right-up")")).pixel(1, 2),
              sheet.pixel(1, 10));
    const QImage turned = pictureOfLevel(folder.openMap(tall + csvLayer("0,0,0,536870913,0,0")));
    EXPECT_EQ(turned.pixel(13, 9), sheet.pixel(1, 13));
    EXPECT_EQ(turned.pixel(1, 2), 0U);
}

TEST(TiledReading, OldJsonHasItsPropertiesByName)
{
    const TiledFolder folder;
    folder.write("old.json",
                 R"({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "properties": {"legend": "x"},
        "layers": [{"type": "tilelayer", "data": [2]}], "tilesets": [{"firstgid": 1, "image": "sheet.png",
        "tilewidth": 8, "tileheight": 8, "tileproperties": {"1": {"solid": "true"}}}]})");
    const Project project = folder.open("old.json");
    EXPECT_EQ(firstLevel(project).properties, (Properties{{"legend", PropertyType::Text, "x"}}));
    EXPECT_TRUE(LevelView(project, project.startLevel).isSolid({0, 0}));
}

TEST(TiledReading, BadInputNamesItsLineAndCause)
{
    const TiledFolder folder;
    const QString bomb = qCompress(QByteArray(1 << 20, 0)).mid(4).toBase64();
    const std::vector<std::pair<QString, QString>> cases{
        {csvLayer("1,2,3"), "3 cells where 3×2 need 6"},
        {csvLayer("1,2,3,4,x,6"), "cell (1, 1) holds “x”"},
        {csvLayer("1,2,3,4,5,4294967296"), "4294967296"},
        {csvLayer("1,2,3,4,5,6", R"(opacity="0,5")"), "opacity"},
        {R"(<layer><data encoding="base64">?</data></layer>)", "base64"},
        {R"(<layer><data encoding="base64" compression="lzma">AAAA</data></layer>)", "lzma"},
        {fmt(R"(<layer><data encoding="base64" compression="zlib">%1</data></layer>)", bomb), "does not hold 3×2"},
        {R"(<layer width="99999" height="99999"><data encoding="csv"/></layer>)", "99999×99999"},
        {R"(<tileset firstgid="1" tilewidth="0"><image source="sheet.png"/></tileset>)", "tilewidth"},
        {R"(<objectgroup><object id="1" x="1e300"/></objectgroup>)", "object 1"},
        {QString("<group>").repeated(40) + QString("</group>").repeated(40), "nested"},
        {QString("<a>").repeated(100000), "nested"},
        {QString("<group/>").repeated(300), "256 layers"},
        {"<layer>", "not valid XML"}};
    for (const auto& [body, cause] : cases) {
        const Problem problem = refusal(readInputs({folder.writeMap("\n" + body)}));
        EXPECT_THAT(problem.message, Mentions(cause));
        EXPECT_EQ(problem.file, folder.path("map.tmx"));
        EXPECT_EQ(problem.line, 2) << cause.toStdString();
    }
    EXPECT_EQ(refusal(readInputs({folder.write("cut.tmj", "{\n\"width\": 3,\n\"height\" 2}")})).line, 3);
}

TEST(TiledReading, OtherOrientationsAndLoneTemplatesAreRefusedByName)
{
    const TiledFolder folder;
    const auto message = [&](const QString& name, const QByteArray& bytes) {
        return refusal(readInputs({folder.write(name, bytes)})).message;
    };
    EXPECT_THAT(message("a.tmx", R"(<map orientation="oblique"/>)"), Mentions("oblique"));
    EXPECT_THAT(message("a.tx", "<template/>"), Mentions("template, not a map"));
}

} // namespace
} // namespace tilestride
