#include "core/edits/level_edits.h"
#include "core/edits/terrain_edits.h"
#include "core/tools/toolbox.h"
#include "tests/support/art_files.h"
#include "tests/support/maps.h"
#include "tests/support/rules.h"

namespace tilestride {

namespace {

TileId addMarked(TerrainSet& set, const TerrainMarks& marks, double probability = 1)
{
    const TileId tile{static_cast<quint64>(set.tiles.size()) + 1};
    set.tiles[tile] = {marks, probability};
    return tile;
}

/// Each pair meets in every way. With `plain`, not in two opposite corners, which many tilesets lack.
TerrainSet setOfPairs(TerrainKind kind, const std::vector<std::pair<int, int>>& pairs, bool plain = false)
{
    TerrainSet set{.id = TerrainSetId::make(), .name = "set", .kind = kind, .terrains = std::vector<Terrain>(4)};
    std::set<TerrainMarks> all;
    for (const auto& [one, other] : pairs) {
        for (int bits = 0; bits < 256; ++bits) {
            TerrainMarks marks{};
            const auto has = [bits](std::size_t place) { return (bits >> place % 8 & 1) != 0; };
            bool isWanted = !plain || !(has(1) == has(5) && has(3) == has(7) && has(1) != has(3));
            for (std::size_t place = 0; place < 8; ++place) {
                marks.at(place) = static_cast<std::uint8_t>(!usesPlace(kind, place) ? 0 : has(place) ? other : one);
                // A blob has a corner only between two of its edges.
                isWanted = isWanted && !(kind == TerrainKind::Mixed && place % 2 == 1 && has(place) &&
                                         !(has(place - 1) && has(place + 1)));
            }
            if (isWanted && marks != noMarks)
                all.insert(marks);
        }
    }
    for (const TerrainMarks& marks : all)
        addMarked(set, marks);
    return set;
}

Grid gridOfTerrain(const TerrainPalette& palette, int terrain, QSize size)
{
    Grid cells(size);
    cells.fill(cells.bounds(), TerrainPalette::contentOf(*palette.patternOf(palette.allOf(terrain)), 0));
    return cells;
}

TEST(TerrainBrush, AnyStrokeOnAnyLatticeLeavesNoSeamAndPaintsWhatWasAsked)
{
    using enum TerrainKind;
    const std::vector<std::pair<int, int>> star{{1, 2}, {1, 3}, {1, 4}};
    const std::vector<std::pair<int, int>> chain{{1, 2}, {2, 3}, {3, 4}};
    const std::vector<std::pair<TerrainSet, std::vector<int>>> sets{
        {setOfPairs(Corner, star), {1, 2, 3, 4}},        {setOfPairs(Corner, star, true), {1, 2, 3, 4}},
        {setOfPairs(Corner, chain, true), {1, 2, 3, 4}}, {setOfPairs(Corner, {{0, 1}, {1, 2}}), {0, 1, 2}},
        {setOfPairs(Edge, star), {1, 2, 3, 4}},          {setOfPairs(Mixed, {{0, 1}}), {0, 1}},
        {setOfPairs(Mixed, {{1, 2}, {1, 3}}), {1, 2, 3}}};
    QRandomGenerator random(20);
    for (int number = 0; const auto& [set, terrains] : sets) {
        for (const Tiling& tiling : {Tiling(), Tiling{CellShape::Staggered}}) {
            const Lattice lattice(tiling, {32, 16}, {18, 16});
            const TerrainPalette palette(set, tiling);
            Grid cells = gridOfTerrain(palette, terrains.front(), lattice.size());
            for (int stroke = 0; stroke < 150; ++stroke) {
                QRegion region;
                for (int parts = random.bounded(1, 4); parts > 0; --parts)
                    region += QRect{random.bounded(-3, 19), random.bounded(-3, 17), random.bounded(1, 5),
                                    random.bounded(1, 5)};
                const TerrainChoice choice{set.id, terrains.at(random.bounded(static_cast<int>(terrains.size()))),
                                           random.bounded(4) == 0};
                const int misfits = paintTerrain(cells, lattice, palette, choice, region, stroke);
                ASSERT_TRUE(misfits == 0 && seamsOf(cells, lattice, set).isEmpty())
                    << "set " << number << ", stroke " << stroke << ", misfits " << misfits;
                for (const QRect& area : choice.isNarrow ? QRegion() : region& cells.bounds())
                    forEachCell(area, [&](Cell cell) {
                        ASSERT_EQ(palette.marksOf(cells.at(cell)), palette.allOf(choice.terrain));
                    });
            }
        }
        ++number;
    }
}

TEST(TerrainBrush, TwoThatDoNotMeetGetAThirdBetweenAndFarCellsStay)
{
    const TerrainSet set = setOfPairs(TerrainKind::Corner, {{1, 2}, {1, 3}});
    const TerrainPalette palette(set, {});
    const Lattice lattice({}, {8, 8}, {11, 11});
    Grid cells = gridOfTerrain(palette, 2, lattice.size());
    const Grid before = cells;
    EXPECT_EQ(paintTerrain(cells, lattice, palette, {set.id, 3}, QRect(5, 5, 1, 1), 1), 0);
    EXPECT_EQ(palette.marksOf(cells.at({4, 5})), TerrainMarks({0, 3, 0, 3, 0, 1, 0, 1}));
    EXPECT_EQ(palette.marksOf(cells.at({3, 5})), TerrainMarks({0, 1, 0, 1, 0, 2, 0, 2}));
    EXPECT_EQ(cells.differences(before), std::vector{QRect(3, 3, 5, 5)});
}

TEST(TerrainBrush, WhatTheSetCannotDoIsSaidAndSpreadsNowhere)
{
    const Lattice lattice({}, {8, 8}, {11, 11});
    TerrainSet apart = setOfPairs(TerrainKind::Corner, {{1, 2}, {3, 3}});
    TerrainSet lacking = setOfPairs(TerrainKind::Corner, {{1, 1}, {3, 3}});
    addMarked(lacking, {0, 1, 0, 3, 0, 3, 0, 1});
    for (const TerrainSet& set : {apart, lacking}) {
        const TerrainPalette palette(set, {});
        Grid cells = gridOfTerrain(palette, 1, lattice.size());
        const Grid before = cells;
        EXPECT_GT(paintTerrain(cells, lattice, palette, {set.id, 3}, QRect(5, 5, 1, 1), 1), 0);
        EXPECT_EQ(palette.marksOf(cells.at({5, 5})), palette.allOf(3));
        EXPECT_TRUE(QRect(4, 4, 3, 3).contains(cells.differences(before).at(0)));
    }
}

TEST(TerrainBrush, ATerrainWithNoWholeTileLeavesTheInsideAloneAndSaysSo)
{
    TerrainSet set = setOfPairs(TerrainKind::Corner, {{1, 2}});
    set.tiles.remove(set.tiles.lastKey());
    const TerrainPalette palette(set, {});
    const Lattice lattice({}, {8, 8}, {11, 11});
    Grid cells = gridOfTerrain(palette, 1, lattice.size());
    EXPECT_GT(paintTerrain(cells, lattice, palette, {set.id, 2}, QRect(2, 2, 7, 7), 1), 0);
    EXPECT_EQ(palette.marksOf(cells.at({5, 5})), palette.allOf(1));
}

TEST(TerrainBrush, TilesComeAsOftenAsTheirProbabilitiesSay)
{
    TerrainSet set = setOfPairs(TerrainKind::Corner, {{1, 2}});
    const TileId rare = addMarked(set, {0, 1, 0, 1, 0, 1, 0, 1}, 0.25);
    const TileId never = addMarked(set, {0, 1, 0, 1, 0, 1, 0, 1}, 0);
    const TerrainPalette palette(set, {});
    const Lattice lattice({}, {8, 8}, {50, 50});
    Grid cells = gridOfTerrain(palette, 2, lattice.size());
    paintTerrain(cells, lattice, palette, {set.id, 1}, cells.bounds(), 1);
    EXPECT_NEAR(static_cast<double>(cells.uses().value(rare).count), 500, 60);
    EXPECT_FALSE(cells.uses().contains(never));
    cells.set({3, 3}, CellContent(never));
    paintTerrain(cells, lattice, palette, {set.id, 1}, cells.bounds(), 2);
    EXPECT_EQ(cells.at({3, 3}).tile(), never) << "it shows the terrain already";
}

TEST(TerrainBrush, AllowedFlipsMakeTheTilesThatASetLacks)
{
    TerrainSet set{.kind = TerrainKind::Corner, .terrains = std::vector<Terrain>(2)};
    const TileId plain = addMarked(set, {0, 1, 0, 1, 0, 1, 0, 1});
    for (const TerrainMarks marks :
         {TerrainMarks{0, 2, 0, 2, 0, 2, 0, 2}, {0, 2, 0, 1, 0, 1, 0, 1}, {0, 2, 0, 2, 0, 1, 0, 1}})
        addMarked(set, marks);
    EXPECT_EQ(flippedMarks({0, 2, 0, 1, 0, 1, 0, 1}, FlipDiagonal | FlipHorizontal, {}),
              TerrainMarks({0, 1, 0, 2, 0, 1, 0, 1}))
        << "a quarter turn";
    const Lattice lattice({}, {8, 8}, {15, 15});
    for (const TerrainFlips flips :
         {TerrainFlips(), {.across = true, .down = true}, {.rotates = true, .prefersUpright = true}}) {
        set.flips = flips;
        Grid cells(lattice.size());
        cells.fill(cells.bounds(), CellContent(plain));
        const int misfits = paintTerrain(cells, lattice, {set, {}}, {set.id, 2}, QRect(7, 7, 1, 1), 1);
        EXPECT_EQ(misfits == 0, flips.rotates);
        EXPECT_EQ(seamsOf(cells, lattice, set).isEmpty(), flips.rotates);
        EXPECT_EQ(cells.flipsInUse() != 0, flips != TerrainFlips());
        EXPECT_TRUE(!flips.prefersUpright || cells.at({7, 7}).flips() == 0);
    }
}

class TerrainTools : public testing::Test {
protected:
    void take(TerrainSet made)
    {
        set = std::move(made);
        Project project = drawnProject(QStringList(9, QString(9, u' ')));
        Legend& legend = project.legends.edit(firstLegend(project).id);
        for (const TileId tile : set.tiles.keys())
            legend.tiles.add({tile});
        legend.terrainSets.add(set);
        editCells(project) = gridOfTerrain({set, {}}, 1, {9, 9});
        document.reset(project);
    }

    void drag(Cell from, Cell to)
    {
        toolbox.press({from}, Toolbox::Primary);
        toolbox.move({to});
        toolbox.release();
    }

    [[nodiscard]] TerrainMarks marksAt(Cell cell) const
    {
        return *TerrainPalette(set, {}).marksOf(document.layer().tiles()->cells.at(cell));
    }

    TerrainSet set;
    Document document{drawnProject({"a"})};
    Toolbox toolbox{document};
};

TEST_F(TerrainTools, ANarrowStrokeIsARoadThatGoesRoundCorners)
{
    take(setOfPairs(TerrainKind::Edge, {{1, 2}}));
    toolbox.chooseTerrain({set.id, 2, true});
    drag({1, 1}, {4, 1});
    EXPECT_EQ(marksAt({1, 1}), TerrainMarks({1, 0, 2, 0, 1, 0, 1, 0}));
    EXPECT_EQ(marksAt({2, 1}), TerrainMarks({1, 0, 2, 0, 1, 0, 2, 0}));
    drag({4, 1}, {5, 2});
    EXPECT_EQ(marksAt({5, 1}), TerrainMarks({1, 0, 1, 0, 2, 0, 2, 0}));
    EXPECT_EQ(document.history().count(), 2);
}

TEST_F(TerrainTools, ShapesAndTheFillPaintItAndAStampTakesOverAgain)
{
    TerrainSet made = setOfPairs(TerrainKind::Corner, {{1, 2}, {1, 3}});
    addMarked(made, {0, 2, 0, 2, 0, 2, 0, 2});
    take(made);
    toolbox.chooseTerrain({set.id, 2});
    toolbox.configure([](ToolSettings& settings) {
        settings.tool = Tool::Shape;
        settings.shape = Shape::FilledRectangle;
    });
    drag({2, 2}, {6, 6});
    toolbox.chooseTerrain({set.id, 3});
    toolbox.configure([](ToolSettings& settings) { settings.tool = Tool::Fill; });
    drag({4, 4}, {4, 4});
    forEachCell({2, 2, 5, 5}, [&](Cell cell) {
        EXPECT_EQ(marksAt(cell), TerrainMarks({0, 3, 0, 3, 0, 3, 0, 3}))
            << "the fill goes through both tiles of a terrain";
    });
    EXPECT_TRUE(seamsOf(document.layer().tiles()->cells, document.level().lattice(), set).isEmpty());
    toolbox.chooseTile(tileOfSymbol(document.legend(), 'a'));
    EXPECT_FALSE(paintsTerrain(document.state(), toolbox.settings()));
}

} // namespace

} // namespace tilestride
