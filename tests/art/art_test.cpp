#include "core/art/atlas.h"
#include "core/art/band.h"
#include "core/art/sheet_guess.h"
#include "core/art/sheet_images.h"
#include "core/resolve/transitions.h"
#include "tests/support/files.h"

#include "core/edits/clip_turning.h"
#include <QPainter>

namespace tilestride {
namespace {

QImage filled(QSize size, QRgb color)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(color);
    return image;
}

/// The edge and the corner sprite of a border, one over the other.
QImage bandsOf(Border border, const BandStyle& style, int side)
{
    const QImage land = filled({side, side}, 0xff008000);
    QImage both = cutBand(land, {{.edges = border.edges}, style});
    QPainter(&both).drawImage(0, 0, cutBand(land, {{.corners = border.corners}, style}));
    return both;
}

TEST(Bands, APlainOneIsFourPixelsOfThirtyTwoAlongItsSidesAndCorners)
{
    const QImage band = bandsOf({EdgeLeft, CornerBottomRight}, {}, 32);
    forEachCell(band.rect(), [&](Cell at) {
        ASSERT_EQ(band.pixel(at), at.x() < 4 || (at.x() >= 28 && at.y() >= 28) ? 0xff008000 : 0);
    });
}

TEST(Bands, RaggedOnesJoinWhateverLiesAroundTwoCellsOfWater)
{
    const Transition shore{.tiles = {{1}}};
    const TransitionRule rule(shore);
    for (const auto& [side, width] : {std::pair(16, 4), {32, 4}, {16, 8}, {32, 10}}) {
        const BandStyle style{width, {}, true};
        EXPECT_FALSE(bandsOf({EdgeUp}, style, side) == bandsOf({EdgeUp}, {width}, side));
        QHash<int, QImage> known;
        for (int land = 0; land < 2048; ++land) {
            // The cells are (1, 1) and (2, 1) of a 4×3 map, or the same turned upright.
            const auto turned = [&](Cell at) { return land & 1024 ? at.transposed() : at; };
            Grid cells({4, 4});
            int bit = 0;
            forEachCell({0, 0, 4, 3}, [&](Cell at) {
                if (QRect(1, 1, 2, 1).contains(at) || !(land >> bit++ & 1))
                    cells.set(turned(at), CellContent(TileId{1}));
            });
            const auto picture = [&, side = side](Cell at) {
                const Border border = rule.borderAt(cells, turned(at));
                QImage& image = known[border.edges * 16 + border.corners];
                return image.isNull() ? image = bandsOf(border, style, side) : image;
            };
            const QImage first = picture({1, 1});
            const QImage second = picture({2, 1});
            for (int along = 0; along < side; ++along)
                ASSERT_EQ(first.pixel(turned({side - 1, along})), second.pixel(turned({0, along})))
                    << "band " << width << " at " << side << ", land " << land << ", pixel " << along;
        }
    }
}

TEST(Atlas, IsASquarePowerOfTwoInWhichPicturesKeepTheirDistance)
{
    std::vector<QImage> pictures;
    pictures.reserve(21);
    for (int i = 0; i < 20; ++i)
        pictures.push_back(filled({3 + i, 24 - i}, qRgb(i, 0, 0)));
    pictures.push_back(pictures[4]);
    const Atlas atlas = must(packAtlas(pictures, {.padding = 2, .extrude = 1}));
    EXPECT_EQ(atlas.image.size(), QSize(128, 128));
    EXPECT_EQ(atlas.rects[20], atlas.rects[4]);
    for (int i = 0; i < 20; ++i) {
        const QRect extruded = atlas.rects[i].adjusted(-1, -1, 1, 1);
        EXPECT_TRUE(atlas.image.copy(extruded) == filled(pictures[i].size() + QSize(2, 2), qRgb(i, 0, 0)));
        for (int other = 0; other < i; ++other)
            EXPECT_FALSE(extruded.adjusted(-3, -3, 3, 3).intersects(atlas.rects[other]));
    }
}

TEST(SheetImages, AnAlternateHasTheSameCellsInOrderAndTheTransparentColourIsCleared)
{
    const TempFolder folder;
    const QString strip = folder.write("strip.png", keyImageOf({{0xff000001}, {0xff000002}, {0xffff00ff}}));
    const QString block = folder.write("block.png", keyImageOf({{0xff000011, 0xff000012}}).scaled(4, 2));
    Project project;
    const SheetId sheet = project.sheets.add({{}, strip, SheetGrid{{1, 1}}, 0xffff00ff, {{block, {{2, 2}}}}});
    const Sprite sprite{.frames = {{sheet, {0, 1, 1, 1}}, {sheet, {0, 2, 1, 1}}}};
    SheetImages images;
    EXPECT_TRUE(images.frame(project, sprite, 0) == filled({1, 1}, 0xff000002));
    EXPECT_TRUE(images.frame(project, sprite, 1) == filled({1, 1}, 0));
    images.showAlternate(1);
    EXPECT_TRUE(images.frame(project, sprite, 0) == filled({2, 2}, 0xff000012));
}

TEST(SheetGuess, FindsTheCellSizeAndSpacing)
{
    QRandomGenerator random(3);
    for (const SheetGrid& grid : {SheetGrid{{16, 16}}, SheetGrid{{32, 32}}, SheetGrid{{32, 32}, 1, 1}}) {
        const QPoint last = grid.rectAt({5, 3}).bottomRight();
        QImage sheet = filled({last.x() + 1 + grid.margin, last.y() + 1 + grid.margin}, 0);
        forEachCell({0, 0, 6, 4},
                    [&](Cell at) { QPainter(&sheet).fillRect(grid.rectAt(at), QColor(random.generate())); });
        EXPECT_TRUE(guessGrid(sheet) == grid) << grid.cell.width() << " with spacing " << grid.spacing;
    }
}

TEST(SheetGuess, TakesTheFinestGridOfABlobSheetAlsoWhenItIsEnlarged)
{
    // Each digit says on which sides a cell joins the next: up 1, right 2, down 4, left 8.
    const QStringList rows{"46ec9ee86eec", "57fd7ffd7f0f", "13b97ffd7ffd", "02a8fbbf3bb9"};
    QImage blob = filled({192, 64}, 0);
    forEachCell({0, 0, 12, 4}, [&](Cell at) {
        const int joins = rows[at.y()].mid(at.x(), 1).toInt(nullptr, 16);
        const auto gap = [joins](int side) { return joins & side ? 0 : 2; };
        QPainter painter(&blob);
        painter.fillRect(SheetGrid().rectAt(at) - QMargins(gap(8), gap(1), gap(2), gap(4)), Qt::darkGreen);
        if (joins == 15 && (at.x() + at.y()) % 2 == 1)
            painter.fillRect(QRect(SheetGrid().rectAt(at).topLeft(), QSize(2, 2)), Qt::black);
    });
    blob.setPixel(5, 5, 0xff102030);
    EXPECT_TRUE(guessGrid(blob) == SheetGrid());
    EXPECT_TRUE(guessGrid(blob.scaled(blob.size() * 3)) == (SheetGrid{{48, 48}}));
    EXPECT_TRUE(guessGrid(QImage(sampleMap("art/world.png"))) == SheetGrid());
}

TEST(SheetGuess, LeavesASkyWhole)
{
    QImage sky = filled({512, 256}, 0);
    QPainter painter(&sky);
    for (int band = 0; band < 8; ++band)
        painter.fillRect(0, 32 * band, 512, 32, QColor(80 + 12 * band, 150 + 8 * band, 240));
    QRandomGenerator random(1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    for (int cloud = 0; cloud < 14; ++cloud)
        painter.drawEllipse(QRect{QPoint{random.bounded(480), random.bounded(200)},
                                  QSize{random.bounded(30, 80), random.bounded(10, 25)}});
    painter.end();
    EXPECT_FALSE(guessGrid(sky));
}

} // namespace
} // namespace tilestride
