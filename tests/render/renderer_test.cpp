#include "core/render/level_picture.h"

#include "core/model/generated_sprites.h"
#include "tests/support/files.h"

#include "core/art/sprite_pixels.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>
#include <QTest>

namespace tilestride {
namespace {

constexpr auto coastLegend = R"({
  "legend": 1, "sheet": {"image": "tiles.png", "cell": [16, 16]},
  "sprites": {"Grass": {"cells": [[0, 0]]}, "Moss": {"cells": [[1, 0]]},
              "Water": {"cells": [[2, 0], [3, 0]], "durationMs": 200},
              "Tree": {"cells": [[1, 0]], "size": [40, 36], "offset": [-10, -20]}},
  "layers": [
    {"tiles": [{"name": "Grass", "number": 0, "looks": [{"oneOf": ["Grass", "Moss"]}]},
               {"name": "Water", "number": 1, "looks": ["Water"]}],
     "transitions": [{"name": "shore", "tiles": ["Water"], "outside": "wrap",
                      "generate": {"from": "Grass", "rim": "tan", "ragged": true}}]},
    {"tiles": [{"name": "Tree", "number": 2, "looks": ["Tree"]}]}]
})";

QImage clearImage(QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    return image;
}

/// A level of 40×24 random cells of grass and water, whose every sheet pixel has a colour of its own.
class Rendering : public testing::Test {
protected:
    Rendering()
    {
        forEachCell(sheet.rect(), [&](Cell at) { sheet.setPixel(at, qRgb(at.x() * 4, at.y() * 16, 99)); });
        folder.write("tiles.png", sheet);
        folder.write("map.csv.legend.json", coastLegend);
        folder.write("map.csv", QByteArray("0,").repeated(40).append('\n').repeated(24));
        project = folder.open("map.csv");
        forEachCell({0, 0, 40, 24}, [&](Cell cell) { paintKey(project, cell, KeyKind::Number, random.bounded(2)); });
    }

    [[nodiscard]] CellContent tree() const
    {
        return CellContent(project.legends[legendsOf(firstLevel(project))[1]].tiles.at(0).id);
    }

    QImage pictureBy(Renderer& renderer, const Projection& projection, qint64 timeMs = 0, QSize size = {640, 384}) const
    {
        QImage image = clearImage(size);
        QPainter painter(&image);
        renderer.show(project, project.startLevel);
        renderer.draw(painter, projection, image.rect(), timeMs);
        painter.end();
        return image;
    }

    QImage whole(double scale = 1, qint64 timeMs = 0)
    {
        return must(renderLevel(project, project.startLevel, images, {}, scale, timeMs));
    }

    TempFolder folder;
    QImage sheet = clearImage({64, 16});
    QRandomGenerator random{7};
    Project project;
    SheetImages images;
};

TEST_F(Rendering, AfterRandomEditsTheCachedPictureEqualsAFreshOne)
{
    for (const auto& [mode, side] :
         {std::pair(RandomMode::Hash, 16.0), {RandomMode::Hash, 11.3}, {RandomMode::Dotnet, 16}}) {
        project.levels.edit(project.startLevel).settings.randomMode = mode;
        const Projection projection{{side, side}, {-3, 5}};
        Renderer cached(images);
        for (int step = 0; step < 40; ++step) {
            // Most edits fall near the level's sides and the blocks' borders, where a stale neighbour would show.
            const Cell cell((16 * random.bounded(3) + random.bounded(38, 42)) % 40,
                            (16 * random.bounded(2) + random.bounded(22, 26)) % 24);
            if (random.bounded(3) == 0)
                editCells(project, 1).set(cell, editCells(project, 1).at(cell) ? CellContent() : tree());
            else
                paintKey(project, cell, KeyKind::Number, random.bounded(-1, 2));
            const qint64 timeMs = step / 8 * 100LL;
            Renderer fresh(images);
            ASSERT_TRUE(pictureBy(cached, projection, timeMs) == pictureBy(fresh, projection, timeMs))
                << "step " << step << " at " << side;
        }
    }
}

TEST_F(Rendering, AResizeNewArtAndAnEditedSheetAllReachTheCache)
{
    const std::vector<std::function<void()>> edits{
        [&] {
            project.levels.edit(project.startLevel).size = {30, 20};
            for (int layer : {0, 1})
                editCells(project, layer) = editCells(project, layer).copied({3, 1, 30, 20});
        },
        [&] {
            keyedTile(project, KeyKind::Number, 0).looks = keyedTile(project, KeyKind::Number, 1).looks;
            refreshGeneratedSprites(project);
        },
        [&] { images.forget(folder.write("tiles.png", flipped(sheet, FlipVertical))); }};
    Renderer cached(images);
    for (const auto& edit : edits) {
        const QImage before = pictureBy(cached, {{16, 16}});
        edit();
        Renderer fresh(images);
        const QImage after = pictureBy(fresh, {{16, 16}});
        EXPECT_FALSE(after == before);
        EXPECT_TRUE(pictureBy(cached, {{16, 16}}) == after);
    }
}

TEST_F(Rendering, ThereAreNoSeamsAtFractionalScales)
{
    for (const double scale : {0.03, 0.37, 0.75, 1.1, 1.5}) {
        const QImage image = whole(scale);
        EXPECT_EQ(image.size(), QSize(qRound(640 * scale), qRound(384 * scale)));
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), areaOf(image.size()));
        EXPECT_TRUE(std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; })) << scale;
    }
}

TEST_F(Rendering, OnlyBlocksInViewArePaintedHoweverLargeTheLevel)
{
    project.levels.edit(project.startLevel).size = {4096, 4096};
    const CellContent water(keyedTile(project, KeyKind::Number, 1).id);
    editCells(project, 1) = Grid({4096, 4096});
    (editCells(project) = Grid({4096, 4096})).fill({1500, 1500, 200, 200}, water);
    Renderer renderer(images);
    const Projection projection{{16, 16}, {-25600, -25600}};
    pictureBy(renderer, projection, 0, {512, 256});
    EXPECT_EQ(renderer.blocksPainted(), 2);
    editCells(project).set({7, 7}, water);
    pictureBy(renderer, projection, 99, {512, 256});
    EXPECT_EQ(renderer.blocksPainted(), 2);
    editCells(project).set({1607, 1607}, {});
    pictureBy(renderer, projection, 99, {512, 256});
    EXPECT_EQ(renderer.blocksPainted(), 3);
}

TEST_F(Rendering, FromFullSizeUpThePixelsAreThoseOfAPlainDrawing)
{
    forEachCell({16, 0, 16, 8},
                [&](Cell at) { sheet.setPixel(at, qRgba(at.x() * 7, 200, at.y() * 30, at.x() % 3 * 255 / 2)); });
    folder.write("tiles.png", sheet);
    project.sprites.edit(onlySprite(project.legends[legendsOf(firstLevel(project))[1]].tiles.at(0))).size =
        QSize(48, 32);
    for (unsigned flips = 0; flips < 24; ++flips)
        editCells(project, 1).set({random.bounded(40), random.bounded(24)}, CellContent(tree().tile(), flips % 8));
    const LookResolver looks({project, project.startLevel});
    QImage plain = clearImage({640, 384});
    QPainter painter(&plain);
    for (int layer = 0; layer < 2; ++layer) {
        forEachCell({0, 0, 40, 24}, [&](Cell cell) {
            const Tile* tile = looks.view().tileAt(layer, cell);
            const unsigned flips = looks.view().cells(layer).at(cell).flips();
            for (const SpriteId id : tile ? looks.spritesAt(layer, cell, *tile).sprites : CellSprites().sprites) {
                const Sprite& sprite = project.sprites[id];
                const QRect area = areaOfSprite(sprite, firstLevel(project).lattice(), flips).translated(cell * 16);
                painter.drawImage(
                    area.topLeft(),
                    flipped(images.frame(project, sprite, sprite.frameAt(150)), flips).scaled(area.size()));
            }
        });
    }
    painter.end();

    for (const double zoom : {1.0, 2.0, 3.0, 6.0, 16.0}) {
        Renderer renderer(images);
        const QRect part(QPoint(37, 21), QSize(600, 360) / zoom);
        const QImage ours =
            pictureBy(renderer, {QSizeF(16, 16) * zoom, -part.topLeft() * zoom}, 150, part.size() * zoom);
        EXPECT_TRUE(ours == plain.copy(part).scaled(ours.size())) << zoom;
    }
}

TEST_F(Rendering, StandInsGiveWayToTheExactPictureThroughZoomsAndEdits)
{
    const CellContent water(keyedTile(project, KeyKind::Number, 1).id);
    project.levels.edit(project.startLevel).size = {700, 500};
    editCells(project, 1) = Grid({700, 500});
    editCells(project) = editCells(project).copied({0, 0, 700, 500});
    const QObject receiver;
    Renderer refining(images);
    int redraws = 0;
    refining.refineInBackground(&receiver, [&] { ++redraws; });
    for (const double cell : {1.0, 2.0, 0.4, 0.8, 6.0, 4.0, 1.0}) {
        const Projection projection{{cell, cell}, {-3, -5}};
        for (int edit = 0; edit < 4; ++edit) {
            editCells(project).fill(
                {random.bounded(600), random.bounded(300), 1 + random.bounded(90), 1 + random.bounded(90)},
                edit % 3 ? water : CellContent());
            pictureBy(refining, projection);
            QCoreApplication::processEvents();
        }
        ASSERT_TRUE(QTest::qWaitFor([&] { return !pictureBy(refining, projection).isNull() && !refining.isRefining(); },
                                    60000));
        Renderer fresh(images);
        EXPECT_TRUE(pictureBy(refining, projection) == pictureBy(fresh, projection)) << cell;
    }
    EXPECT_GT(redraws, 0);
}

TEST_F(Rendering, FramesFollowTheTimeAndTheDiagonalFlipComesFirst)
{
    const TileId water = keyedTile(project, KeyKind::Number, 1).id;
    editCells(project).fill({0, 0, 3, 3}, CellContent(water));
    EXPECT_EQ(whole(1, 99).pixel(16 + 2, 16 + 5), sheet.pixel(32 + 2, 5));
    EXPECT_EQ(whole(1, 100).pixel(16 + 2, 16 + 5), sheet.pixel(48 + 2, 5));
    editCells(project).set({1, 1}, CellContent(water, FlipDiagonal | FlipHorizontal));
    EXPECT_EQ(whole().pixel(16 + 15 - 5, 16 + 2), sheet.pixel(32 + 2, 5));
}

TEST_F(Rendering, AMissingSheetDrawsSwatches)
{
    QFile::remove(folder.path("tiles.png"));
    paintKey(project, {0, 0}, KeyKind::Number, 1);
    keyedTile(project, KeyKind::Number, 1).keys[KeyKind::Color] = 0xff123456;
    EXPECT_EQ(whole().pixel(8, 8), 0xff123456);
}

TEST_F(Rendering, AGameThatDrawsTheBakedLevelGetsTheSamePictureWithOrWithoutAnAtlas)
{
    for (const std::optional<AtlasOptions>& atlas :
         {std::optional<AtlasOptions>(), {AtlasOptions()}, {AtlasOptions{2, 1}}}) {
        exportMap(project, {"baked", folder.path("out/level.json"), false, atlas});
        const QJsonDocument baked = QJsonDocument::fromJson(folder.read("out/level.json"));
        QHash<QString, QImage> sheets;
        QImage picture = clearImage({640, 384});
        QPainter painter(&picture);
        for (const QJsonValue plane : baked["planes"].toArray()) {
            const QJsonArray cells = plane["cells"].toArray();
            for (int at = 0; at < cells.size(); ++at) {
                if (cells[at].toInt() < 0)
                    continue;
                const QJsonValue sprite = baked["sprites"][cells[at].toInt()];
                const QJsonValue frame = sprite["frames"][0];
                QImage& source = sheets[sprite["sheet"].toString()];
                if (source.isNull())
                    source.load(folder.path("out/" + sprite["sheet"].toString()));
                painter.drawImage(QPoint(at % 40, at / 40) * 16, source,
                                  {frame[0].toInt(), frame[1].toInt(), frame[2].toInt(), frame[3].toInt()});
            }
        }
        painter.end();
        EXPECT_TRUE(picture == whole());
        EXPECT_THAT(sheets.keys(),
                    testing::UnorderedElementsAreArray(atlas ? QStringList{"level.atlas.png"}
                                                             : QStringList{"../tiles.png", "level.generated.png"}));
    }
}

} // namespace
} // namespace tilestride
