#include "core/render/level_picture.h"
#include "tests/support/maps.h"

#include <QRandomGenerator>

namespace tilestride {
namespace {

class Crowds : public testing::TestWithParam<CellShape> {
protected:
    Crowds()
    {
        const SheetId sheet = project.sheets.add({.image = folder.write("sheet.png", patternedSheet({2, 1}))});
        sprite = project.sprites.add({.frames = {{sheet, {0, 0, 16, 16}}}});
        Level& level = project.levels.edit(project.startLevel);
        level.settings.tileSize = {16, 16};
        level.settings.tiling.shape = GetParam();
        level.layers.push_back({.id = LayerId::make(), .name = "things", .offset = {5, -3}, .solid = true});
        level.layers.back().content = ObjectLayer();
        for (int count = 0; count < 40; ++count)
            objects().add(randomObject());
    }

    Table<MapObject>& objects() { return project.levels.edit(project.startLevel).layers.back().objects()->objects; }

    MapObject randomObject()
    {
        const std::array shapes{ObjectShape::Sprite, ObjectShape::Sprite, ObjectShape::Ellipse, ObjectShape::Polyline,
                                ObjectShape::Point};
        MapObject object{.shape = shapes.at(random.bounded(5)),
                         .position = {random.bounded(600.0), random.bounded(300.0)}};
        if (object.shape == ObjectShape::Polyline)
            object.points = QPolygonF({QPointF(), QPointF(random.bounded(-90, 90), random.bounded(-90, 90))});
        else if (object.shape != ObjectShape::Point)
            object.size = QSizeF(16, 16) * random.bounded(1, 4);
        if (object.shape == ObjectShape::Sprite) {
            object.position = object.position.toPoint();
            object.sprite = sprite;
        }
        object.rotation = random.bounded(4) * (object.sprite ? 90 : 37);
        return object;
    }

    TempFolder folder;
    QRandomGenerator random{3};
    Project project = drawnProject(QStringList(20, QString(40, u'.')));
    SpriteId sprite;
};

TEST_P(Crowds, TheFinderAndTheIndexAgreeWithALookAtEveryObject)
{
    const LevelView indexed(project, project.startLevel);
    const ObjectFinder finder(indexed.allLayers());
    int solid = 0;
    forEachCell(indexed.level().bounds(), [&](Cell cell) {
        const bool isCovered =
            std::ranges::any_of(indexed.objectMarks(), [&](const ObjectMark& mark) { return mark.covers(cell); });
        LevelView found(project, project.startLevel);
        found.useFinder(finder);
        EXPECT_EQ(indexed.isSolid(cell), isCovered) << toText(cell).toStdString();
        EXPECT_EQ(found.isSolid(cell), isCovered) << toText(cell).toStdString();
        solid += isCovered ? 1 : 0;
    });
    EXPECT_GT(solid, 20);
}

TEST_P(Crowds, AfterObjectsChangeTheCachedPictureEqualsAFreshOne)
{
    SheetImages images;
    const auto pictureBy = [&](Renderer& renderer) {
        QImage image(640, 320, QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        QPainter painter(&image);
        renderer.show(project, project.startLevel);
        renderer.draw(painter, Projection::of(firstLevel(project).lattice(), 1), image.rect(), 0);
        painter.end();
        return image;
    };
    Renderer cached(images);
    qint64 paintedAfresh = 0;
    for (int step = 0; step < 60; ++step) {
        const ObjectId some = objects().at(random.bounded(objects().size())).id;
        if (step % 6 == 0) {
            objects().remove(some);
        } else if (step % 6 == 1) {
            objects().add(randomObject());
        } else {
            MapObject& object = objects().edit(some) = randomObject();
            object.id = some;
        }
        Renderer fresh(images);
        ASSERT_TRUE(pictureBy(cached) == pictureBy(fresh)) << step;
        paintedAfresh += fresh.blocksPainted();
    }
    EXPECT_LT(cached.blocksPainted(), paintedAfresh * 3 / 4);
}

TEST_P(Crowds, APictureInBandsIsTheWholePicture)
{
    SheetImages images;
    for (const double scale : {1.0, 2.7}) {
        const QImage whole = must(renderLevel(project, project.startLevel, images, {}, scale));
        const QImage read = QImage::fromData(must(renderLevelAsPng(project, project.startLevel, images, {}, scale)));
        EXPECT_TRUE(read == whole.convertToFormat(QImage::Format_RGBA8888).convertToFormat(read.format())) << scale;
    }
}

INSTANTIATE_TEST_SUITE_P(Shapes, Crowds, testing::Values(CellShape::Square, CellShape::Isometric));

} // namespace
} // namespace tilestride
