#include "tests/cli/file_commands.h"
#include "tests/support/maps.h"

namespace tilestride {

namespace {

/// Each tile's number adds up its corners of sea: top right 1, bottom right 2, bottom left 4, top left 8.
class TerrainCommands : public FileCommands {
protected:
    void writeMap(int tiles)
    {
        QString marks;
        for (int tile = 0; tile < tiles; ++tile)
            marks += fmt(R"(<wangtile tileid="%1" wangid="0,%2,0,%3,0,%4,0,%5"/>)", tile, 1 + tile % 2,
                         1 + tile / 2 % 2, 1 + tile / 4 % 2, 1 + tile / 8);
        folder.write("tiles.png", patternedSheet({4, 4}));
        folder.write("map.tmx", R"(<map orientation="orthogonal" width="3" height="3" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="16" columns="4">
<image source="tiles.png" width="64" height="64"/><wangsets><wangset name="Ground" type="corner">
<wangcolor name="Sand" color="#ff0000"/><wangcolor name="Sea" color="#0000ff"/>)" +
                                    marks.toUtf8() +
                                    R"(</wangset></wangsets></tileset>
<layer id="1" name="a" width="3" height="3"><data encoding="csv">1,1,1,1,1,1,1,1,1</data></layer></map>)");
    }
};

TEST_F(TerrainCommands, PaintMendsTheCellsAroundAndChangesOnlyThem)
{
    writeMap(16);
    QByteArray expected = folder.read("map.tmx");
    succeed("paint map.tmx --terrain sea --at 1,1");
    EXPECT_EQ(folder.read("map.tmx"), expected.replace("1,1,1,1,1,1,1,1,1", "3,7,5,4,16,13,2,10,9"));
}

TEST_F(TerrainCommands, PaintNamesTheTerrainsThereAreAndWarnsOfASeam)
{
    writeMap(16);
    EXPECT_NE(run("paint map.tmx --terrain Lava --at 1,1"), Success);
    EXPECT_THAT(errors, Mentions("Sand"));
    writeMap(2);
    succeed("paint map.tmx --terrain Sea --at 1,1");
    EXPECT_THAT(errors, Mentions("Ground"));
}

} // namespace

} // namespace tilestride
