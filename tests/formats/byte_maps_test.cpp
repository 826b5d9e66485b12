#include "core/images/png_samples.h"
#include "tests/formats/edited_file.h"
#include "tests/formats/tiled_maps.h"

namespace tilestride {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(BinaryMaps, AHeaderAndATrailerStayAndTheReadingIsRemembered)
{
    const TempFolder folder;
    const QByteArray bytes("HD\0\1\2\3\4\5!", 9);
    EXPECT_THAT(refusal(readInputs({folder.write("a.bin", bytes)})).message, Mentions("--width"));
    EXPECT_THAT(refusal(readInputs({folder.write("a.lvl", bytes)})).message, Mentions("--from binary"));
    EXPECT_THAT(refusal(readInputs({folder.path("a.bin")}, {.choice = {.width = 3, .offset = 50}})).message,
                Mentions("--offset"));
    EditedFile file(folder, "a.lvl", {.format = "binary", .choice = {.width = 3, .height = 2, .offset = 2}});
    EXPECT_EQ(file.paint({1, 0}, {2, 1}).erase({0, 1}).save(), QByteArray("HD\0\5\2\0\4\5!", 9));
    EXPECT_THAT(file.losses, IsEmpty());
    EXPECT_EQ(file.reframe({0, 0, 2, 2}).save(), QByteArray("HD\0\5\0\4!", 7));
    EXPECT_THAT(codesOf(file.losses), ElementsAre("header-kept"));
    EXPECT_EQ(EditedFile(folder, "a.lvl").outline(), "a 2×2×1");
}

QByteArray cartridgeWith(const QByteArray& mapRows)
{
    return "pico-8 cartridge // http://www.pico-8.com\nversion 41\n__lua__\nm={{1,2,3},{4,5,6}}\n__gfx__\n" +
           QByteArray("000000008c").leftJustified(128, '0') + "\n__map__\n" + mapRows + "__sfx__\n0001\n";
}

TEST(Cartridges, TheMapIsDrawnWithItsOwnSpritesAndGrowsItsSection)
{
    const TempFolder folder;
    const QByteArray first = QByteArray("0001").leftJustified(256, '0') + '\n';
    EditedFile file(folder, "a.p8", cartridgeWith(first));
    EXPECT_EQ(file.outline(), "a 128×32×1");
    EXPECT_EQ(pictureOfLevel(file.saved).pixel(8, 0), 0xffff004d);
    EXPECT_EQ(pictureOfLevel(file.saved).pixel(9, 0), 0xff29adff);
    EXPECT_EQ(file.paint({1, 2}, {1, 0}).save(), cartridgeWith(first + QByteArray(256, '0') + '\n' + first));
    EXPECT_THAT(file.losses, IsEmpty());
    EXPECT_THAT(folder.names(), ElementsAre("a.p8"));
    EXPECT_THAT(file.reframe({0, 0, 4, 4}).refusedSave().message, Mentions("128×32"));
    EXPECT_EQ(refusal(readInputs({folder.write("b.p8", cartridgeWith("01\n"))})).line, 8);
}

TEST(Cartridges, TheLowerHalfIsInTheSheetWithItsDigitsSwapped)
{
    const TempFolder folder;
    EditedFile file(folder, "a.p8", cartridgeWith(QByteArray("0001").leftJustified(256, '0') + '\n'),
                    {.choice = {{"whole"}}});
    EXPECT_EQ(file.paint({0, 32}, {1, 0}).save().split('\n').at(5 + 64).left(4), "1000");
    EXPECT_EQ(keyRowsOf(folder.open("a.p8"), KeyKind::Number).at(32).at(0), 1);
}

TEST(CsvFiles, EachLayerHasItsOwnAndOnlyAPaintedOneIsWritten)
{
    const TempFolder folder;
    const Project saved = must(readInputs({folder.write("ground.csv", QByteArray("1,2\n3,4\n")),
                                           folder.write("things.csv", QByteArray("-1; 5\r\n-1; -1"))}))
                              .project;
    Project project = saved;
    EXPECT_EQ(firstLevel(project).layers.at(1).name, "things");
    editCells(project, 1).set({0, 1}, editCells(project, 1).at({1, 0}));
    EXPECT_THAT(saveMapInPlace(project, saved).paths(), ElementsAre(folder.path("things.csv")));
    EXPECT_EQ(folder.read("things.csv"), "-1; 5\r\n5; -1");
}

TEST(CsvFiles, TiledsFlipBitsAreFlipsAndOtherLargeNumbersAreNot)
{
    const TempFolder folder;
    EditedFile file(folder, "a.csv", "1,-2147483647\n-2,1610612737\n");
    EXPECT_EQ(file.cells().at({1, 0}), CellContent(file.cells().at({0, 0}).tile(), FlipHorizontal));
    EXPECT_EQ(file.cells().at({1, 1}).flips(), FlipVertical | FlipDiagonal);
    EXPECT_EQ(file.cells().at({0, 1}).flips(), 0);
    EXPECT_EQ(file.paint({0, 0}, {1, 0}).save(), "-2147483647,-2147483647\n-2,1610612737\n");
    EXPECT_THAT(file.losses, IsEmpty());
}

TEST(CsvFiles, TheFirstMinusOneIsAnnounced)
{
    const TempFolder folder;
    EditedFile file(folder, "a.csv", "1,2\n3,4\n");
    file.erase({0, 0}).save();
    EXPECT_THAT(codesOf(file.losses), ElementsAre("empty-written"));
    EditedFile again(folder, "a.csv");
    again.erase({1, 1}).save();
    EXPECT_THAT(again.losses, IsEmpty());
}

PngSamples samplesOf(const QByteArray& png)
{
    return readPngSamples(png).value_or(PngSamples());
}

TEST(KeyImages, APaletteKeepsItsOrderAndGrowsUntilAColourDoesNotFit)
{
    const TempFolder folder;
    const QList<QRgb> palette{0xff090909, 0xffc80000, 0xff090909};
    EditedFile file(folder, "a.png",
                    pngOf({{4, 1}, PngSamples::Indexed, 2, true, palette, {}, QByteArray("\2\1\0\1", 4)}));
    paintKey(file.state.project, {1, 0}, KeyKind::Color, 0xff0000ff);
    PngSamples saved = samplesOf(file.save());
    EXPECT_THAT(file.losses, IsEmpty());
    EXPECT_EQ(std::tuple(saved.depth, saved.isInterlaced, saved.palette, saved.pixels),
              std::tuple(2, true, palette + QList<QRgb>{0xff0000ff}, QByteArray("\2\3\0\1", 4)));
    saved = samplesOf(file.erase({3, 0}).save());
    EXPECT_THAT(file.losses.at(0).message, Mentions("a transparent pixel does not fit"));
    EXPECT_EQ(std::tuple(saved.depth, saved.palette.value(4, 1), saved.pixels),
              std::tuple(4, 0U, QByteArray("\2\3\0\4", 4)));
}

TEST(KeyImages, GreysBecomeRgbaOnlyForAColourAndSaySo)
{
    const TempFolder folder;
    EditedFile file(folder, "a.png", pngOf({{2, 1}, PngSamples::Grey, 16, false, {}, {}, "\x12\x34\x56\x78"}));
    paintKey(file.state.project, {1, 0}, KeyKind::Color, 0xffababab);
    EXPECT_EQ(samplesOf(file.save()).pixels, "\x12\x34\xab\xab");
    paintKey(file.state.project, {1, 0}, KeyKind::Color, 0xffff0101);
    EXPECT_EQ(samplesOf(file.save()).pixels, "\x12\x34\x12\x34\x12\x34\xff\xff\xff\xff\1\1\1\1\xff\xff");
    EXPECT_THAT(codesOf(file.losses), ElementsAre("image-widened"));
}

TEST(KeyImages, OtherChunksAndTheColourUnderAlphaZeroStayThroughAResize)
{
    const TempFolder folder;
    QImage image = keyImageOf({{0xff010203, 0xff040506, 0xff010203}});
    image.setPixel(2, 0, 0x00123456);
    image.setText("Author", "The team");
    EditedFile file(folder, QFileInfo(folder.write("a.png", image)).fileName());
    must(reframeLevel(file.state, {1, 0, 2, 1}));
    const QImage saved = QImage::fromData(file.save());
    EXPECT_EQ(saved.pixel(1, 0), 0x00123456);
    EXPECT_EQ(saved.text("Author"), "The team");
}

} // namespace
} // namespace tilestride
