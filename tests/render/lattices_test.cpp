#include "core/art/sprite_pixels.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/model/generated_sprites.h"
#include "core/render/level_picture.h"
#include "tests/support/files.h"
#include "tests/support/maps.h"
#include "tests/support/printers.h"
#include "tests/support/tilings.h"

#include <QRandomGenerator>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace tilestride {
namespace {

constexpr auto slantedLegend = R"({
  "legend": 1, "sheet": {"image": "tiles.png", "cell": [16, 16]}, "tileSize": [24, 16],
  "sprites": {"Grass": {"cells": [0]}, "Moss": {"cells": [1]}, "Water": {"cells": [2], "size": [24, 16]},
              "Tree": {"cells": [3], "size": [32, 48], "offset": [-5, -31]}},
  "layers": [
    {"tiles": [{"name": "Grass", "number": 0, "looks": [{"oneOf": ["Grass", "Moss"]}]},
               {"name": "Water", "number": 1, "looks": ["Water"]}],
     "transitions": [{"name": "shore", "tiles": ["Water"], "outside": "other", "generate": {"from": "Grass"}}]},
    {"offset": [3, -7], "tiles": [{"name": "Tree", "number": 2, "looks": ["Tree"]}]}]
})";

class OnEachLattice : public testing::TestWithParam<Tiling> {
protected:
    OnEachLattice()
    {
        folder.write("tiles.png", patternedSheet({4, 1}));
        folder.write("map.csv.legend.json", slantedLegend);
        folder.write("map.csv", QByteArray("0,").repeated(26).append('\n').repeated(24));
        Tiling tiling = GetParam();
        tiling.side /= 2;
        state = Document(shaped(folder.open("map.csv"), tiling)).state();
        refreshGeneratedSprites(state.project);
        for (int count = 0; count < 250; ++count)
            paintAtRandom();
    }

    [[nodiscard]] const Level& level() const { return firstLevel(state.project); }

    void paintAtRandom()
    {
        const Cell cell(random.bounded(level().size.width()), random.bounded(level().size.height()));
        const TileId tree = state.project.legends[legendsOf(level())[1]].tiles.at(0).id;
        const unsigned turns = GetParam().isHexagonal() ? random.bounded(3U) * Turn60 : 0;
        if (random.bounded(4) == 0)
            editCells(state.project, 1).set(cell, CellContent(tree, random.bounded(8U) | turns));
        else
            paintKey(state.project, cell, KeyKind::Number, random.bounded(-1, 2));
    }

    QImage pictureBy(Renderer& renderer, double scale = 1, QPoint origin = {}) const
    {
        QImage image(level().sizeInPixels() * scale + QSize(origin.x(), origin.y()) * 2,
                     QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        QPainter painter(&image);
        renderer.show(state.project, state.level);
        renderer.draw(painter, Projection::of(level().lattice(), scale, origin), image.rect(), 0);
        painter.end();
        return image;
    }

    /// Every cell in turn, from the top down.
    QImage plainPicture()
    {
        QImage image(level().sizeInPixels(), QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        QPainter painter(&image);
        const LookResolver whole({state.project, state.level});
        for (int position = 0; position < 2; ++position) {
            const LookResolver* own = whole.withOwnCells(position);
            const LookResolver& looks = own ? *own : whole;
            const int layer = own ? 0 : position;
            const Lattice lattice = looks.view().level().lattice();
            std::vector<Cell> cells;
            forEachCell(lattice.bounds(), [&](Cell cell) { cells.push_back(cell); });
            std::ranges::sort(cells, readsBefore, [&](Cell cell) { return lattice.boxOf(cell).topLeft(); });
            for (const Cell cell : cells) {
                const Tile* tile = looks.view().tileAt(layer, cell);
                const unsigned flips = looks.view().cells(layer).at(cell).flips();
                for (const SpriteId id : tile ? looks.spritesAt(layer, cell, *tile).sprites : CellSprites().sprites) {
                    const Sprite& sprite = state.project.sprites[id];
                    const QRect area = areaOfSprite(sprite, lattice, flips);
                    painter.drawImage(
                        lattice.boxOf(cell).topLeft() + area.topLeft() + looks.view().layers()[layer].offset,
                        resized(posed(images.frame(state.project, sprite, 0), sprite, lattice, flips), area.size()));
                }
            }
        }
        painter.end();
        return image;
    }

    TempFolder folder;
    QRandomGenerator random{3};
    EditState state;
    SheetImages images;
};

TEST_P(OnEachLattice, CachedDrawingEqualsPlainDrawingThroughEditsAndResizes)
{
    Renderer cached(images);
    for (int step = 0; step < 24; ++step) {
        if (step % 3 == 2)
            must(reframeLevel(state, level().bounds() + QMargins(random.bounded(-2, 4), random.bounded(-2, 4),
                                                                 random.bounded(-2, 3), random.bounded(-2, 3))));
        paintAtRandom();
        ASSERT_TRUE(pictureBy(cached) == plainPicture()) << step;
    }
}

TEST_P(OnEachLattice, AtAnyZoomTheCachedPictureEqualsAFreshOne)
{
    for (const double scale : {0.04, 0.1, 0.37, 2.0}) {
        Renderer cached(images);
        for (int step = 0; step < 12; ++step) {
            paintAtRandom();
            Renderer fresh(images);
            ASSERT_TRUE(pictureBy(cached, scale, {30, 70}) == pictureBy(fresh, scale, {30, 70}))
                << step << " at " << scale;
        }
    }
}

TEST_P(OnEachLattice, SwatchesLeaveNoSeamsAndEachShowsAtItsCentre)
{
    state = Document(shaped(drawnProject(randomRows(1, {14, 14}, "ab")), GetParam())).state();
    for (const double scale : {0.07, 0.2, 0.37, 0.75, 1.0, 1.5}) {
        Renderer renderer(images);
        const QImage picture = pictureBy(renderer, scale);
        const Projection projection = Projection::of(level().lattice(), scale);
        const LevelView view(state.project, state.level);
        forEachCell(picture.rect(), [&](QPoint pixel) {
            const Cell cell = projection.cellAt(pixel);
            if (!level().bounds().adjusted(2, 2, -2, -2).contains(cell))
                return;
            ASSERT_EQ(qAlpha(picture.pixel(pixel)), 255) << scale;
            if (scale > 0.3 && pixel == projection.pixelsOf(rectOf(cell)).center()) {
                ASSERT_EQ(picture.pixel(pixel), swatchColor(view.tileAt(0, cell)->keys)) << scale;
            }
        });
    }
}

TEST_P(OnEachLattice, AGeneratedShoreLiesAlongEachSideThatMeetsOtherGround)
{
    editLevel(state).settings.tileSize = {64, 64};
    editLevel(state).settings.tiling.side *= 4;
    editCells(state.project, 1) = Grid(level().size);
    keyedTile(state.project, KeyKind::Number, 1).looks = Looks();
    Legend& legend = state.project.legends.edit(firstLegend(state.project).id);
    legend.transitions.edit(legend.transitions.at(0).id).against = {legend.tiles.at(0).id};

    refreshGeneratedSprites(state.project);
    const Lattice lattice = level().lattice();
    const Cell middle(5, 5);
    for (const Direction land : GetParam().directions()) {
        editCells(state.project).fill(level().bounds(), CellContent(keyedTile(state.project, KeyKind::Number, 1).id));
        paintKey(state.project, lattice.neighbourOf(middle, land), KeyKind::Number, 0);
        const LookResolver looks({state.project, state.level});
        const CellSprites drawn = looks.spritesAt(0, middle, *looks.view().tileAt(0, middle));
        ASSERT_EQ(drawn.sprites.size(), 1);
        const QImage band = resized(images.frame(state.project, state.project.sprites[drawn.sprites[0]], 0), {64, 64});
        for (const Direction side : GetParam().directions()) {
            const QPointF justInside =
                QLineF(lattice.centreOf(middle), lattice.sideOf(middle, side).center()).pointAt(0.9);
            EXPECT_EQ(qAlpha(band.pixel((justInside - lattice.boxOf(middle).topLeft()).toPoint())) > 0, side == land);
        }
    }
}

TEST_P(OnEachLattice, TheGroundOfATallPictureStaysInItsCellWhenItIsFlippedOrTurnedAlsoInExports)
{
    // A whole scale leaves no rounding to differ in. On slanted cells, the pictures are then 32×32.
    state.project.levels.edit(state.level).settings.tileSize = {32, 16};
    refreshGeneratedSprites(state.project);
    const CellContent grass(keyedTile(state.project, KeyKind::Number, 0).id);
    const Sprite& sprite = state.project.sprites[baseSprite(keyedTile(state.project, KeyKind::Number, 0))];
    EXPECT_EQ(areaOfSprite(sprite, level().lattice(), FlipVertical).top(), 0);
    for (unsigned flips = 0; flips < 12; ++flips)
        editCells(state.project).set({static_cast<int>(flips) * 2, 3}, CellContent(grass.tile(), flips * 2));
    exportMap(state.project, {"tmx", folder.path("out.tmx")});
    const Project read = folder.open("out.tmx");
    EXPECT_TRUE(must(renderLevel(read, read.startLevel, images)) == plainPicture());
}

INSTANTIATE_TEST_SUITE_P(Rendering, OnEachLattice, testing::ValuesIn(everyTiling));

using WithOwnCells = OnEachLattice;

TEST_P(WithOwnCells, ALayerOfFinerOrCoarserCellsIsDrawnInThem)
{
    for (const QSize cell : {QSize(12, 8), QSize(48, 32), QSize(20, 20)}) {
        must(setCellSize(state, cell));
        Renderer cached(images);
        for (int step = 0; step < 10; ++step) {
            paintAtRandom();
            ASSERT_TRUE(pictureBy(cached) == plainPicture()) << step << " with " << cell.width();
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Rendering, WithOwnCells, testing::Values(Tiling()));

} // namespace
} // namespace tilestride
