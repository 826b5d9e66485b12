#include "core/edits/slot_filling.h"
#include "core/edits/transition_edits.h"
#include "core/model/generated_sprites.h"
#include "core/render/level_picture.h"
#include "core/resolve/look_resolver.h"
#include "tests/support/art_files.h"
#include "tests/support/maps.h"
#include "tests/support/rules.h"
#include <QPainter>

namespace tilestride {

namespace {

/// A template as an artist would draw it: two terrains with some grain. Copies differ in their grain.
QImage drawnTemplate(const TransitionTemplate& layout, QSize copies, int side)
{
    const std::vector<Slot> all = slotsOf(layout.layout);
    QImage image(layout.size.width() * copies.width() * side, layout.size.height() * copies.height() * side,
                 QImage::Format_ARGB32);
    image.fill(qRgb(57, 74, 102));
    QPainter painter(&image);
    forEachCell(boundsOf(image.size() / side), [&](Cell cell) {
        const QString name =
            layout.names.at(static_cast<qsizetype>(indexOf(wrappedInto(boundsOf(layout.size), cell), layout.size)));
        if (const auto slot = std::ranges::find(all, name, &Slot::name); slot != all.end())
            painter.drawImage(cell * side, diagramOfSlot(*slot, {}, {side, side}));
    });
    painter.end();
    QRandomGenerator random(5);
    forEachCell(image.rect(), [&](QPoint pixel) {
        image.setPixelColor(pixel, image.pixelColor(pixel).lighter(random.bounded(85, 115)));
    });
    return image;
}

TEST(Templates, EachIsRecognisedWithItsCellSizeAndItsFrames)
{
    for (const TransitionTemplate& each : transitionTemplates()) {
        for (const auto& [copies, side] : {std::pair(QSize(1, 1), 32), {QSize(3, 1), 16}, {QSize(1, 2), 24}}) {
            const TemplateMatch match =
                recogniseTemplate(drawnTemplate(each, copies, side), each.size.height() < 4 ? side : 0);
            ASSERT_TRUE(match.isClear());
            EXPECT_TRUE(match.found == &each && match.copies == copies && match.cell == QSize(side, side))
                << layoutNames.at(static_cast<int>(each.layout)) << ' ' << toText(each.size).toStdString()
                << " was taken for " << layoutNames.at(static_cast<int>(match.found->layout)) << ' '
                << toText(match.size()).toStdString();
        }
    }
}

class SlotFilling : public testing::Test {
protected:
    SlotFilling() { draw({"a"}); }

    void draw(const QStringList& rows)
    {
        project = projectWithArt(folder, rows);
        project.levels.edit(project.startLevel).settings.tileSize = {16, 16};
        slot.legend = firstLegend(project).id;
        slot.transition = addFor('a');
    }

    TransitionId addFor(char symbol, TransitionLayout layout = {})
    {
        return must(
            addTransition(project, slot.legend,
                          {.name = "t", .tiles = {tileOfSymbol(firstLegend(project), symbol)}, .layout = layout}));
    }

    void drop(TransitionLayout layout, QSize copies = {1, 1})
    {
        const TransitionTemplate& usual =
            *std::ranges::find(transitionTemplates(), layout, &TransitionTemplate::layout);
        sheet = drawnTemplate(usual, copies, 16);
        block = must(addTemplateSheet(project, project.startLevel,
                                      folder.write(fmt("template%1.png", project.sheets.size()), sheet)));
        match = {&usual, copies};
        takeTemplate(project, slot.legend, slot.transition, block, match);
        refreshGeneratedSprites(project);
    }

    [[nodiscard]] const Transition& transition() const { return firstLegend(project).transitions[slot.transition]; }

    /// For each quarter of a cell, the quarter of the sheet that it shows.
    [[nodiscard]] std::vector<QPoint> quartersAt(Cell cell) const
    {
        const QImage picture = pictureOf(project).convertToFormat(sheet.format());
        std::vector<QPoint> found;
        forEachCell({cell * 2, QSize(2, 2)}, [&](QPoint quarter) {
            forEachCell(boundsOf(sheet.size() / 8), [&](QPoint source) {
                if (sheet.copy({source * 8, QSize(8, 8)}) == picture.copy({quarter * 8, QSize(8, 8)}))
                    found.push_back(source);
            });
        });
        return found;
    }

    TempFolder folder;
    Project project;
    SheetImages images;
    ArtSlot slot{.kind = ArtSlot::TransitionSlot};
    QImage sheet;
    SheetBlock block;
    TemplateMatch match;
};

using Quarters = std::vector<QPoint>;

TEST_F(SlotFilling, RpgMakersBlocksGiveTheQuartersThatItDoes)
{
    draw({"bbbbbbb", "baaabab", "baaabbb", "baaaabb", "bbbbbbb"});
    drop(TransitionLayout::RpgFloor);
    EXPECT_EQ(quartersAt({2, 2}), Quarters({{2, 4}, {1, 4}, {2, 3}, {1, 3}}));
    EXPECT_EQ(quartersAt({1, 2}), Quarters({{0, 4}, {1, 4}, {0, 3}, {1, 3}}));
    EXPECT_EQ(quartersAt({3, 3}), Quarters({{2, 4}, {3, 0}, {2, 5}, {1, 5}}));
    EXPECT_EQ(quartersAt({5, 1}), Quarters({{0, 2}, {3, 2}, {0, 5}, {3, 5}}));
    drop(TransitionLayout::RpgWall);
    EXPECT_EQ(quartersAt({2, 2}), Quarters({{2, 2}, {1, 2}, {2, 1}, {1, 1}}));
    EXPECT_EQ(quartersAt({5, 1}), Quarters({{0, 0}, {3, 0}, {0, 3}, {3, 3}}));
}

TEST_F(SlotFilling, ATallWallShowsItsFaceOnItsLowestTwoRows)
{
    draw({"bbbbb", "baaab", "baaab", "baaab", "baaab", "baaab", "bbbbb"});
    drop(TransitionLayout::Cliff);
    EXPECT_EQ(pictureOf(project).copy(16, 16, 48, 80).convertToFormat(sheet.format()), sheet);
    draw({"bbbb", "baab", "baab", "baab", "baab", "bbbb"});
    drop(TransitionLayout::RpgTall);
    EXPECT_EQ(pictureOf(project).copy(16, 16, 32, 64).convertToFormat(sheet.format()), sheet.copy(0, 16, 32, 64));
}

TEST_F(SlotFilling, TheDualGridsSpritesLieOnThePointsAndOnEmptyCellsToo)
{
    draw({"   ", " a ", "   "});
    drop(TransitionLayout::Corners);
    const QImage picture = pictureOf(project).convertToFormat(sheet.format());
    EXPECT_EQ(picture.copy(8, 8, 16, 16), sheet.copy(16, 48, 16, 16));
    EXPECT_EQ(picture.copy(24, 24, 16, 16), sheet.copy(48, 48, 16, 16));
    EXPECT_EQ(picture.pixel(7, 7), 0);
}

TEST_F(SlotFilling, GeneratedTerrainsOnTheDualGridStackWithNoGap)
{
    draw(randomRows(4, {9, 9}, "abc"));
    project.legends.edit(slot.legend).transitions = {};
    const QImage plain = pictureOf(project);
    for (const char symbol : {'a', 'b', 'c'})
        editTransition(project, slot.legend, slot.transition = addFor(symbol, TransitionLayout::Corners)).recipe = {
            tileOfSymbol(firstLegend(project), symbol), {6, {}, true}};
    moveTransition(project, slot.legend, slot.transition, -1);
    refreshGeneratedSprites(project);
    EXPECT_EQ(transition().joins, std::vector{tileOfSymbol(firstLegend(project), 'b')});
    const QImage picture = pictureOf(project);
    EXPECT_NE(picture, plain);
    forEachCell(picture.rect(), [&](QPoint pixel) {
        const bool isOnTop =
            editCells(project).at({pixel.x() / 16, pixel.y() / 16}).tile() == tileOfSymbol(firstLegend(project), 'b');
        ASSERT_TRUE(qAlpha(picture.pixel(pixel)) == 255 && (!isOnTop || picture.pixel(pixel) == plain.pixel(pixel)))
            << toText(pixel).toStdString();
    });
}

TEST_F(SlotFilling, QuartersLeaveNoSeamAtAnyScale)
{
    draw({"aa", "aa"});
    for (const TransitionLayout layout : {TransitionLayout::Corners, TransitionLayout::RpgFloor}) {
        drop(layout);
        for (const int side : {1, 5, 11}) {
            const QImage picture = must(renderLevel(project, project.startLevel, images, {}, side / 16.0));
            forEachCell(picture.rect(), [&](QPoint pixel) { ASSERT_EQ(qAlpha(picture.pixel(pixel)), 255) << side; });
        }
    }
}

TEST_F(SlotFilling, TheDualGridsStackFollowsTilesLayoutsAndDeletions)
{
    draw({"abc"});
    project.legends.edit(slot.legend).transitions = {};
    const auto tile = [&](char symbol) { return tileOfSymbol(firstLegend(project), symbol); };
    slot.transition = addFor('a', TransitionLayout::Corners);
    const TransitionId upper = addFor('b', TransitionLayout::Corners);
    changeTransition(project, slot.legend, upper, [&](Transition& changed) { changed.tiles = {tile('c')}; });
    EXPECT_THAT(transition().joins, testing::ElementsAre(tile('c')));
    const Project stacked = project;
    removeTransition(project, slot.legend, upper);
    EXPECT_THAT(transition().joins, testing::IsEmpty());
    project = stacked;
    changeLayout(project, images, slot.legend, slot.transition, TransitionLayout::Blob);
    EXPECT_THAT(transition().joins, testing::IsEmpty());
}

TEST_F(SlotFilling, CopiesOfATemplateAreFramesOrVariantsOfEachSlot)
{
    draw(QStringList(8, QString(8, u'a')));
    drop(TransitionLayout::Blob, {3, 1});
    EXPECT_EQ(transition().art.size(), 47);
    for (const SpriteId sprite : transition().art)
        EXPECT_EQ(project.sprites[sprite].frames.size(), 3);
    fillSlots(project, slot, block, match, BlockUse::Variants);
    EXPECT_EQ(transition().art.size(), 3 * 47);
    const LookResolver looks({project, project.startLevel});
    QSet<SpriteId> shown;
    forEachCell({0, 0, 8, 8},
                [&](Cell cell) { shown << looks.spritesAt(0, cell, *looks.view().tileAt(0, cell)).sprites.back(); });
    EXPECT_EQ(shown.size(), 3);
    exportMap(project, {"chars", folder.path("map.txt"), true});
    EXPECT_EQ(pictureOf(folder.open("map.txt")), pictureOf(project));
    fillSlots(project, slot, block, match, BlockUse::Animation);
    EXPECT_EQ(transition().art.size(), 47);
}

TEST_F(SlotFilling, AnotherLayoutRereadsTheTemplateOrKeepsTheCasesThatItHas)
{
    drop(TransitionLayout::Edges);
    changeLayout(project, images, slot.legend, slot.transition, TransitionLayout::Corners);
    EXPECT_EQ(project.sprites[transition().art["corners-15"]].frames[0].rect, QRect(32, 16, 16, 16));
    drop(TransitionLayout::Corners, {3, 1});
    changeLayout(project, images, slot.legend, slot.transition, TransitionLayout::Edges);
    EXPECT_EQ(project.sprites[transition().art["edge-15"]].frames.size(), 3);
    drop(TransitionLayout::Blob);
    const SpriteId lone = transition().art["blob-15"];
    changeLayout(project, images, slot.legend, slot.transition, TransitionLayout::Edges);
    EXPECT_EQ(transition().art.size(), 16);
    EXPECT_EQ(transition().art["edge-15"], lone);
}

TEST_F(SlotFilling, APictureThatIsNoTemplateIsRefused)
{
    EXPECT_EQ(
        refusal(addTemplateSheet(project, project.startLevel, folder.write("other.png", patternedSheet({7, 11})))).code,
        "no-template");
}

} // namespace

} // namespace tilestride
