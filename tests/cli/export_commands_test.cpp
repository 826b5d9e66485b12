#include "core/load_save/game_command.h"
#include "tests/cli/file_commands.h"
#include "tests/support/library.h"
#include "tests/support/maps.h"
#include <QJsonDocument>

namespace tilestride {

namespace {

using testing::ElementsAre;

class ExportCommands : public FileCommands {
protected:
    [[nodiscard]] QMap<QString, QByteArray> filesIn(const QString& name) const
    {
        QMap<QString, QByteArray> files;
        const QMap<QString, QByteArray> all = folder.contents();
        for (const auto& [path, bytes] : all.asKeyValueRange())
            if (path.startsWith(name + u'/'))
                files[path.mid(name.size() + 1)] = bytes;
        return files;
    }
};

TEST_F(ExportCommands, EachRunOfTheProgramGivesTheSameBytesEvenOfAMapWithNoIds)
{
    folder.write("old.tmx", QByteArray(R"(<map width="1" height="1" tilewidth="8" tileheight="8"><objectgroup name="a">
        <object x="1" y="1"/><object x="1" y="1"/></objectgroup></map>)"));
    for (const QString input :
         {"courtyard.tilestride", "old.tmx", "side_scroller/cliffs.txt", "town_keys/legend.json"}) {
        for (const QString format : {"game", "godot --all", "tmx --all --for-engines"}) {
            for (const QString out : {"one", "two"}) {
                QProcess program;
                program.start(TILESTRIDE_PROGRAM, fmt("export %1 -o %2 --format %3", input, out, format).split(u' '));
                ASSERT_TRUE(program.waitForFinished() && program.exitCode() == 0)
                    << program.readAllStandardError().toStdString();
            }
            EXPECT_GT(filesIn("one").size(), 1);
            EXPECT_TRUE(filesIn("one") == filesIn("two")) << fmt("%1 as %2", input, format).toStdString();
        }
    }
}

TEST_F(ExportCommands, RememberedTargetsRunAgainAndTouchOnlyWhatHasChanged)
{
    EXPECT_EQ(run("export world.tilestride"), WrongUsage);
    succeed("export world.tilestride --all --format tmj --for-engines -o out/maps --remember");
    succeed("export world.tilestride --level Inn --format baked -o out/inn.json --remember");
    const QDateTime longAgo = QDateTime::currentDateTime().addYears(-1);
    const QStringList names = filesIn("out").keys();
    for (const QString& name : names) {
        QFile file("out/" + name);
        ASSERT_TRUE(file.open(QIODevice::ReadWrite) && file.setFileTime(longAgo, QFile::FileModificationTime));
    }
    succeed("paint world.tilestride --level Inn --at 10,8 --erase");
    succeed("export world.tilestride");
    QStringList touched = names;
    touched.removeIf([&](const QString& name) { return QFileInfo("out/" + name).lastModified() < longAgo.addDays(1); });
    EXPECT_THAT(touched, testing::AllOf(testing::IsSupersetOf({"inn.json", "maps/Inn.tmj"}),
                                        testing::Each(testing::AnyOf(Mentions("Inn"), Mentions("inn")))));
    EXPECT_EQ(errors.count("hero's sprites"), 1) << "what levels lose alike is said once";
}

TEST_F(ExportCommands, EveryLevelGetsAFileOfItsOwnWhateverItIsCalled)
{
    Project project = frozenYard();
    project.levels.edit(project.levels.at(0).id).name = "../a/b";
    project.levels.edit(project.levels.at(3).id).name = "Game 2";
    must(writeProject(project, folder.path("odd.tilestride"), {}));
    succeed("export odd.tilestride --format game -o g");
    EXPECT_THAT(filesIn("g").keys().filter(QRegularExpression("^[^/]*$")),
                ElementsAre("Game 2.json", "Hive.json", "_._a_b.json", "atlas.png", "game 3.json", "game.json",
                            "game.picture2.png"));
    EXPECT_EQ(QJsonDocument::fromJson(folder.read("g/game 3.json"))["imageLayers"][0]["image"], "game.picture2.png");
    succeed("export world.tilestride --all --format room -o rooms2");
    succeed("info rooms2/Inn.txt --json");
    EXPECT_GT(QJsonDocument::fromJson(printed.toUtf8())["levels"].toArray().size(), 1)
        << "its doors lead to the other files";
}

TEST_F(ExportCommands, WhatMakesNoSenseIsRefusedAndWritesNothing)
{
    succeed("export isles.tilestride --format tmx -o own.tmx");
    const auto before = folder.contents();
    for (const char* options : {"--format baked --for-engines -o a.json", "--format tmj --all --level Inn -o a",
                                "--format game -o own.tmx", "--all", "--format game -o a --remember --watch"})
        EXPECT_EQ(run(fmt("export world.tilestride %1", QString(options))), WrongUsage) << options;
    EXPECT_EQ(run("export own.tmx --format game -o a --remember"), WrongUsage);
    EXPECT_EQ(run("export own.tmx --format tmx --for-engines -o own.tmx"), Failure)
        << "the map would lose its layers and tilesets";
    EXPECT_TRUE(folder.contents() == before);

    Project large = drawnProject({"."});
    large.levels.edit(large.startLevel).size = {4096, 2048};
    for (const char* format : {"game", "godot"})
        EXPECT_EQ(refusal(planExport(large, large.startLevel, {format, folder.path("large")})).code, "limit");
}

TEST_F(ExportCommands, SeveralKindsShareAFolderAndSpareTheMapsThatLevelsCameFrom)
{
    succeed("export isles.tilestride --all --format tmx -o out --remember");
    succeed("export isles.tilestride --all --format tmj --for-engines -o out --remember");
    succeed("export isles.tilestride --all --format godot -o out --remember");
    const auto all = filesIn("out");
    ASSERT_TRUE(QDir("out").removeRecursively());
    succeed("export isles.tilestride");
    EXPECT_TRUE(filesIn("out") == all);

    succeed("import out/Isles.tmx -o again.tilestride");
    EXPECT_EQ(run("export again.tilestride --all --format tmx --for-engines -o out"), Failure);
    EXPECT_THAT(errors, Mentions("came from this file"));
    EXPECT_TRUE(filesIn("out") == all);
}

TEST_F(ExportCommands, WatchingExportsOnEachSaveAndOutlivesABadOne)
{
    QProcess watcher;
    watcher.setProcessChannelMode(QProcess::MergedChannels);
    watcher.start(TILESTRIDE_PROGRAM, {"export", "isles.tilestride", "--format", "game", "-o", "out", "--watch"});
    const auto nextLine = [&] {
        while (!watcher.canReadLine() && watcher.waitForReadyRead(20'000)) {
        }
        return QString(watcher.readLine());
    };
    EXPECT_EQ(nextLine(), "Exported: 4 files changed.\n");
    const QByteArray first = folder.read("out/Isles.json");
    const QByteArray whole = folder.read("isles.tilestride");
    folder.write("isles.tilestride", whole.left(100));
    EXPECT_THAT(nextLine(), Mentions("isles.tilestride"));
    folder.write("isles.tilestride", whole);
    EXPECT_EQ(nextLine(), "Exported: 0 files changed.\n");
    const QByteArray art = folder.read("art/isles.png");
    folder.write("art/isles.png", art.left(60));
    QString line;
    while (!(line = nextLine()).isEmpty() && !line.contains("xported")) {
    }
    EXPECT_THAT(line, Mentions("isles.png: nothing is exported"));
    folder.write("art/isles.png", art);
    EXPECT_EQ(nextLine(), "Exported: 0 files changed.\n");
    succeed("paint isles.tilestride --at 5,5 --erase");
    EXPECT_THAT(nextLine(), Mentions("files changed"));
    EXPECT_NE(folder.read("out/Isles.json"), first);
    watcher.kill();
    watcher.waitForFinished();
}

TEST(GameCommands, WhateverAValueHoldsStaysInItsArgument)
{
    const GameValues values{{"level", R"(a "b" $(c); {x} %1)"}, {"x", "3"}, {"y", "4"}, {"folder", "/my game"}};
    EXPECT_THAT(must(wordsOfGameCommand(R"(./run "two words" {level} --at={X},{y} {folder}/game.json {other})", values,
                                        "/home")),
                ElementsAre("/home/run", "two words", values["level"], "--at=3,4", "/my game/game.json", "{other}"));
    EXPECT_THAT(must(wordsOfGameCommand("love ~/game", values, "/home")),
                ElementsAre("love", QDir::homePath() + "/game"));
    EXPECT_EQ(refusal(wordsOfGameCommand("./{level}", values, "/home")).code, "no-command");
    EXPECT_EQ(withNothingHidden(QStringLiteral("é a\n\u202eb")), "é a<U+000A><U+202E>b");
}

} // namespace

} // namespace tilestride
