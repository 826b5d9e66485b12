#include "tests/support/art_files.h"

#include "core/edits/slot_filling.h"
#include "core/edits/transition_edits.h"
#include "core/model/transition_slots.h"
#include "core/render/renderer.h"
#include <QPainter>
#include <Qt>

namespace tilestride {
namespace {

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
                      {sheet, rects, block.width()}, recogniseTemplate({}, rects, block.width(), layout),
                      BlockUse::Cells);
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
