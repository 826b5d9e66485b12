#include "core/formats/json/json_text.h"
#include "tests/cli/file_commands.h"

namespace tilestride {
namespace {

class PlaytestCommands : public FileCommands {
protected:
    PlaytestCommands()
    {
        folder.write("map.txt", "#######\n#@....#\n#######\n");
        folder.write("map.txt.legend.json", R"({"legend": 1, "layers": [{"name": "terrain", "tiles": [
            {"name": "Wall", "symbol": "#", "passage": "blocked"}, {"name": "Floor", "symbol": "."},
            {"name": "Start", "symbol": "@", "role": "start"}]}]})");
    }
};

TEST_F(PlaytestCommands, VerifyFailsOnceAReplayDiffersAndSaysWhere)
{
    EXPECT_EQ(run("verify map.txt"), Failure);
    EXPECT_THAT(errors, Mentions("no replays"));
    succeed("route map.txt --to 5,1 -o map.replays/east.replay");
    succeed("verify map.txt");
    EXPECT_EQ(printed, "1 replay: 1 passes\n");

    folder.write("map.txt", "#######\n#@..#.#\n#######\n");
    EXPECT_EQ(run("verify map.txt --replays map.replays"), Failure);
    EXPECT_THAT(errors, testing::AllOf(Mentions("east.replay"), Mentions("old path at (3, 1)")));
    EXPECT_EQ(run("verify map.txt --json"), Failure);
    const QJsonObject test = must(parseJsonObject(printed, {}))["replays"].toArray().first().toObject();
    EXPECT_EQ(test["outcome"], "fails");
    EXPECT_EQ(test["cell"].toArray(), QJsonArray({3, 1}));
}

TEST_F(PlaytestCommands, RenderDrawsATrailAndTheHeatOnlyWhereHeWent)
{
    succeed("route map.txt --to 4,1 -o map.replays/east.replay");
    succeed("render map.txt -o plain.png");
    const QImage plain(folder.path("plain.png"));
    for (const QString option : {"--trail map.replays/east.replay", "--heat"}) {
        succeed("render map.txt -o marked.png " + option);
        const QImage marked(folder.path("marked.png"));
        EXPECT_NE(marked.pixel(80, 48), plain.pixel(80, 48));
        EXPECT_EQ(marked.pixel(176, 48), plain.pixel(176, 48));
    }
    EXPECT_EQ(run("render map.txt -o marked.png --trail none.replay"), Failure);
}

TEST_F(PlaytestCommands, TheReplaysOfTheSamplesPass)
{
    for (const char* sample : {"cliffs", "courtyard", "isles"}) {
        succeed(fmt("verify %1.tilestride", QString(sample)));
        EXPECT_EQ(errors, "");
    }
}

} // namespace
} // namespace tilestride
