#include "widgets/playtest/game_painter.h"

#include "core/render/level_picture.h"
#include "tests/support/maps.h"

namespace tilestride {
namespace {

/// A strip of 40 cells in a viewport of 5. The tile "a" is red and "b" is blue, and nothing else is drawn.
class GamePictures : public testing::Test {
protected:
    GamePictures()
    {
        level().settings.viewport = {160, 32};
        sheet = project.sheets.add({.image = folder.write("sheet.png", keyImageOf({{red, blue, green, white}}))});
        keyedTile(project, KeyKind::Symbol, 'a').looks = Looks{lookOf(spriteOf(0))};
        keyedTile(project, KeyKind::Symbol, 'b').looks = Looks{lookOf(spriteOf(1))};
    }

    Level& level() { return project.levels.edit(project.startLevel); }

    SpriteId spriteOf(int pixel) { return project.sprites.add({.frames = {{sheet, {pixel, 0, 1, 1}}}}); }

    /// The colour in the middle of each of the viewport's cells.
    std::vector<QRgb> seen(const tilestride::Run& run)
    {
        QImage image(level().settings.viewport, QImage::Format_RGB32);
        QPainter painter(&image);
        GamePainter(images).paint(painter, image.rect(), run, {}, {});
        painter.end();
        std::vector<QRgb> colors;
        for (int x = 16; x < image.width(); x += 32)
            colors.push_back(image.pixel(x, 16));
        return colors;
    }

    std::vector<QRgb> seenFrom(int x) { return seen({project, project.startLevel, Cell(x, 0), false}); }

    static constexpr QRgb red = 0xffff0000;
    static constexpr QRgb blue = 0xff0000ff;
    static constexpr QRgb green = 0xff00ff00;
    static constexpr QRgb white = 0xffffffff;
    static constexpr QRgb black = 0xff000000;

    TempFolder folder;
    Project project = drawnProject({QString(40, u' ')});
    SheetId sheet;
    SheetImages images;
};

TEST_F(GamePictures, TheHeroIsDrawnInHisPoseOnHisCellAndUnderWhatIsAboveHim)
{
    project.hero[static_cast<int>(Pose::Idle)] = spriteOf(2);
    project.hero[static_cast<int>(Pose::Left)] = spriteOf(3);
    paintKey(project, {1, 0}, KeyKind::Symbol, 'a');
    EXPECT_EQ(seenFrom(1), (std::vector{black, green, black, black, black}));
    tilestride::Run run(project, project.startLevel, Cell(1, 0), false);
    for (int tick = 0; tick < 60; ++tick)
        run.play(ButtonLeft);
    EXPECT_EQ(seen(run), (std::vector{white, red, black, black, black}));
    level().layers.front().aboveHero = true;
    EXPECT_EQ(seenFrom(1), (std::vector{black, red, black, black, black}));
}

TEST_F(GamePictures, ALayerWithParallaxMovesAtItsShareOfTheCamera)
{
    project.hero.front() = spriteOf(2);
    paintKey(project, {10, 0}, KeyKind::Symbol, 'a');
    paintKey(project, {24, 0}, KeyKind::Symbol, 'b');
    EXPECT_EQ(seenFrom(22), (std::vector{black, black, green, black, blue}));
    level().layers.front().parallax = {0.5, 1};
    EXPECT_EQ(seenFrom(22), (std::vector{red, black, green, black, black}));
}

TEST_F(GamePictures, ATintMultipliesInPlayAndInPictures)
{
    keyedTile(project, KeyKind::Symbol, 'c').looks = Looks{lookOf(spriteOf(3))};
    paintKey(project, {3, 0}, KeyKind::Symbol, 'a');
    paintKey(project, {4, 0}, KeyKind::Symbol, 'c');
    level().layers.front().tint = qRgb(0x80, 0xff, 0x20);
    EXPECT_EQ(seenFrom(0).at(3), qRgb(0x80, 0, 0));
    EXPECT_EQ(seenFrom(0).at(4), qRgb(0x80, 0xff, 0x20));
    level().layers = {{.id = LayerId::make(), .content = GroupLayer{level().layers}, .tint = qRgb(0xff, 0, 0xff)}};
    EXPECT_EQ(must(renderLevel(project, project.startLevel, images)).pixel(4 * 32, 0), qRgb(0x80, 0, 0x20));
}

} // namespace
} // namespace tilestride
