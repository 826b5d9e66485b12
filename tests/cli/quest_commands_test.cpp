#include "core/formats/json/json_text.h"
#include "tests/cli/file_commands.h"
#include "tests/support/quests.h"

namespace tilestride {
namespace {

class QuestCommands : public FileCommands {
protected:
    void save(const std::vector<QStringList>& levels)
    {
        must(writeProject(questProject(levels), folder.path("q.tilestride")));
    }
    [[nodiscard]] QJsonObject answer() const { return must(parseJsonObject(printed, {})); }
};

TEST_F(QuestCommands, PlayPrintsItemsAndTracesEachTick)
{
    save({{"SkL.L"}});
    succeed("play q.tilestride --walk RRRR --items \"key = 2; gem\"");
    EXPECT_EQ(answer()["items"], (QJsonObject{{"gem", 1}, {"key", 1}}));
    EXPECT_THAT(errors, Mentions("“gem”"));
    succeed("play q.tilestride --walk R --trace");
    const QStringList lines = printed.trimmed().split(u'\n');
    EXPECT_EQ(lines.size(), must(parseJsonObject(lines.last(), {}))["ticks"].toInt() + 1);
    EXPECT_EQ(run("play q.tilestride --walk R --items key=many"), WrongUsage);
}

TEST_F(QuestCommands, AVerifiedReplayGuardsTheWayThrough)
{
    save({{"SkL.G"}});
    succeed("route q.tilestride --finish -o win.replay");
    succeed("play q.tilestride --replay win.replay --verify");
    save({{"S.L.G"}});
    succeed("play q.tilestride --replay win.replay");
    EXPECT_EQ(run("play q.tilestride --replay win.replay --verify"), Failure);
    EXPECT_THAT(errors, Mentions("it ended finished at (4, 0) in “A”, and now ends at (1, 0) in “A”"));
    EXPECT_EQ(run("route q.tilestride --finish -o win.replay"), Failure);
    folder.write("old.replay", R"({"replay": 1, "level": "A", "cell": [0, 0], "inputs": []})");
    EXPECT_EQ(run("play q.tilestride --replay old.replay --verify"), Failure);
}

TEST_F(QuestCommands, StrictFailsOnASoftLockWhoseReplayIsWritten)
{
    save({{"..L.k.L.G", "####S####"}});
    succeed("check q.tilestride --json --replays runs");
    succeed("play q.tilestride --verify --replay " + answer()["problems"].toArray().at(0)["replay"].toString());
    EXPECT_EQ(answer()["cell"].toArray(), (QJsonArray{2, 0}));
    EXPECT_EQ(run("check q.tilestride --strict"), Failure);
    succeed("check world.tilestride --strict");
}

TEST_F(QuestCommands, ARouteLeadsIntoAnotherLevel)
{
    succeed("route world.tilestride --to 18,7 --in Tomb -o tomb.replay");
    succeed("play world.tilestride --replay tomb.replay");
    EXPECT_EQ(answer()["level"], "Tomb");
}

TEST_F(QuestCommands, ASokobanFileNeedsNoLegendAndKeepsItsComments)
{
    const QByteArray puzzle = "; 7\r\n\r\n#####\r\n#@$.#\r\n#####\r\nTitle: Easy\r\n";
    folder.write("one.XSB", puzzle);
    succeed("play one.XSB --walk R");
    EXPECT_EQ(answer()["finished"], true);
    succeed("export one.XSB --format chars -o copy.xsb");
    EXPECT_EQ(folder.read("copy.xsb"), puzzle);
    folder.write("two.sok", puzzle + puzzle);
    succeed("play two.sok --level \"Easy 2\" --walk R");
    EXPECT_EQ(answer()["finished"], true);
    EXPECT_EQ(run("check two.sok --from chars --strict"), Failure);
    EXPECT_THAT(errors, Mentions("only the first puzzle"));
}

TEST_F(QuestCommands, ASokobanPuzzleIsReadWholeOrTheCauseIsNamed)
{
    folder.write("banner.sok", "##########\n# My set #\n##########\n\n#####\n#@$.#\n#####\nTitle: Easy\n");
    succeed("check banner.sok --strict");
    succeed("export banner.sok --format chars -o plain.txt");
    EXPECT_EQ(folder.read("plain.txt"), "#####\n#@$.#\n#####\n");
    EXPECT_THAT(errors, Mentions("lines around the puzzle"));
    folder.write("own.xsb", "#####\n#a  #\n#@$.#\n#####\n");
    succeed("play own.xsb --walk R");
    EXPECT_EQ(answer()["finished"], true);
    for (const auto& [text, cause] : {std::pair("5#\n#@$.#\n5#\n", "run lengths"),
                                      {"5#|#@$.#|5#\n", "run lengths"},
                                      {"#####\n#@$.# ; easy\n#####\n", "a comment follows"},
                                      {"#####\n# $.#\n#####\n", "no player"}}) {
        folder.write("odd.xsb", text);
        EXPECT_NE(run("check odd.xsb --strict"), Success);
        EXPECT_THAT(errors, Mentions(cause));
    }
}

TEST_F(QuestCommands, FlatteningSaysWhereALockWouldActDifferently)
{
    const auto exportWith = [&](const QString& ground, char lock) {
        Project project = questProject({{ground}});
        Level& level = questLevel(project, 0);
        TileLayer upper = *level.layers.front().tiles();
        upper.cells = Grid(level.size);
        upper.cells.fill({1, 0, 2, 1}, CellContent(tileOfSymbol(project.legends.at(0), lock)));
        level.layers.push_back({.id = LayerId::make(), .name = "locks", .content = upper});
        must(writeProject(project, folder.path("q.tilestride")));
        succeed("export q.tilestride --format chars -o q.txt --write-legend");
        return errors;
    };
    EXPECT_THAT(exportWith("S..G", 'L'), testing::Not(testing::AnyOf(Mentions("two locks"), Mentions("differently"))));
    EXPECT_THAT(exportWith("S.#G", 'L'), Mentions("becomes two locks"));
    EXPECT_THAT(exportWith("S.G.", 'R'), Mentions("may act differently"));
}

TEST_F(QuestCommands, OtherProgramsAreNeverSentToTheBuiltInArt)
{
    for (const QString format : {"baked", "tmx", "room"}) {
        succeed(fmt("export world.tilestride --level Dungeon --format %1 -o out.%1", format));
        EXPECT_FALSE(folder.read("out." + format).contains("pieces.png")) << format.toStdString();
    }
    succeed("play out.tmx --walk R --items key=1");
    EXPECT_THAT(errors, testing::Not(Mentions("“key”")));
}

} // namespace
} // namespace tilestride
