#include "tests/cli/file_commands.h"
#include "tests/support/maps.h"

namespace tilestride {
namespace {

using Guards = FileCommands;

TEST_F(Guards, NoOutputReplacesAFileThatTheWorkDependsOn)
{
    succeed("export world.tilestride --level Inn --format tmx -o inn.tmx");
    folder.write("set.tsx", R"(<tileset tilewidth="8" tileheight="8"><image source="art/world.png"/></tileset>)");
    folder.write("sign.tx", R"(<template><object width="5" height="5"/></template>)");
    folder.write("map.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="set.tsx"/><objectgroup><object id="1" template="sign.tx"/></objectgroup></map>)");
    ASSERT_TRUE(QFile::link(folder.path("art/world.png"), folder.path("link.png")));
    const QString level = projectPaths(folder.open("world.tilestride"), folder.path("world.tilestride")).last();
    const auto before = folder.contents();
    for (const QString& command :
         QStringList{"export world.tilestride --level Town --format png -o art/world.png",
                     "export world.tilestride --level Town --format png -o link.png",
                     "export world.tilestride --level Town --format room -o world.tilestride",
                     "export world.tilestride --level Town --format chars -o " + level,
                     "export rooms/Cellar.txt --format room -o rooms/Vault.txt",
                     "export rooms/Cellar.txt --format baked -o rooms/Cellar.txt",
                     "export side_scroller/cliffs.txt --format baked -o side_scroller/cliffs.txt.legend.json",
                     "export town_keys/legend.json --format baked -o town_keys/legend.json",
                     "export town_keys/legend.json --format png -o town_keys/terrain.png",
                     "export town_keys/terrain.png --format png -o town_keys/",
                     "export town_keys/terrain.png --legend town_keys/legend.json --format png -o town_keys",
                     "export inn.tmx --format tmx -o set.tsx", "render inn.tmx -o " + level,
                     "export map.tmx --format tmx -o set.tsx", "export map.tmx --format tmx -o sign.tx",
                     "render map.tmx -o art/world.png", "route rooms/Cellar.txt --to 2,2 -o art/world.png"}) {
        EXPECT_NE(run(command), Success) << command.toStdString();
        EXPECT_THAT(errors, testing::AnyOf(Mentions("give another name"), Mentions("must not replace")))
            << command.toStdString();
        ASSERT_TRUE(folder.contents() == before) << command.toStdString();
    }
    succeed("export rooms/Cellar.txt --format room -o rooms/Cellar.txt");
    succeed("export town_keys/legend.json --format png -o town_keys");
    succeed("export world.tilestride --level Inn --format tmx -o inn.tmx");
}

TEST_F(Guards, AFileThatIsNoMapIsCalledWhatItIs)
{
    succeed("export rooms/Cellar.txt --format baked -o baked.json");
    const QString level = projectPaths(folder.open("world.tilestride"), folder.path("world.tilestride")).last();
    for (const auto& [file, what] : std::vector<std::pair<QString, QString>>{
             {level, "one level of a project"},
             {folder.write("a.tiled-project", R"({"folders": ["."]})"), "Tiled project"},
             {folder.write("a.world", R"({"maps": [], "type": "world"})"), "world has no maps"},
             {folder.write("world.json", R"({"maps": [], "type": "world"})"), "Tiled world"},
             {folder.write("a.LDTKL", R"({"layerInstances": []})"), "LDtk"},
             {folder.write("ldtk.json", R"({"jsonVersion": "1.5"})"), "LDtk"},
             {folder.write("package.json", R"({"name": "game"})"), "neither a Tiled map nor a legend"},
             {folder.write("list.dat", "\xef\xbb\xbf[1,\r\n2]"), "JSON"},
             {folder.write("page.txt", "<?xml version=\"1.0\"?>\n<a/>\n"), "XML"},
             {folder.write("a.svg", "<svg/>"), "picture has no pixels"},
             {folder.write("game.py", "print(1)\nprint(2)\n"), "source code"},
             {folder.write("a.gpl", "GIMP Palette\n1 2 3\n"), "palette"},
             {folder.write("lfs.txt", "version https://git-lfs.github.com/spec/v1\nsize 12\n"), "LFS"},
             {folder.write("grid.txt", "gg\r\n<<<<<<< HEAD\r\ng0\r\n=======\r\ngb\r\n>>>>>>> b\r\n"),
              ":2: this is a conflict marker"},
             {folder.write("a.csv", "<<<<<<< HEAD\n1,2\n=======\n1,3\n>>>>>>> b\n") + " --from room",
              "conflict marker"},
             {"baked.json", "baked JSON"}}) {
        EXPECT_NE(run("check " + file), Success) << file.toStdString();
        EXPECT_THAT(errors + printed, testing::AllOf(Mentions(what), testing::Not(Mentions("0 errors"))));
    }
    succeed("check " + folder.write("brackets.txt", "[##]\n{..}\n"));
    succeed("check " + folder.write("belts.txt", "<<<<<<<<\n========\n>>>>>>>>\n"));
}

TEST_F(Guards, AnOutputThatEndsInASlashIsAFolder)
{
    succeed("export rooms/Cellar.txt --format baked -o all/");
    succeed("render rooms/Cellar.txt -o all/");
    EXPECT_EQ(run("import rooms/Cellar.txt -o all/"), WrongUsage);
    EXPECT_THAT(folder.names(), testing::IsSupersetOf({"all/Cellar.json", "all/Cellar.png"}));
}

TEST_F(Guards, EveryLevelThatIsNamedIsCheckedOrTheCommandSaysThatItTakesOne)
{
    Project project;
    addDrawnLevel(project, "A", {"S#G"});
    addDrawnLevel(project, "B", {"S.G"});
    must(writeProject(project, folder.path("a.tilestride")));
    succeed("check a.tilestride --level B");
    EXPECT_NE(run("check a.tilestride --level A --level B"), Success);
    EXPECT_EQ(run("render a.tilestride --level A --level B -o a.png"), WrongUsage);
    EXPECT_THAT(errors, Mentions("--level"));
}

#ifdef Q_OS_LINUX
/// The program itself, since these depend on its process.
class GuardedProgram : public testing::Test {
protected:
    int run(const QString& limit, const QString& command)
    {
        QProcess program;
        program.setWorkingDirectory(folder.path());
        program.start("sh", QStringList{"-c", limit + R"( exec "$@")", "sh", TILESTRIDE_PROGRAM} +
                                QProcess::splitCommand(command));
        program.waitForFinished(-1);
        errors = program.readAllStandardError();
        return program.exitStatus() == QProcess::NormalExit ? program.exitCode() : -1;
    }

    TempFolder folder;
    QString errors;
};

TEST_F(GuardedProgram, AFileSizeLimitIsNamed)
{
    folder.write("map.csv", QByteArray("1,").repeated(300).append('\n').repeated(300));
    EXPECT_EQ(run("ulimit -f 1;", "export map.csv --format room -o out.csv"), Failure);
    EXPECT_THAT(errors, Mentions("too large"));
    EXPECT_THAT(folder.names(), testing::ElementsAre("map.csv"));
}

TEST_F(GuardedProgram, AnImageWithAFaultyNoteIsReadWithoutTheLibrarysWords)
{
    folder.write("sheet.png", patternedSheet({1, 1}));
    constexpr int afterHeader = 33;
    folder.write("sheet.png", folder.read("sheet.png").insert(afterHeader, QByteArray("\0\0\0\3tEXta\0b????", 15)));
    folder.write("room.txt", "0 0\nT sheet.png\nR 0 0 0 16 16\n");
    for (const char* command : {"render room.txt -o out.png", "export sheet.png --format room -o out.csv"}) {
        EXPECT_EQ(run({}, command), Success);
        EXPECT_THAT(errors, testing::Not(Mentions("libpng")));
    }
}

#ifndef TILESTRIDE_SANITIZED // A sanitizer takes more addresses than any limit allows.
TEST_F(GuardedProgram, RunningOutOfMemoryIsAnErrorAndPlainLayersNeedNextToNone)
{
    folder.write("a.tilestride", R"(tilestride 1
project {"start": "l"}
legend {"id": "g"}
tile {"id": "a", "name": "A", "number": 1}
tile {"id": "b", "name": "B", "number": 2}
level {"file": "a.levels/A.l.level"}
end
)");
    QByteArray text = "tilestride-level 1\nlevel {\"id\": \"l\", \"name\": \"A\", \"size\": [8192,2048]}\n";
    // They would take 640 MiB, were each cell stored.
    for (int layer = 1; layer <= 10; ++layer) {
        text += fmt("layer {\"id\": \"%1\", \"name\": \"%1\", \"legend\": \"g\"}\n", layer).toUtf8();
        for (int y = 0; y < 2048; ++y)
            text += "row " + QByteArray::number(y) + " a*8192\n";
    }
    folder.write("a.levels/A.l.level", text + "end\n");
    const QString limit = "ulimit -v 600000;";
    const QString command = "import small.txt -o a.tilestride";
    folder.write("small.txt", "1 2\n");
    EXPECT_EQ(run(limit, command), Success) << errors.toStdString();
    folder.write("wide.csv", QByteArray("1,").repeated(1000).append('\n').repeated(1000));
    EXPECT_EQ(run(limit, "render wide.csv --scale 0.5 -o out.png"), Failure);
    EXPECT_THAT(errors, Mentions("memory"));
}

TEST_F(GuardedProgram, MillionsOfRowsAreRefusedBeforeTheyAreKept)
{
    folder.write("tall.csv", QByteArray("1,2\n").repeated(3'000'000));
    EXPECT_EQ(run("ulimit -v 600000;", "export tall.csv --format png -o out.png"), Failure);
    EXPECT_THAT(errors, Mentions("more than 16384 rows"));
}
#endif
#endif

} // namespace
} // namespace tilestride
