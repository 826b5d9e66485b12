#include "core/edits/terrain_edits.h"
#include "tests/support/art_files.h"
#include "tests/support/maps.h"
#include "tests/support/rules.h"

#include "core/edits/rule_presets.h"
#include "core/formats/project/project_file.h"
#include "core/merge/project_merge.h"

namespace tilestride {

namespace {

constexpr auto wangSets = R"( <tile id="3" probability="0.5"/>
 <wangsets>
  <wangset name="Ground" type="corner" tile="1">
   <properties>
    <property name="mine" value="kept"/>
   </properties>
   <wangcolor name="Sand" color="#ff0000" tile="0" probability="1"/>
   <wangcolor name="Sea" color="#0000ff" tile="-1" probability="2"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="3" wangid="0,2,0,2,0,2,0,2"/>
  </wangset>
 </wangsets>
)";
constexpr auto oldTerrains = R"( <terraintypes>
  <terrain name="Sand" tile="0"/>
  <terrain name="Sea" tile="-1"/>
 </terraintypes>
 <tile id="0" terrain="0,0,0,0"/>
 <tile id="1" terrain="0,0,1,1"/>
 <tile id="3" terrain="1,1,1,1" probability="0.5"/>
)";
constexpr auto packedSets = R"( <tile id="3" probability="0.5"/>
 <wangsets>
  <wangset name="Ground" tile="-1">
   <wangcornercolor name="Sand" color="#ff0000" tile="0" probability="1"/>
   <wangcornercolor name="Sea" color="#0000ff" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0x10101010"/>
   <wangtile tileid="1" wangid="0x10202010"/>
   <wangtile tileid="1" wangid="0x20101020" vflip="true"/>
   <wangtile tileid="3" wangid="0x20202020"/>
  </wangset>
 </wangsets>
)";

class TiledTerrains : public testing::Test {
protected:
    Project openWith(const QByteArray& sets, bool isEmbedded = false)
    {
        folder.write("tiles.png", patternedSheet({4, 2}));
        const QByteArray inside = R"(name="tiles" tilewidth="16" tileheight="16" tilecount="8" columns="4">
 <image source="tiles.png" width="64" height="32"/>
)" + sets + "</tileset>\n";
        folder.write("tiles.tsx", "<tileset " + inside);
        for (const char* name : {"map.tmx", "other.tmx"})
            folder.write(
                name,
                R"(<map version="1.8" orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="5" )" +
                    (isEmbedded ? inside : "source=\"tiles.tsx\"/>\n") +
                    R"(<layer id="1" name="a" width="2" height="1"><data encoding="csv">5,5</data></layer>
</map>
)");
        return folder.open("map.tmx");
    }

    static TileId tileOfId(const Legend& legend, int id)
    {
        return legend.tiles.findIf([id](const Tile& tile) { return tile.foreign["gid"] == id + 5; })->id;
    }

    /// With the positions of tiles for their ids.
    static std::vector<TerrainSet> comparable(const Legend& legend)
    {
        std::vector<TerrainSet> sets;
        for (const TerrainSet& set : legend.terrainSets) {
            sets.push_back(withOtherTiles(
                set, [&](TileId tile) { return TileId{static_cast<quint64>(legend.tiles.positionOf(tile) + 1)}; }));
            sets.back().id = {};
        }
        return sets;
    }

    static Legend& legendOf(Project& project) { return project.legends.edit(firstLegend(project).id); }

    TempFolder folder;
};

TEST_F(TiledTerrains, AllThreeFormsAreReadAndLeftAsTheyAre)
{
    for (const char* sets : {wangSets, oldTerrains, packedSets}) {
        for (const bool isEmbedded : {false, true}) {
            const Project saved = openWith(sets, isEmbedded);
            const Legend& legend = firstLegend(saved);
            const TerrainSet& set = legend.terrainSets.at(0);
            EXPECT_EQ(set.kind, TerrainKind::Corner);
            EXPECT_EQ(set.terrains.at(0).icon, tileOfId(legend, 0));
            EXPECT_EQ(set.tiles.size(), 3);
            EXPECT_EQ(set.tiles[tileOfId(legend, 1)].marks, TerrainMarks({0, 1, 0, 2, 0, 2, 0, 1}));
            EXPECT_EQ(set.tiles[tileOfId(legend, 3)].probability, 0.5);
            auto expected = folder.contents();
            expected["map.tmx"].replace(">5,5<", ">8,5<");
            Project edited = saved;
            editCells(edited).set({0, 0}, CellContent(tileOfId(legend, 3)));
            EXPECT_THAT(saveMapInPlace(edited, saved).losses, testing::IsEmpty());
            EXPECT_EQ(folder.contents(), expected);
        }
    }
}

TEST_F(TiledTerrains, AMarkIsOneLineOfTheFileInItsOwnForm)
{
    for (const auto& [sets, before, after] :
         {std::tuple(wangSets, "0,1,0,2,0,2,0,1", "0,2,0,2,0,2,0,1"), {oldTerrains, "0,0,1,1", "0,1,1,1"}}) {
        for (const char* file : {"tiles.tsx", "map.tmx"}) {
            const Project saved = openWith(sets, QString(file) == "map.tmx");
            Project edited = saved;
            markTile(legendOf(edited), firstLegend(saved).terrainSets.at(0).id, tileOfId(firstLegend(saved), 1), 1, 2);
            auto expected = folder.contents();
            expected[file].replace(before, after);
            EXPECT_THAT(saveMapInPlace(edited, saved).losses, testing::IsEmpty());
            EXPECT_EQ(QString(folder.read(file)), QString(expected[file]));
        }
    }
}

TEST_F(TiledTerrains, EveryEditComesBackAndForeignPartsStay)
{
    const std::vector<std::function<void(Project&, Legend&, TerrainSet&)>> edits{
        [](Project&, Legend&, TerrainSet& set) { set.name = "A <new> name"; },
        [](Project&, Legend&, TerrainSet& set) {
            must(addTerrain(set));
            set.terrains.back().probability = 0.25;
        },
        [](Project&, Legend&, TerrainSet& set) { removeTerrain(set, 1); },
        [](Project&, Legend&, TerrainSet& set) {
            set.flips = {true, false, true, true};
        },
        [](Project&, Legend& legend, TerrainSet&) {
            setTileProbability(legend, tileOfId(legend, 3), 1);
            setTileProbability(legend, tileOfId(legend, 0), 3);
        },
        [](Project&, Legend& legend, TerrainSet& set) {
            setTerrainKind(set, TerrainKind::Mixed);
            markTile(legend, set.id, tileOfId(legend, 7), 2, 1);
        },
        [](Project& project, Legend& legend, TerrainSet&) {
            markTile(legend, addTerrainSet(project, legend.id, TerrainKind::Edge), tileOfId(legend, 6), 0, 1);
        },
        [](Project&, Legend& legend, TerrainSet&) { legend.terrainSets = {}; }};
    for (const char* sets : {wangSets, oldTerrains, packedSets}) {
        for (std::size_t position = 0; position < 2 * edits.size(); ++position) {
            const Project saved = openWith(sets, position % 2 == 1);
            Project edited = saved;
            Legend& legend = legendOf(edited);
            edits[position / 2](edited, legend, legend.terrainSets.edit(legend.terrainSets.at(0).id));
            EXPECT_THAT(saveMapInPlace(edited, saved).losses, testing::IsEmpty());
            const QByteArray written = folder.read(position % 2 == 1 ? "map.tmx" : "tiles.tsx");
            EXPECT_TRUE(comparable(firstLegend(folder.open("map.tmx"))) == comparable(firstLegend(edited)))
                << position << written.toStdString();
            EXPECT_EQ(written.contains("kept"), sets == wangSets && !firstLegend(edited).terrainSets.empty())
                << position;
        }
    }
}

TEST_F(TiledTerrains, AnEmptySetAndAStaleMarkStayInTheirOwnTileset)
{
    openWith(QByteArray(wangSets).replace(R"(tileid="1")", R"(tileid="9")"));
    folder.write("more.tsx", folder.read("tiles.tsx").replace("wangtile ", "unknown "));
    folder.write("map.tmx",
                 folder.read("map.tmx").replace("<layer", R"(<tileset firstgid="13" source="more.tsx"/><layer)"));
    const Project opened = folder.open("map.tmx");
    Project project = opened;
    editCells(project).set({0, 0}, {});
    const QByteArrayList before{folder.read("tiles.tsx"), folder.read("more.tsx")};
    EXPECT_THAT(saveMapInPlace(project, opened).losses, testing::IsEmpty());
    EXPECT_EQ((QByteArrayList{folder.read("tiles.tsx"), folder.read("more.tsx")}), before);
}

TEST_F(TiledTerrains, MarksKeepTheirTerrainWhenAMergeAddsOrDeletesOthers)
{
    const Project base = openWith(wangSets);
    const auto marking = [&](const std::vector<Terrain>& terrains, int id, std::uint8_t number) {
        Project side = base;
        TerrainSet& set = legendOf(side).terrainSets.edit(firstLegend(base).terrainSets.at(0).id);
        set.terrains = terrains;
        set.tiles[tileOfId(firstLegend(base), id)] = {{0, number, 0, number, 0, number, 0, number}};
        return side;
    };
    const std::vector<Terrain> known = firstLegend(base).terrainSets.at(0).terrains;
    const auto terrainOf = [&](const Project& ours, const Project& theirs, int id) {
        const MergedProject merged = must(mergeProjects(base, ours, theirs));
        EXPECT_TRUE(merged.conflicts.empty());
        const TerrainSet& set = firstLegend(merged.project).terrainSets.at(0);
        return set.terrains.at(set.tiles[tileOfId(firstLegend(base), id)].marks[1] - 1).name;
    };
    const Project withLava = marking({known[0], known[1], {"Lava"}}, 5, 3);
    EXPECT_EQ(terrainOf(marking({known[0], known[1], {"Ice"}}, 4, 3), withLava, 5), "Lava");
    EXPECT_EQ(terrainOf(marking({known[0], {"Ocean", known[1].color, 2}}, 4, 2), withLava, 3), "Ocean");
    Project withoutSand = base;
    removeTerrain(legendOf(withoutSand).terrainSets.edit(firstLegend(base).terrainSets.at(0).id), 1);
    EXPECT_EQ(terrainOf(withoutSand, marking(known, 5, 2), 5), "Sea");
}

TEST_F(TiledTerrains, APresetGrowsOnATerrainAndItsBuiltInArtIsBaked)
{
    const Project opened = openWith(wangSets);
    EditState state{opened, opened.startLevel, firstLevel(opened).layers.front().id};
    const TerrainSet set = firstLegend(opened).terrainSets.at(0);
    EXPECT_EQ(tilesOfTerrainFor(set, 1, RulePreset::WallShadows).size(), 2);
    const std::vector<TileId> sand = tilesOfTerrainFor(set, 1, RulePreset::Flowers);
    EXPECT_THAT(sand, testing::ElementsAre(tileOfId(firstLegend(opened), 0)));
    must(addPreset(state, RulePreset::Flowers, sand));
    saveMapInPlace(state.project, opened);
    EXPECT_THAT(QString(folder.read("map.tmx")), testing::Not(Mentions(":/")));
}

TEST_F(TiledTerrains, MapsThatShareATilesetShareItsChangedSets)
{
    openWith(wangSets);
    folder.write(
        "all.world",
        R"({"type": "world", "maps": [{"fileName": "map.tmx", "x": 0, "y": 0}, {"fileName": "other.tmx", "x": 32, "y": 0}]})");
    const Project saved = folder.open("all.world");
    Project edited = saved;
    markTile(legendOf(edited), firstLegend(saved).terrainSets.at(0).id, tileOfId(firstLegend(saved), 6), 1, 2);
    const Project after = saveMapInPlace(edited, saved).project;
    Project painted = after;
    painted.levels.edit(painted.levels.at(1).id).layers[0].tiles()->cells.set({0, 0}, {});
    saveMapInPlace(painted, after);
    EXPECT_TRUE(comparable(firstLegend(folder.open("other.tmx"))) == comparable(firstLegend(edited)));
}

TEST_F(TiledTerrains, AProjectOfAnEarlierReleaseGetsItsSetsAndADeletedOneStaysGone)
{
    const Project read = openWith(wangSets, true);
    Project earlier = read;
    legendOf(earlier).terrainSets = {};
    for (const bool wasDeleted : {false, true}) {
        legendOf(earlier).hasTakenTerrains = wasDeleted;
        must(writeProject(earlier, folder.path("game.tilestride")));
        EXPECT_TRUE(comparable(firstLegend(folder.open("game.tilestride"))) ==
                    (wasDeleted ? std::vector<TerrainSet>() : comparable(firstLegend(read))));
    }
}

TEST_F(TiledTerrains, ASetMadeHereGoesIntoANewTilesetAndALegendFile)
{
    Project project = projectWithArt(folder, {"ab"});
    project.levels.edit(project.startLevel).settings.tileSize = {16, 16};
    const Legend legend = firstLegend(project);
    const TerrainSetId id = addTerrainSet(project, legend.id, TerrainKind::Mixed);
    markTile(legendOf(project), id, tileOfSymbol(legend, 'b'), 3, 1);
    setTileProbability(legendOf(project), tileOfSymbol(legend, 'b'), 0.125);
    TerrainSet& made = editTerrainSet(project, legend.id, id);
    made.flips = {true, true, true, true};
    made.terrains.at(0) = {"Sand", 0xff123456, 3, tileOfSymbol(legend, 'b')};
    for (const auto& [format, file] : {std::pair("tmx", "new.tmx"), {"tmj", "new.tmj"}, {"chars", "new.txt"}}) {
        exportMap(project, {format, folder.path(file), true});
        Project read = folder.open(file);
        const TileId tile = editCells(read).at({1, 0}).tile();
        TerrainSet expected = withOtherTiles(firstLegend(project).terrainSets[id], [tile](TileId) { return tile; });
        expected.id = firstLegend(read).terrainSets.at(0).id;
        EXPECT_TRUE(firstLegend(read).terrainSets.at(0) == expected) << format;
    }
}

} // namespace

} // namespace tilestride
