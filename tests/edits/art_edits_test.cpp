#include "tests/support/maps.h"
#include <rapidcheck/gtest.h>

#include "core/edits/relinking.h"
#include "core/edits/transition_edits.h"
#include "core/model/transition_slots.h"
#include "core/render/renderer.h"
#include <QPainter>
#include <Qt>
#include <numeric>

namespace tilestride {
namespace {

/// The tiles a, b and c show cells of a patterned sheet, c as an animation.
Project projectWithArt(const TempFolder& folder, const QStringList& rows)
{
    Project project = drawnProject(rows);
    const SheetId sheet =
        project.sheets.add({.image = folder.write("sheet.png", patternedSheet({4, 3})), .grid = SheetGrid()});
    const Legend legend = firstLegend(project);
    const auto give = [&](char symbol, const std::vector<QRect>& rects) {
        assignArt(project, {.legend = legend.id, .tile = tileOfSymbol(legend, symbol)}, framesOf(sheet, rects));
    };
    give('a', {{0, 0, 16, 16}});
    give('b', {{16, 16, 16, 16}});
    give('c', {{32, 32, 16, 16}, {48, 32, 16, 16}});
    return project;
}

QImage pictureOf(const Project& project, qint64 timeMs = 0)
{
    SheetImages images;
    return must(renderLevel(project, project.startLevel, images, {}, 1, timeMs));
}

RelinkReport replaceSheet(Project& project, const TempFolder& folder, const QImage& image)
{
    const Sheet sheet = project.sheets.at(0);
    const QImage before = SheetImages().image(sheet);
    folder.write("sheet.png", image);
    return relinkSheet(project, sheet.id, before, SheetImages().image(sheet));
}

RC_GTEST_PROP(Relinking, AShuffledSheetGivesTheSamePicture, (quint32 seed))
{
    const TempFolder folder;
    Project project = projectWithArt(folder, {"abc"});
    const std::array before{pictureOf(project), pictureOf(project, defaultFrameMs)};
    QRandomGenerator random(seed);
    const int columns = random.bounded(1, 7);
    const int margin = random.bounded(3);
    std::array<int, 12> places{};
    std::iota(places.begin(), places.end(), 0);
    std::ranges::shuffle(places, random);
    const SheetGrid grid{{16, 16}, margin, margin};
    QImage shuffled(grid.rectAt({columns, ceilDiv(12, columns)}).left(),
                    grid.rectAt({columns, ceilDiv(12, columns)}).top(), QImage::Format_ARGB32);
    shuffled.fill(Qt::transparent);
    QPainter painter(&shuffled);
    for (int cell = 0; cell < 12; ++cell)
        painter.drawImage(grid.rectAt({places.at(cell) % columns, places.at(cell) / columns}), patternedSheet({4, 3}),
                          SheetGrid().rectAt({cell % 4, cell / 4}));
    painter.end();

    RC_ASSERT(replaceSheet(project, folder, shuffled).lost.isEmpty());
    RC_ASSERT(pictureOf(project) == before[0]);
    RC_ASSERT(pictureOf(project, defaultFrameMs) == before[1]);
}

TEST(Relinking, ARepaintedCellStaysACutOneIsReportedAndAnEnlargedSheetIsFollowed)
{
    const TempFolder folder;
    Project project = projectWithArt(folder, {"abc"});
    const Project before = project;
    QImage image = patternedSheet({4, 3});
    image.setPixel(3, 3, qRgb(1, 2, 3));
    EXPECT_TRUE(replaceSheet(project, folder, image).lost.isEmpty());
    EXPECT_EQ(project, before);

    const QImage picture = pictureOf(project);
    EXPECT_EQ(replaceSheet(project, folder, image.scaled(image.size() * 2)).moved.size(), 4);
    EXPECT_EQ(project.sheets.at(0).grid->cell, QSize(32, 32));
    EXPECT_EQ(pictureOf(project), picture);

    EXPECT_EQ(replaceSheet(project, folder, image.scaled(image.size() * 2).copy(0, 0, 96, 96)).lost,
              QStringList{"c, frame 2: not found, and left at (96, 64)"});
}

TEST(TransitionEdits, EachTemplateFillsEverySlot)
{
    const std::vector<std::pair<TransitionLayout, std::vector<QSize>>> cases{
        {TransitionLayout::Overlay, {{30, 1}}},
        {TransitionLayout::Edges, {{4, 4}}},
        {TransitionLayout::Blob, {{12, 4}}},
        {TransitionLayout::Blob, {{47, 1}}},
        {TransitionLayout::Nine, {{3, 3}, {2, 2}}}};
    for (const auto& [layout, blocks] : cases) {
        Project project = drawnProject({"a"});
        const SheetId sheet = project.sheets.add({});
        const LegendId legend = firstLegend(project).id;
        const TransitionId transition = must(addTransition(project, legend, {.name = "wall", .layout = layout}));
        for (const QSize block : blocks) {
            std::vector<QRect> rects;
            forEachCell(boundsOf(block), [&](Cell cell) { rects.push_back(SheetGrid().rectAt(cell)); });
            fillSlots(project,
                      {.kind = ArtSlot::TransitionSlot,
                       .legend = legend,
                       .transition = transition,
                       .slot = slotsOf(layout).front().name},
                      framesOf(sheet, rects), block.width());
        }
        const auto& art = project.legends[legend].transitions[transition].art;
        EXPECT_EQ(art.size(), std::ssize(slotsOf(layout)));
        if (blocks.front().height() == 4) { // The lone piece is at the bottom left of both templates.
            EXPECT_EQ(project.sprites[art[slotsDrawn(layout, {.edges = 15}).first()]].frames[0].rect.topLeft(),
                      QPoint(0, 48));
        }
    }
}

TEST(TransitionEdits, TheTestPatchShowsAll47Cases)
{
    Project project = drawnProject({"a"});
    const Legend legend = firstLegend(project);
    const TileId own = tileOfSymbol(legend, 'a');
    const TransitionId id = must(addTransition(project, legend.id, {.name = "shore", .tiles = {own}}));
    project = withTestPatch(project, legend.id, id, {16, 16});
    const Grid& cells = project.levels[project.startLevel].layers[0].tiles()->cells;
    const TransitionRule rule(project.legends[legend.id].transitions[id]);
    QSet<int> seen;
    forEachCell(cells.bounds(), [&](Cell cell) {
        if (cells.at(cell).tile() == own)
            seen.insert(rule.borderAt(cells, cell).edges + 16 * rule.borderAt(cells, cell).corners);
    });
    EXPECT_EQ(seen.size(), 47);
}

TEST(TransitionEdits, GeneratedArtLooksTheSameOnceSavedAsASheet)
{
    const TempFolder folder;
    Document document(projectWithArt(folder, randomRows(3, {8, 8}, "ac")));
    const Legend legend = document.legend();
    const QImage plain = pictureOf(document.project());
    const Transition shore{.name = "shore",
                           .tiles = {tileOfSymbol(legend, 'a')},
                           .recipe = BandRecipe{tileOfSymbol(legend, 'c'), {6, qRgb(250, 230, 170), true}}};
    must(document.edit("", [&](EditState& state) { must(addTransition(state.project, legend.id, shore)); }));
    const std::array generated{pictureOf(document.project()), pictureOf(document.project(), defaultFrameMs)};
    EXPECT_NE(generated[0], plain);

    SheetImages images;
    const Transition made = document.legend().transitions.at(0);
    const QImage strip = transitionStrip(document.project(), made, images);
    must(document.edit("", [&](EditState& state) {
        useStrip(state.project, legend.id, made.id, folder.write("shore.png", strip), strip.size());
    }));
    EXPECT_FALSE(document.project().sprites.findIf([](const Sprite& sprite) { return sprite.band; }));
    EXPECT_EQ(pictureOf(document.project()), generated[0]);
    EXPECT_EQ(pictureOf(document.project(), defaultFrameMs), generated[1]);
}

} // namespace

} // namespace tilestride
