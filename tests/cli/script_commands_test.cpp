#include "core/scripts/script_folders.h"
#include "tests/cli/file_commands.h"
#include "tests/support/scripts.h"
#include <QJsonDocument>

namespace tilestride {

namespace {

class ScriptCommands : public FileCommands {
protected:
    ~ScriptCommands() override { QDir(userScriptsFolder()).removeRecursively(); }

    void copyExample(const QString& name, const QString& to)
    {
        folder.write(to + u'/' + name, must(readFile(exampleScript(name))));
    }
};

TEST_F(ScriptCommands, ARunSavesOnlyIfItEndsWell)
{
    const auto before = folder.contents();
    folder.write(
        "a.js",
        QByteArray("project.levels[0].layers[0].fill('Water');\nprint('filled');\nproject.level('Moon').name;"));
    EXPECT_EQ(run("script a.js world.tilestride"), Failure);
    EXPECT_THAT(errors, Mentions("a.js:3: TypeError"));
    folder.write("a.js", QByteArray("\xEF\xBB\xBFproject.selection.level.layers[0].set(3, 3, null)"));
    succeed("script a.js world.tilestride --level Inn --dry-run");
    EXPECT_EQ(printed, "Inn, terrain: 1 cell from Kitchen floor to empty at (3, 3)\n");
    QFile::remove("a.js");
    EXPECT_EQ(folder.contents(), before);
}

TEST_F(ScriptCommands, EachGoesOnPastAFailureAndADryRunRefusesWhatASaveWould)
{
    folder.write("a.js", QByteArray("project.levels[0].properties.reviewed = true"));
    EXPECT_EQ(run("script a.js nothing.tmx isles.tilestride courtyard.tilestride --each"), Failure);
    for (const char* name : {"isles.tilestride", "courtyard.tilestride"})
        EXPECT_TRUE(findProperty(folder.open(name).levels.at(0).properties, "reviewed"));
    succeed("export world.tilestride --format tmx -o town.tmx");
    folder.write("a.js", QByteArray("project.addLevel({name: 'Bar'})"));
    EXPECT_EQ(run("script a.js town.tmx --dry-run"), Failure);
    EXPECT_THAT(errors, Mentions("no file of its own"));
}

TEST_F(ScriptCommands, AChecksMessageStartsNoLineOfGitHubsLog)
{
    folder.write(
        "a.js",
        QByteArray("tilestride.addCheck({code: 'a', run(report) { report(project.levels[0], 'a\\n::error::b'); }})"));
    run("check isles.tilestride --script a.js --github");
    EXPECT_THAT(errors, Mentions("a ::error::b"));
}

TEST_F(ScriptCommands, TheCaveGeneratorKeepsOnlyWhatCanBeFinished)
{
    const QString generate = fmt("script \"%1\" isles.tilestride --set name=Grotto --set width=30 --set seconds=8 ",
                                 exampleScript("cave.js"));
    EXPECT_EQ(run(generate + "--set width=3"), WrongUsage);
    EXPECT_THAT(errors, Mentions("from 12 to 256"));
    EXPECT_EQ(run(generate + "--set rock=70 --set height=12 --set seconds=500"), Failure);
    EXPECT_FALSE(levelNamed(folder.open("isles.tilestride"), "Grotto"));
    succeed(generate + "--set rock=56");
    EXPECT_THAT(printed, testing::Not(Mentions("tried: 1.")));
    succeed("route isles.tilestride --level Grotto --finish -o run.replay");
    EXPECT_GE(printed.section(u' ', 2, 2).toDouble(), 8);
}

TEST_F(ScriptCommands, AProjectsChecksRunOnlyWithTheFlagAndTheUsersAlways)
{
    copyExample("house-rules.js", "tilestride-scripts");
    folder.write(
        "ambush.js",
        QByteArray(
            "const town = project.startLevel; town.addObject({role: 'mob', cell: town.playStart.map((n) => n + 1)});"));
    succeed("script ambush.js world.tilestride");
    succeed("check world.tilestride");
    EXPECT_THAT(errors, Mentions("only with --allow-scripts"));
    EXPECT_EQ(run("check world.tilestride --allow-scripts"), Failure);
    EXPECT_THAT(errors, Mentions("Town: this mob is within 4 cells of the start [ambush]"));
    must(writeFiles({{userScriptsFolder() + "/mine.js", "tilestride.addCheck({code: 'mine', run(report) { "
                                                        "print('noise'); report(project.levels[0], 'hello'); }})"}}));
    succeed("check isles.tilestride --json");
    EXPECT_EQ(QJsonDocument::fromJson(printed.toUtf8())["problems"][0]["code"], "mine");
}

TEST_F(ScriptCommands, ABrokenCheckIsAnErrorAndNotACleanBill)
{
    for (const auto& [source, message] : std::vector<std::pair<QByteArray, QString>>{
             {"\nlet = = 1", "bad.js:2: SyntaxError"},
             {"tilestride.addCheck({code: 'a', run(report) {\nreport(1, 'x'); }})",
              "bad.js:2: TypeError: report takes"},
             {"tilestride.addCheck({code: 'a', run() {}});\nproject.levels", "bad.js:2: there is no project"},
             {"\ntilestride.addCommand({title: 'A', form: [{name: 'n', value: 5, most: 3}], run() {}})",
              "bad.js:2: field 1"},
             {"\ntilestride.addFormat({id: 'png', title: 'P', suffixes: [], read() {}})",
              "bad.js:2: there is already a format"}}) {
        folder.write("bad.js", source);
        EXPECT_EQ(run("check isles.tilestride --script bad.js"), Failure);
        EXPECT_THAT(errors, Mentions(message));
    }
}

TEST_F(ScriptCommands, AScriptsFormatOpensAndSavesInPlace)
{
    folder.write(".git/HEAD", QByteArray());
    copyExample("run-length.js", "tilestride-scripts");
    folder.write("maps/cell.rle", QByteArray("# The cell\r\n4*1\r\n1 2*0 1\r\n4*1\r\n"));
    succeed("paint maps/cell.rle --allow-scripts --at 1,1 --like 0,0");
    EXPECT_EQ(folder.read("maps/cell.rle"), "# The cell\r\n4*1\r\n2*1 0 1\r\n4*1\r\n");
    succeed("export rooms/Cellar.txt --allow-scripts --format rle -o cellar.rle --write-legend");
    succeed("diff rooms/Cellar.txt cellar.rle --allow-scripts --level Cellar --json");
    EXPECT_THAT(printed, testing::Not(Mentions("\"kind\": \"cell\"")));
    folder.write("maps/cell.rle", QByteArray("1 x\n"));
    EXPECT_EQ(run("info maps/cell.rle --allow-scripts"), Failure);
    EXPECT_THAT(errors, testing::AllOf(Mentions("maps/cell.rle: run-length.js:"), Mentions("line 1 has “x”")));
    EXPECT_EQ(run("export rooms/Cellar.txt --format rle -o again.rle"), WrongUsage);
}

TEST_F(ScriptCommands, AFormatThatWouldLoseCellsWritesNothing)
{
    folder.write("bytes.js", QByteArray(R"(tilestride.addFormat({id: "nibbles", title: "Nibbles", suffixes: [".NIB"],
        read: ({bytes}) => ({layers: [[Array.from(bytes)]]}),
        write: ({layers}) => new Uint8Array(layers[0][0].map((number) => number & 15))}))"));
    folder.write("a.nib", QByteArray("\x01\x02\x00", 3));
    succeed("paint a.nib --script bytes.js --at 0,0 --like 2,0");
    EXPECT_EQ(folder.read("a.nib"), QByteArray("\x00\x02\x00", 3));
    folder.write("b.nib", QByteArray("\x01\x02\x21", 3));
    EXPECT_EQ(run("paint b.nib --script bytes.js --at 0,0 --like 1,0"), Failure);
    EXPECT_THAT(errors, Mentions("(2, 0): bytes.js would write this cell so that it reads another tile"));
    EXPECT_EQ(folder.read("b.nib"), QByteArray("\x01\x02\x21", 3));
}

TEST_F(ScriptCommands, AFormatMayExportFromTheWholeModel)
{
    folder.write("signs.js", QByteArray(R"(tilestride.addFormat({id: "signs", title: "Signs", suffixes: ["lua"],
        exportLevel: (level) => level.name + ": " + level.objects.map((object) => object.type)}))"));
    succeed("export world.tilestride --script signs.js --format signs --all -o out");
    EXPECT_EQ(folder.read("out/Dungeon.lua"), "Dungeon: Sign");
}

} // namespace

} // namespace tilestride
