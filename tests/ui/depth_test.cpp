#include "core/edits/art_edits.h"
#include "core/runtime/sights.h"
#include "tests/support/art_files.h"
#include "widgets/playtest/game_painter.h"

#include <QJsonDocument>
#include <rapidcheck/gtest.h>

namespace tilestride {
namespace {

/// A sorted layer, on which `a` is a tree of 2×3 cells, `b` a carpet, and `c` a ghost on one.
struct Wood {
    static constexpr QRgb crown = 0xff008000;
    static constexpr QRgb carpet = 0xffc00000;
    static constexpr QRgb figure = 0xff0000ff;

    explicit Wood(const QStringList& rows) : project(drawnProject(rows))
    {
        sheet = project.sheets.add(
            {.image = folder.write("sheet.png", keyImageOf({{crown, carpet, figure, 0x80ff00ff, 0xffffff00}}))});
        keyedTile(project, KeyKind::Symbol, 'a').looks = Looks{lookOf(spriteOf(0, QSize{32, 48}))};
        keyedTile(project, KeyKind::Symbol, 'b').looks = Looks{lookOf(spriteOf(1))};
        keyedTile(project, KeyKind::Symbol, 'c').looks = Looks{lookOf(spriteOf(1)), lookOf(spriteOf(3, QSize{24, 40}))};
        keyedTile(project, KeyKind::Symbol, 'N').looks = Looks{lookOf(spriteOf(4, QSize{16, 24}))};
        project.hero.front() = spriteOf(2, QSize{16, 24});
        level().layers.front().byDepth = true;
        level().settings.viewport = level().sizeInPixels();
    }

    Level& level() { return project.levels.edit(project.startLevel); }

    SpriteId spriteOf(int pixel, std::optional<QSize> size = std::nullopt)
    {
        Sprite sprite{.frames = {{sheet, {pixel, 0, 1, 1}}}, .size = size};
        if (size) {
            sprite.forCell = {16, 16};
            setPivot(sprite, {size->width() / 2, size->height()});
        }
        return project.sprites.add(sprite);
    }

    QImage played(Cell hero, bool withMobs = true)
    {
        QImage image(level().settings.viewport, QImage::Format_RGB32);
        QPainter painter(&image);
        SheetImages images;
        GamePainter(images).paint(painter, image.rect(), {project, project.startLevel, hero, withMobs}, {}, {});
        painter.end();
        return image;
    }

    /// As the manual tells a game to draw it.
    QImage baked()
    {
        exportMap(project, {"baked", folder.path("baked.json")});
        const QJsonDocument json = QJsonDocument::fromJson(folder.read("baked.json"));
        QImage image = imageOfColor(level().sizeInPixels(), 0).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&image);
        const auto draw = [&](const QJsonValue& sprite, const QRect& box) {
            painter.fillRect(
                box, QImage(folder.path(sprite["sheet"].toString())).pixelColor(sprite["frames"][0][0].toInt(), 0));
        };
        const auto drawCell = [&](int plane, int cell) {
            const QJsonValue sprite = json["sprites"][json["planes"][plane]["cells"][cell].toInt()];
            const QPoint corner = QPoint(cell % level().size.width(), cell / level().size.width()) * 32;
            if (sprite.isObject())
                draw(sprite, {corner + QPoint(sprite["offset"][0].toInt(), sprite["offset"][1].toInt()),
                              QSize(sprite["size"][0].toInt(32), sprite["size"][1].toInt(32))});
        };
        QSet<std::pair<int, int>> listed;
        for (const QJsonValue item : json["depth"].toArray())
            listed.insert({item["plane"].toInt(-1), item["cell"].toInt()});
        for (int plane = 0; plane < json["planes"].toArray().size(); ++plane)
            for (int cell = 0; cell < areaOf(level().size); ++cell)
                if (!listed.contains({plane, cell}))
                    drawCell(plane, cell);
        for (const QJsonValue item : json["depth"].toArray()) {
            const QJsonValue object =
                json["objectLayers"][item["objectLayer"].toInt(-1)]["objects"][item["object"].toInt()];
            if (object.isObject())
                draw(json["sprites"][object["sprite"].toInt()],
                     {object["position"][0].toInt(), object["position"][1].toInt(), object["size"][0].toInt(),
                      object["size"][1].toInt()});
            else
                drawCell(item["plane"].toInt(), item["cell"].toInt());
        }
        painter.end();
        return image;
    }

    TempFolder folder;
    Project project;
    SheetId sheet;
};

/// Translucent pixels may be rounded differently.
bool looksAlike(const QImage& first, const QImage& second)
{
    bool isAlike = first.size() == second.size();
    forEachCell(first.rect() & second.rect(), [&](QPoint at) {
        for (const int shift : {0, 8, 16})
            isAlike =
                isAlike && std::abs(int(first.pixel(at) >> shift & 255) - int(second.pixel(at) >> shift & 255)) <= 4;
    });
    return isAlike;
}

TEST(Depth, TheHeroWalksBehindACrownInFrontOfATrunkAndOverACarpet)
{
    Wood wood({"   ", "   ", " a ", " b "});
    EXPECT_EQ(wood.played({1, 1}).pixel(48, 48), Wood::crown);
    EXPECT_EQ(wood.played({1, 3}).pixel(48, 90), Wood::figure);
    EXPECT_EQ(wood.played({1, 3}).pixel(48, 120), Wood::figure);
    wood.level().layers.front().byDepth = false;
    EXPECT_EQ(wood.played({1, 1}).pixel(48, 48), Wood::figure);
}

TEST(Depth, TheGroundOfATileLiesUnderTheTreeBesideIt)
{
    EXPECT_EQ(qRed(pictureOf(Wood({"  ", "ac"}).project).pixel(44, 50)), 128);
}

TEST(Depth, LayersAboveTheSortedOneAreSortedWithItUnlessTheyAreAboveTheHero)
{
    Wood wood({"   ", "   ", " a "});
    wood.level().layers.push_back(makeTileLayer("mobs", firstLegend(wood.project).id, {3, 3}));
    editCells(wood.project, 1).set({1, 1}, CellContent(tileOfSymbol(firstLegend(wood.project), 'N')));
    EXPECT_EQ(pictureOf(wood.project).pixel(48, 48), Wood::crown);
    wood.level().layers.front().opacity = 0.5;
    EXPECT_NEAR(qRed(pictureOf(wood.project).pixel(48, 48)), 127, 1);
    wood.level().layers.back().aboveHero = true;
    EXPECT_EQ(pictureOf(wood.project).pixel(48, 48), 0xffffff00);
}

RC_GTEST_PROP(Depth, TheCanvasPlayAndBakedJsonAgree, (quint32 seed))
{
    Wood wood(randomRows(seed, {10, 9}, "    abcN"));
    wood.level().settings.movement = Movement::Fly;
    wood.level().layers.push_back(makeTileLayer("upper", firstLegend(wood.project).id, {10, 9}));
    QRandomGenerator random(seed);
    ObjectLayer things;
    for (int each = 0; each < 6; ++each) {
        editCells(wood.project, 1)
            .set({random.bounded(10), random.bounded(9)},
                 CellContent(tileOfSymbol(firstLegend(wood.project), "abc"[each % 3])));
        things.objects.add({.shape = ObjectShape::Sprite,
                            .position = QPoint{random.bounded(300), random.bounded(260)},
                            .size = {20, 50},
                            .sprite = wood.spriteOf(each % 5)});
    }
    wood.level().layers.push_back({.id = LayerId::make(), .content = things});
    const QImage canvas = pictureOf(wood.project);
    RC_ASSERT(looksAlike(wood.baked(), canvas));
    RC_ASSERT(looksAlike(wood.played({0, 0}, false), canvas));
}

TEST(Depth, ATintedLayerLooksTheSameSortedOrNot)
{
    Wood wood({"a  "});
    ObjectLayer things;
    things.objects.add(
        {.shape = ObjectShape::Sprite, .position = {70, 4}, .size = {20, 20}, .sprite = wood.spriteOf(4)});
    wood.level().layers.push_back({.id = LayerId::make(), .content = things});
    for (Layer& layer : wood.level().layers)
        layer.tint = 0xff804020;
    const QImage sorted = pictureOf(wood.project);
    wood.level().layers.front().byDepth = false;
    EXPECT_EQ(sorted, pictureOf(wood.project));
}

TEST(Depth, AMobIsWhereItsTileIsOnTheCanvas)
{
    Wood wood({" N  ", " a N", " N  ", "    ", "    "});
    EXPECT_TRUE(looksAlike(wood.played({3, 4}).copy(0, 0, 128, 96), pictureOf(wood.project).copy(0, 0, 128, 96)));
}

TEST(Depth, TheSamplesHeroWalksBehindItsTrees)
{
    const Project world = must(readProject(sampleMap("world.tilestride"))).project;
    const LevelView town(world, world.startLevel);
    int checked = 0;
    for (int layer = 0; layer < town.layerCount(); ++layer) {
        for (const Cell tree : town.cellsWhere(layer, town.level().bounds(),
                                               [](const Tile& tile) { return tile.name == "Apple tree"; })) {
            if (town.isSolid(tree - Cell(0, 1)) || checked++ > 0)
                continue;
            const tilestride::Run run(world, world.startLevel, tree - Cell(0, 1), false);
            QImage image(town.level().settings.viewport, QImage::Format_RGB32);
            QPainter painter(&image);
            SheetImages images;
            GamePainter(images).paint(painter, image.rect(), run, {}, {});
            const QRect chest(town.level().lattice().boxOf(tree).center() - QPoint(4, 30), QSize(8, 8));
            EXPECT_TRUE(looksAlike(image.copy(chest.translated(-toQt(cameraOf(run.game().world(), run.state())))),
                                   pictureOf(world).copy(chest)));
        }
    }
    EXPECT_GT(checked, 0);
}

} // namespace

} // namespace tilestride
