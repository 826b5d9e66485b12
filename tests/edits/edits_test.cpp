#include "core/edits/cell_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/tile_edits.h"
#include "core/resolve/placed_exits.h"
#include "tests/support/maps.h"

namespace tilestride {
namespace {

TEST(Clips, PastingIntoAnotherProjectBringsOnlyTheTilesThatItLacks)
{
    Document source(drawnProject({"a#b"}));
    const Clip clip =
        decodeClip(encodeClip(capture(source.project(), source.level().id, {source.layer().id}, QRect(0, 0, 2, 1))));
    Project lacking = drawnProject({"..."});
    Legend& legend = lacking.legends.edit(lacking.legends.at(0).id);
    legend.tiles.remove(tileOfSymbol(legend, '#'));
    const int tiles = legend.tiles.size();
    Document target(lacking);
    must(target.edit("", [&](EditState& state) { Ink(state, clip).paint(state, QRect(1, 0, 2, 1), {1, 0}); }));
    EXPECT_EQ(drawingOf(target), QStringList{".a#"});
    EXPECT_EQ(target.legend().tiles.size(), tiles + 1);
    EXPECT_TRUE(LevelView(target.project(), target.level().id).isSolid({2, 0}));
    EXPECT_TRUE(decodeClip("not a clip").isEmpty());
}

TEST(Cells, ReplacingReachesTheSelectionTheLevelOrTheProject)
{
    for (const Scope scope : {Scope::Selection, Scope::Level, Scope::Project}) {
        EditState state{drawnProject({"aa"})};
        state.level = state.project.startLevel;
        state.layer = firstLevel(state.project).layers[0].id;
        state.selection = rectOf({0, 0});
        addDrawnLevel(state.project, "Second", {"a."});
        const Legend legend = firstLegend(state.project);
        EXPECT_EQ(replaceTile(state, legend.id, tileOfSymbol(legend, 'a'), tileOfSymbol(legend, 'b'), scope),
                  static_cast<int>(scope) + 1);
    }
}

TEST(Cells, ReplacingInTheProjectReachesTilesOfTheSameNamesInOtherLegends)
{
    EditState state{drawnProject({"a"})};
    const Legend legend = firstLegend(state.project);
    const LevelId second = addDrawnLevel(state.project, "Second", {"aa."});
    state.project.levels.edit(second).layers[0].tiles()->legend = state.project.legends.add(legend);
    EXPECT_EQ(replaceNamesakes(state, legend.id, tileOfSymbol(legend, 'a'), tileOfSymbol(legend, 'b')), 2);
    EXPECT_EQ(LevelView(state.project, second).tileAt(0, {1, 0})->id, tileOfSymbol(legend, 'b'));
}

TEST(Levels, DoorsFollowARenameAndAResizeAndAreFlaggedAfterADelete)
{
    Project project = drawnProject({".."});
    const LevelId cave = addDrawnLevel(project, "Cave", {"..", ".a"});
    addDoor(project, project.startLevel, {0, 0}, cave, Cell(1, 1));
    Document document(project);
    const auto exit = [&] { return firstLevel(document.project()).doors.at(0).exit; };
    document.showLevel(cave);
    must(document.edit("", [](EditState& state) { return renameLevel(state, "Mine"); }));
    must(document.edit("", [](EditState& state) {
        return reframeLevel(state, areaAfterResize({2, 2}, {4, 3}, {2, 2}));
    }));
    EXPECT_EQ(drawingOf(document), QStringList({"    ", "  ..", "  .a"}));
    EXPECT_EQ(exit(), (Exit{cave, "Mine", Cell(3, 2)}));
    must(document.edit("", [](EditState& state) { return reframeLevel(state, {0, 0, 2, 2}); }));
    EXPECT_EQ(checkArrival(LevelViews(document.project()).find(cave), exit()), Arrival::Outside);
    must(document.edit("", removeLevel));
    EXPECT_EQ(describeArrival(document.project(), exit()), "There is no level named “Mine”.");
}

TEST(Tiles, AKeyClashIsRefusedByTheOtherTilesName)
{
    Project project = drawnProject({"a"});
    const Legend legend = firstLegend(project);
    EXPECT_THAT(refusal(setTileKey(project, legend.id, tileOfSymbol(legend, 'a'), KeyKind::Symbol, 'b')).message,
                Mentions("belongs to “b”"));
}

} // namespace

} // namespace tilestride
