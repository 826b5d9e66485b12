#include "core/images/aseprite_art.h"
#include "core/images/aseprite_blend.h"
#include "core/images/atlas_art.h"
#include "tests/support/art_files.h"

#include <QJsonDocument>

namespace tilestride {
namespace {

constexpr QRgb red = 0xffff0000;
constexpr QRgb green = 0xff00ff00;
constexpr QRgb blue = 0xff0000ff;
constexpr QRgb white = 0xffffffff;

ArtFile artOf(const AsepriteWriter& file)
{
    return must(readAsepriteArt(file.bytes(), "hero.aseprite"));
}

/// The colour at the top left of each frame.
QList<QRgb> colorsOf(const ArtFile& art, const QString& name)
{
    QList<QRgb> colors;
    for (const ArtFrame& frame : art.partNamed(name) ? art.partNamed(name)->frames : std::vector<ArtFrame>())
        colors << art.pictureNamed(frame.picture).pixel(frame.rect.topLeft());
    return colors;
}

QStringList partNames(const ArtFile& art)
{
    QStringList names;
    for (const ArtPart& part : art.parts)
        names << part.name;
    return names;
}

TEST(Aseprite, HiddenAndReferenceLayersAndThoseOfAHiddenGroupAreLeftOut)
{
    AsepriteWriter file({4, 1});
    file.frame(100)
        .layer({})
        .layer({.flags = 0})
        .layer({.flags = 65})
        .layer({.flags = 0, .kind = 1})
        .layer({.depth = 1});
    file.layer({.kind = 1, .opacity = 0}).layer({.depth = 1}).cel(0, imageOfColor({9, 9}, red), {-2, -2});
    for (const auto& [layer, x] : {std::pair(1, 0), {2, 1}, {4, 2}, {6, 3}})
        file.cel(layer, imageOfColor({1, 1}, blue), {x, 0});
    EXPECT_EQ(artOf(file).image, keyImageOf({{red, red, red, blue}}));
}

TEST(Aseprite, FramesLieSideBySideAndACelCanBeLinkedOrRaised)
{
    AsepriteWriter file({2, 1});
    file.frame(100).layer({}).layer({}).cel(0, imageOfColor({1, 1}, red)).cel(1, imageOfColor({2, 1}, blue));
    file.frame(100).link(0, 0, {1, 0});
    file.frame(100).cel(0, imageOfColor({1, 1}, green), {}, 255, 1).link(1, 0);
    EXPECT_EQ(artOf(file).image, keyImageOf({{blue, blue, 0, red, green, blue}}));
    EXPECT_EQ(artOf(file).cell, QSize(2, 1));
}

TEST(Aseprite, AGroupIsBlendedAsOneOnlyIfTheHeaderSaysSo)
{
    for (const auto& [flags, expected] : {std::pair(1, blue), {3, QRgb{0xff7f7fff}}}) {
        AsepriteWriter file({1, 1}, 32, flags);
        file.frame(100).layer({}).layer({.kind = 1, .opacity = 128}).layer({.depth = 1}).layer({.depth = 1});
        file.cel(0, imageOfColor({1, 1}, white)).cel(2, imageOfColor({1, 1}, red)).cel(3, imageOfColor({1, 1}, blue));
        EXPECT_EQ(artOf(file).image.pixel(0, 0), expected);
    }
}

TEST(Aseprite, EachBlendModeGivesItsColour)
{
    // Each is worked out by hand, for 100 under 200.
    const std::map<int, int> greys{{0, 200}, {1, 78},  {2, 222},  {3, 157},  {4, 100},  {5, 200}, {6, 255}, {7, 57},
                                   {8, 188}, {9, 134}, {10, 100}, {11, 144}, {16, 255}, {17, 0},  {18, 128}};
    for (const auto& [mode, grey] : greys)
        EXPECT_EQ(asepriteBlend(qRgb(100, 100, 100), qRgb(200, 200, 200), 255, mode), qRgb(grey, grey, grey)) << mode;
    EXPECT_EQ(asepriteBlend(red, qRgb(9, 9, 9), 255, 13), qRgb(76, 76, 76));
    EXPECT_EQ(asepriteBlend(0, red, 128, 1), qRgba(255, 0, 0, 128));
}

TEST(Aseprite, TheTransparentIndexIsClearExceptOnTheBackground)
{
    for (const auto& [flags, first] : {std::pair(1, QRgb{0}), {9, red}}) {
        AsepriteWriter file({2, 1}, 8);
        file.frame(100).palette({red, green}).layer({.flags = flags}).rawCel(0, {2, 1}, QByteArray("\0\1", 2));
        file.frame(100).palette({red, blue}).link(0, 0);
        EXPECT_EQ(artOf(file).image, keyImageOf({{first, green, first, blue}}));
    }
}

TEST(Aseprite, ATilemapIsDrawnWithItsFlipsAndItsTilesLieBelowTheFrames)
{
    AsepriteWriter file({6, 2});
    file.frame(100).tileset(keyImageOf({{0, 0}, {0, 0}, {red, green}, {blue, white}}), 2).layer({.kind = 2});
    const ArtFile art = artOf(file.tilemap(0, {3, 1}, {0, 0x80000001, 0xa0000001}));
    EXPECT_EQ(art.image, keyImageOf({{0, 0, green, red, blue, red},
                                     {0, 0, white, blue, white, green},
                                     {red, green, 0, 0, 0, 0},
                                     {blue, white, 0, 0, 0, 0}}));
    EXPECT_EQ(art.cell, QSize(2, 2));
    EXPECT_EQ(colorsOf(art, "Ground 1"), QList{red});
}

TEST(Aseprite, TagsRunInTheirDirectionsWithTheirFramesTimes)
{
    const ArtFile art = artOf(asepriteOfColors({1, 1}, {red, green, blue})
                                  .tags({{"on", 1, 2},
                                         {"back", 0, 2, FrameTag::Backwards},
                                         {"swing", 0, 2, FrameTag::ThereAndBack},
                                         {"once", 0, 2, FrameTag::BackAndThere, 2},
                                         {"on", 0, 0}}));
    EXPECT_EQ(colorsOf(art, "ON"), (QList{green, blue}));
    EXPECT_EQ(art.partNamed("on")->frames.at(1).durationMs, 300);
    EXPECT_EQ(colorsOf(art, "back"), (QList{blue, green, red}));
    EXPECT_EQ(colorsOf(art, "swing"), (QList{red, green, blue, green}));
    EXPECT_EQ(colorsOf(art, "once"), (QList{blue, green, red, green, blue}));
    EXPECT_FALSE(art.partNamed("once")->loops);
    EXPECT_EQ(colorsOf(art, "on 2"), QList{red});
    const ArtFile endless =
        artOf(asepriteOfColors({1, 1}, {red, green}).tags({{"on", 0, 1, FrameTag::Forwards, 65535}}));
    EXPECT_TRUE(endless.parts.at(0).loops && endless.parts.at(0).frames.size() == 2);
}

TEST(Aseprite, ASliceIsASpriteWithItsPivotAndIsAnimatedOnlyIfItChanges)
{
    const ArtFile still = artOf(asepriteOfColors({8, 8}, {red, red}).slice("tree", {2, 1, 4, 6}, QPoint(1, 5)));
    EXPECT_TRUE(still.partNamed("tree")->frames == (std::vector<ArtFrame>{{{}, {2, 1, 4, 6}}}));
    EXPECT_EQ(still.partNamed("tree")->pivot, QPoint(1, 5));
    EXPECT_EQ(still.partNamed("hero")->pivot, QPoint(3, 6));
    EXPECT_EQ(colorsOf(artOf(asepriteOfColors({8, 8}, {red, blue}).slice("fire", {2, 1, 4, 6})), "fire"),
              (QList{red, blue}));
}

TEST(Aseprite, ADamagedOrHugeFileIsRefused)
{
    const QByteArray whole = asepriteOfColors({4, 4}, {red, blue}).bytes();
    for (qsizetype size = 0; size < whole.size(); ++size)
        EXPECT_EQ(refusal(readAsepriteArt(whole.first(size), "a.ase")).code, "bad-image") << size;
    EXPECT_EQ(refusal(readAsepriteArt(AsepriteWriter({8192, 8192}).frame(1).frame(1).bytes(), "a.ase")).code, "limit");
    AsepriteWriter linked({1024, 1024});
    linked.frame(1);
    for (int layer = 0; layer < 5; ++layer)
        linked.layer({}).cel(layer, imageOfColor({1024, 1024}, red));
    for (int frame = 1; frame < 60; ++frame)
        linked.frame(1).link(0, 0).link(1, 0).link(2, 0).link(3, 0).link(4, 0);
    EXPECT_THAT(refusal(readAsepriteArt(linked.bytes(), "a.ase")).message, Mentions("visible layers"));
}

class ArtFiles : public testing::Test {
protected:
    /// One cell that shows a sprite of a legend.
    Result<Loaded> openWith(const QString& sheet, const QByteArray& sprite)
    {
        folder.write("map.txt.legend.json", R"({"legend": 1, "tileSize": [4, 4], "sheet": {"image": ")" +
                                                sheet.toUtf8() + R"("}, "sprites": {"A": )" + sprite +
                                                R"(}, "layers": [{"tiles": [{"symbol": "a", "looks": ["A"]}]}]})");
        return readInputs({folder.write("map.txt", QByteArray("a\n"))}, {});
    }

    TempFolder folder;
};

TEST_F(ArtFiles, AnAtlasGivesBackTrimsTurnsAndPivots)
{
    folder.write("Packed.PNG", keyImageOf({{red, green, white}, {0, blue, 0}}));
    const QString path = folder.write("atlas.json", QByteArray("\xef\xbb\xbf") + R"({"frames": {
        "props/z.png": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "trimmed": true, "pivot": {"x": 0.5, "y": 1},
                        "spriteSourceSize": {"x": 1, "y": 1, "w": 1, "h": 1}, "sourceSize": {"w": 2, "h": 2}},
        "a.png": {"frame": {"x": 1, "y": 0, "w": 2, "h": 1}, "rotated": true, "pivot": {"x": 0.5, "y": 0.5}}},
        "animations": {"blink": ["a.png", "a.png"]}, "meta": {"image": "C:\\art\\packed.png"}})");
    const ArtFile art = must(readArt(path));
    EXPECT_EQ(partNames(art), (QStringList{"blink", "props/z", "a"}));
    EXPECT_EQ(art.pictures["props/z.png"], keyImageOf({{0, 0}, {0, red}}));
    EXPECT_EQ(art.pictures["a.png"], keyImageOf({{green, blue}}));
    EXPECT_EQ(art.partNamed("props/z")->pivot, QPoint(1, 2));
    EXPECT_FALSE(art.partNamed("a")->pivot);
    folder.write("Packed.PNG", keyImageOf({{red}}));
    EXPECT_THAT(refusal(readArt(path)).message, Mentions("“a.png” does not lie within"));
}

TEST_F(ArtFiles, TheTagsOfAnAtlasCountItsFramesInTheFilesOrder)
{
    folder.write("hero.png", keyImageOf({{red, green, blue}}));
    const ArtFile art = must(readArt(folder.write("hero.json", QByteArray(R"({"frames": {
        "hero 9.aseprite": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 70},
        "hero 10.aseprite": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}, "duration": 80},
        "hero 11.aseprite": {"frame": {"x": 2, "y": 0, "w": 1, "h": 1}, "duration": 90}},
        "meta": {"frameTags": [{"name": "walk", "from": 0, "to": 1, "direction": "reverse", "repeat": "1"}]}})"))));
    EXPECT_EQ(colorsOf(art, "walk"), (QList{green, red}));
    EXPECT_EQ(art.partNamed("walk")->frames.front().durationMs, 80);
    EXPECT_FALSE(art.partNamed("walk")->loops);
    EXPECT_EQ(partNames(art), (QStringList{"walk", "hero 11"}));
    EXPECT_FALSE(isAtlasFile(folder.write("map.json", QByteArray(R"({"layers": []})"))));
}

TEST_F(ArtFiles, AFolderIsItsImagesInNaturalOrderAndSaysWhichItSkipped)
{
    folder.write("props/rock 10.png", imageOfColor({2, 2}, red));
    folder.write("props/rock 2.PNG", imageOfColor({2, 3}, green));
    folder.write("props/blink.gif", blinkingGif());
    folder.write("props/hero.ase", asepriteOfColors({1, 1}, {red, blue}).tags({{"walk", 1, 1}}).bytes());
    folder.write("props/broken.png", QByteArray("no"));
    folder.write("props/notes.txt", QByteArray("no"));
    const ArtFile art = must(readArt(folder.path("props")));
    EXPECT_EQ(partNames(art), (QStringList{"blink", "hero/walk", "rock 2", "rock 10"}));
    EXPECT_EQ(colorsOf(art, "blink"), (QList{red, blue}));
    EXPECT_EQ(art.partNamed("blink")->frames.back().durationMs, 300);
    EXPECT_EQ(art.skipped.at(0).file, folder.path("props/broken.png"));
}

TEST_F(ArtFiles, ALegendTakesATagAndNamesOneThatIsLacking)
{
    folder.write("hero.aseprite", asepriteOfColors({4, 4}, {red, green, blue}).tags({{"walk", 1, 2}}).bytes());
    const Project project = must(openWith("hero.aseprite", R"({"tag": "Walk"})")).project;
    for (const auto& [time, color] : {std::pair(199, green), {200, blue}, {500, green}})
        EXPECT_EQ(pictureOf(project, time).pixel(0, 0), color);
    EXPECT_THAT(refusal(openWith("hero.aseprite", R"({"tag": "run"})")).message,
                Mentions("“run”, and hero.aseprite has only walk"));
    const Loaded renamed = must(openWith("hero.aseprite", R"({"tag": "run", "rects": [[8, 0, 4, 4]]})"));
    EXPECT_EQ(codesOf(renamed.warnings), QStringList{"sheet-changed"});
    EXPECT_EQ(pictureOf(renamed.project).pixel(0, 0), blue);
    EXPECT_EQ(codesOf(must(openWith("gone.aseprite", R"({"tag": "run"})")).warnings), QStringList{"sheet-missing"});
}

TEST_F(ArtFiles, TheFramesOfAnAnimationAreNumberedAsCells)
{
    for (const QString& sheet :
         {folder.write("a.gif", blinkingGif()), folder.write("a.ase", asepriteOfColors({1, 1}, {red, blue}).bytes())}) {
        folder.write("map.csv", QByteArray("1,0\n0,1\n"));
        EXPECT_EQ(pictureOf(folder.open("map.csv", {.art = {sheet, QSize(1, 1)}})).pixel(0, 0), blue);
    }
}

TEST_F(ArtFiles, ALegendsPictureMayGrowAndGetANamesake)
{
    folder.write("props/tree.png", imageOfColor({32, 48}, green));
    folder.write("props/tree.aseprite", asepriteOfColors({4, 4}, {red}).bytes());
    const Project project =
        must(openWith("props", R"({"tag": "tree", "pictures": ["tree.png"], "rects": [[0, 0, 32, 32]],
                                                     "size": [32, 32], "offset": [-8, -16], "forCell": [16, 16]})"))
            .project;
    EXPECT_EQ(QRect(project.sprites.at(0).offset, *project.sprites.at(0).size), QRect(-8, -32, 32, 48));
}

TEST_F(ArtFiles, EveryExportGivesAGameAPngThatLooksTheSame)
{
    folder.write("hero.aseprite", asepriteOfColors({4, 4}, {red, green}).bytes());
    folder.write("blink.gif", blinkingGif());
    folder.write("props/rock.png", imageOfColor({4, 4}, white));
    for (const auto& [sheet, sprite] : {std::pair("hero.aseprite", R"({"rects": [[4, 0, 4, 4]]})"),
                                        {"blink.gif", R"({"rects": [[1, 0, 1, 1]]})"},
                                        {"props", R"({"pictures": ["rock.png"]})"}}) {
        const Project project = must(openWith(sheet, sprite)).project;
        for (const QString format : {"tmx", "room"}) {
            if (format == "room" && QString(sheet) == "props")
                continue;
            exportMap(project, {format, folder.path("out/map." + format)});
            const Project read = folder.open("out/map." + format, {.format = format});
            EXPECT_EQ(pictureOf(read).pixel(0, 0), pictureOf(project).pixel(0, 0)) << sheet;
            EXPECT_TRUE(read.sheets.at(0).image.endsWith(".png"));
        }
        exportMap(project, {"baked", folder.path("out/baked.json")});
        const QJsonValue baked = QJsonDocument::fromJson(folder.read("out/baked.json"))["sprites"][0];
        EXPECT_EQ(QImage(folder.path("out/" + baked["sheet"].toString()))
                      .pixel(baked["frames"][0][0].toInt(), baked["frames"][0][1].toInt()),
                  pictureOf(project).pixel(0, 0));
    }
}

TEST_F(ArtFiles, AnImageLayerShowsAndExportsTheFirstFrame)
{
    Project project = drawnProject({" "});
    const SheetId sheet =
        project.sheets.add({.image = folder.write("sky.ase", asepriteOfColors({4, 4}, {red, green}).bytes())});
    project.levels.edit(project.startLevel).layers.push_back({.id = LayerId::make(), .content = ImageLayer{sheet}});
    EXPECT_EQ(pictureOf(project).copy(3, 0, 2, 1).convertToFormat(QImage::Format_ARGB32), keyImageOf({{red, 0}}));
    exportMap(project, {"baked", folder.path("baked.json")});
    EXPECT_EQ(
        QImage(folder.path(QJsonDocument::fromJson(folder.read("baked.json"))["imageLayers"][0]["image"].toString()))
            .size(),
        QSize(4, 4));
}

} // namespace

} // namespace tilestride
