#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/formats/project/project_file.h"
#include "core/merge/project_merge.h"
#include "tests/formats/tiled_maps.h"
#include "tests/support/files.h"
#include "tests/support/maps.h"
#include "tests/support/printers.h"
#include "tests/support/tilings.h"

#include <QRandomGenerator>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace tilestride {
namespace {

class LatticeFiles : public testing::TestWithParam<Tiling> {
protected:
    /// Of 3×2 cells, with a tile object and a rectangle.
    [[nodiscard]] Project openMap(bool infinite = false) const
    {
        const Tiling& tiling = GetParam();
        const QString head =
            fmt(R"(orientation="%1" staggeraxis="%2" staggerindex="%3" hexsidelength="4" infinite="%4")",
                QString(tiling.isSquare() ? "orthogonal" : cellShapeNames.at(static_cast<int>(tiling.shape))),
                QString(tiling.byColumns ? "x" : "y"), QString(tiling.shiftsEven ? "even" : "odd"), infinite ? 1 : 0);
        const QString cells =
            infinite ? R"(<chunk x="-3" y="-1" width="3" height="2">1,2,3,4,5,6</chunk>)" : "1,2,3,4,5,6";
        folder.write("map.tmx", fmt(R"(<map %1 width="3" height="2" tilewidth="16" tileheight="8"><!-- mine -->%2%3
<objectgroup name="things"><object id="1" gid="2" x="12" y="4.5" width="8" height="8"/>
<object id="2" x="8" y="0" width="8" height="16"/></objectgroup></map>)",
                                    head, QString(TiledFolder::embedded), csvLayer(cells))
                                    .toUtf8());
        return folder.open("map.tmx");
    }

    [[nodiscard]] static Project edited(const Project& project, const std::function<void(EditState&)>& change)
    {
        Document document(project);
        must(document.edit("Edit", change));
        return document.project();
    }

    static void expectAlike(const Project& read, const Project& expected)
    {
        EXPECT_EQ(firstLevel(read).settings, firstLevel(expected).settings);
        EXPECT_TRUE(pictureOfLevel(read) == pictureOfLevel(expected));
        for (const int object : {0, 1})
            EXPECT_EQ(objectOn(read, 1, object).outline().boundingRect(),
                      objectOn(expected, 1, object).outline().boundingRect());
        ASSERT_EQ(firstLevel(read).doors.size(), firstLevel(expected).doors.size());
        for (int door = 0; door < firstLevel(read).doors.size(); ++door)
            EXPECT_EQ(firstLevel(read).doors.at(door).area, firstLevel(expected).doors.at(door).area);
    }

    TiledFolder folder;
};

TEST_P(LatticeFiles, ATiledMapIsResizedFurnishedAndSavedInPlace)
{
    for (const bool infinite : {false, true}) {
        const Project opened = openMap(infinite);
        EXPECT_EQ(firstLevel(opened).settings.grows, infinite);
        const Project changed = edited(opened, [](EditState& state) {
            must(reframeLevel(state, {-1, -3, 6, 7}));
            editLevel(state).settings.start = Cell(1, 1);
            editLevel(state).doors.add({{}, {3, 1, 1, 1}, {{}, "Inn"}});
            editLevel(state).doors.add({{}, {1, 3, 2, 3}, {{}, "Inn"}});
        });
        expectAlike(folder.savedAndReopened(changed, opened), changed);
        const QString text = folder.read("map.tmx");
        EXPECT_THAT(text, Mentions("<!-- mine -->"));
        if (infinite) { // It keeps its own coordinates.
            EXPECT_THAT(text, Mentions(R"(gid="2" x="12" y="4.5")"));
            EXPECT_THAT(text, Mentions(GetParam().shiftsEven ? R"(staggerindex="even")" : R"(staggerindex="odd")"));
        }
    }
}

TEST_P(LatticeFiles, ATiledMapGetsAndLosesItsEdge)
{
    for (const QString file : {"map.tmx", "map.tmj"}) {
        exportMap(openMap(true), {file.right(3), folder.path("copy" + file)});
        for (const bool grows : {false, true, false}) {
            const Project opened = folder.open("copy" + file);
            const Project changed = edited(opened, [=](EditState& state) { editLevel(state).settings.grows = grows; });
            EXPECT_THAT(saveMapInPlace(changed, opened).losses, testing::IsEmpty());
            expectAlike(folder.open("copy" + file), changed);
        }
    }
}

TEST_P(LatticeFiles, TheLayersOfAMapThatGetsAnEdgeTakeItsSize)
{
    folder.write("map.tmx", QByteArray(R"(<map width="7" height="6" tilewidth="16" tileheight="8" infinite="1">)") +
                                TiledFolder::embedded +
                                R"(<group name="g"><layer name="l" width="7" height="6"><data encoding="csv">
<chunk x="-3" y="-1" width="3" height="2">1,2,3,4,5,6</chunk></data></layer></group></map>)");
    const Project opened = folder.open("map.tmx");
    const Project changed = edited(opened, [](EditState& state) {
        editLevel(state).settings.grows = false;
        editLevel(state).settings.tiling = GetParam();
    });
    EXPECT_TRUE(pictureOfLevel(folder.savedAndReopened(changed, opened)) == pictureOfLevel(changed));
}

TEST_P(LatticeFiles, EveryPoseOfATileSurvivesTiledAndProjects)
{
    const Project posedTiles = edited(openMap(), [](EditState& state) {
        must(reframeLevel(state, {0, 0, 8, 4}));
        const TileId tile = editCells(state.project).at({0, 0}).tile();
        forEachCell({0, 0, 8, 4},
                    [&](Cell cell) { editCells(state.project).set(cell, CellContent(tile, cell.y() * 8 + cell.x())); });
    });
    exportMap(posedTiles, {"tmj", folder.path("posed.tmj")});
    expectAlike(folder.open("posed.tmj"), posedTiles);
    must(writeProject(posedTiles, folder.path("posed.tilestride")));
    Project read = folder.open("posed.tilestride");
    Project written = posedTiles;
    EXPECT_TRUE(editCells(read) == editCells(written));
    expectAlike(read, posedTiles);
}

TEST_P(LatticeFiles, ATextGridTakesItsShapeFromItsLegendAndBakesIt)
{
    folder.write("map.txt", "#.#\n...\n");
    const Project opened = folder.open("map.txt");
    saveMapInPlace(edited(opened,
                          [](EditState& state) {
                              editLevel(state).settings.tiling = GetParam();
                              editLevel(state).settings.grows = true;
                          }),
                   opened);
    EXPECT_EQ(folder.read("map.txt"), "#.#\n...\n");
    const Project read = folder.open("map.txt");
    EXPECT_EQ(firstLevel(read).settings.tiling, GetParam());
    EXPECT_TRUE(firstLevel(read).settings.grows);
    exportMap(read, {"baked", folder.path("baked.json")});
    EXPECT_EQ(QJsonDocument::fromJson(folder.read("baked.json"))["lattice"].toObject(),
              GetParam().isSquare() ? QJsonObject() : tilingJson(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(Formats, LatticeFiles, testing::ValuesIn(everyTiling));

TEST(LatticeNames, ALegendMayGiveANameAloneInAnyCase)
{
    const TempFolder folder;
    folder.write("map.txt", "#.#\n...\n");
    folder.write("map.txt.legend.json", R"({"legend": 1, "lattice": "Hexagonal", "layers": [{}]})");
    EXPECT_EQ(firstLevel(folder.open("map.txt")).settings.tiling, hexRows);
    folder.write("map.txt.legend.json", R"({"legend": 1, "lattice": "round", "layers": [{}]})");
    EXPECT_THAT(refusal(readInputs({folder.path("map.txt")})).message, Mentions("staggered"));
    folder.write("map.txt.legend.json", R"({"legend": 1, "lattice": {"side": 8}, "layers": [{}]})");
    EXPECT_THAT(refusal(readInputs({folder.path("map.txt")})).message, Mentions("the shape of the cells"));
}

TEST(IsometricObjects, ShapesLieOnTheGroundAndTilesStandOnTheirBottomCentre)
{
    const TiledFolder folder;
    folder.write("map.tmx", fmt(R"(<map orientation="isometric" width="3" height="2" tilewidth="16" tileheight="8">%1%2
<objectgroup name="things"><object id="1" gid="2" x="24" y="16" width="8" height="40"/>
<object id="2" x="8" y="0" width="8" height="16"/></objectgroup></map>)",
                                QString(TiledFolder::embedded), csvLayer("1,2,3,4,5,6"))
                                .toUtf8());
    const Project project = folder.open("map.tmx");
    const Lattice lattice = firstLevel(project).lattice();
    EXPECT_EQ(objectOn(project, 1, 0).outline().boundingRect(), QRectF(20, -20, 8, 40));
    EXPECT_EQ(objectOn(project, 1, 0).cell(lattice), Cell(2, 1));
    EXPECT_EQ(objectOn(project, 1, 1).outline().toFillPolygon(), lattice.outlineOf({1, 0, 1, 2}));
}

TEST(LayersWithOwnCells, TheirCellsMergeAndAResizeAgainstAnEditIsAConflict)
{
    Document document(drawnProject({"....", "...."}));
    must(document.edit("", [](EditState& state) { return setCellSize(state, {16, 16}); }));
    EditState ours = document.state();
    EditState theirs = document.state();
    paintKey(ours.project, {7, 3}, KeyKind::Symbol, 'a');
    paintKey(theirs.project, {6, 3}, KeyKind::Symbol, 'b');
    const MergedProject merged = must(mergeProjects(document.project(), ours.project, theirs.project));
    EXPECT_TRUE(merged.conflicts.empty());
    EXPECT_EQ(drawingOf(Document(merged.project)).last(), "......ba");
    must(reframeLevel(theirs, {-1, 0, 5, 2}));
    EXPECT_THAT(must(mergeProjects(document.project(), ours.project, theirs.project)).conflicts.at(0).what,
                Mentions("cell size of its own"));
}

} // namespace
} // namespace tilestride
