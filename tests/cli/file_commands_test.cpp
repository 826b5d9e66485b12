#include "tests/cli/file_commands.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tilestride {
namespace {

TEST_F(FileCommands, ImportAddsLinkedRoomsThatExportAsTheyCame)
{
    succeed("import rooms/Cellar.txt -o game/a.tilestride");
    succeed("import side_scroller/cliffs.txt --name Cliffs -o game/a.tilestride");
    EXPECT_THAT(levelNames(folder.open("game/a.tilestride")), testing::ElementsAre("Cellar", "Vault", "Cliffs"));
    succeed("export game/a.tilestride --level vault --format room -o rooms/copy.txt");
    EXPECT_THAT(errors, Mentions("keeps: the hero's sprites;")) << "the cliffs brought a hero";
    EXPECT_EQ(folder.read("rooms/copy.txt"), folder.read("rooms/Vault.txt"));
}

TEST_F(FileCommands, ACollectionExportsWholeOrByThePuzzleWithItsShortRows)
{
    const QByteArray second = "####\n#  ###\n#@$. #\n######\n";
    const QByteArray both = "; First\n\n#####\n#@$.#\n#####\n\n; Second\n\n" + second;
    folder.write("all.xsb", both);
    succeed("export all.xsb --format chars -o copy.xsb");
    EXPECT_EQ(folder.read("copy.xsb"), both);
    succeed("export all.xsb --level Second --format chars -o one.xsb");
    EXPECT_EQ(folder.read("one.xsb"), second);
    EXPECT_EQ(errors, "");
}

TEST_F(FileCommands, APictureOrAReplayNeverReplacesWhatItWasMadeFrom)
{
    const auto before = folder.contents();
    EXPECT_EQ(run("render town_keys/legend.json -o town_keys/terrain.png"), WrongUsage);
    EXPECT_EQ(run("route rooms/Cellar.txt --to 2,2 -o rooms/../rooms/Vault.txt"), WrongUsage);
    EXPECT_THAT(errors, Mentions("made of"));
    EXPECT_TRUE(folder.contents() == before);
}

TEST_F(FileCommands, AMistypedCommandOpensNoWindow)
{
    EXPECT_EQ(run("chek world.tilestride"), Failure);
    EXPECT_THAT(errors, Mentions("no such file or command"));
}

TEST_F(FileCommands, AFolderOfKeyImagesRendersAsItsLevelDoes)
{
    succeed("export world.tilestride --level Town --format png -o keys");
    succeed("render world.tilestride --level Town --scale 0,5 --time 300 -o a.png");
    succeed("render keys/legend.json --scale 0.5 --time 300 -o b.png");
    EXPECT_TRUE(folder.read("a.png") == folder.read("b.png"));
    succeed("render keys/legend.json --scale 0.5 --time 300 --hide-layer objects --hide-layer Roofs -o b.png");
    EXPECT_FALSE(folder.read("a.png") == folder.read("b.png"));
    EXPECT_THAT(errors, Mentions("Roofs"));
}

TEST_F(FileCommands, AProjectKeepsTheKeysThatAnExportGave)
{
    folder.write("map.txt", "#.\n");
    succeed("import map.txt -o a.tilestride");
    succeed("export a.tilestride --format room -o map.csv");
    EXPECT_EQ(errors, "");
    EXPECT_EQ(folder.read("map.csv"), "0,1\n");
    EXPECT_EQ(keyRowsOf(folder.open("a.tilestride"), KeyKind::Number), (KeyRows{{0, 1}}));
}

TEST_F(FileCommands, BakedJsonKeepsANameWithControlCharacters)
{
    const QString name = fmt("a%1%2%1", QString(QChar(1)), 0);
    succeed(fmt("export rooms/Cellar.txt --name %1 --format baked -o a.json", name));
    EXPECT_EQ(QJsonDocument::fromJson(folder.read("a.json"))["name"].toString(), name);
}

TEST_F(FileCommands, BakedJsonHasTheDocumentedShape)
{
    folder.write("Hall.txt", "0 1 -1\nT art/world.png\nR 1 16 0 16 8\nW 0\nD 0 Inn.txt 3 4\n");
    succeed("export Hall.txt --format baked -o hall.json");
    EXPECT_THAT(errors, Mentions("Hall.txt:5: warning: "));
    EXPECT_EQ(QJsonDocument::fromJson(folder.read("hall.json")).toJson(), QJsonDocument::fromJson(R"({
        "baked": 1, "name": "Hall", "width": 3, "height": 1, "tileSize": [16, 8], "viewport": [800, 480],
        "movement": "walk", "start": null,
        "layers": [{"name": "terrain", "cells": [0, 1, -1], "tiles": [
            {"name": "0", "color": null, "symbol": null, "number": 0},
            {"name": "1", "color": null, "symbol": null, "number": 1, "passage": "blocked"}]}],
        "sprites": [{"name": "1", "sheet": "art/world.png", "frames": [[16, 0, 16, 8]], "durationMs": 0}],
        "planes": [{"layer": "terrain", "cells": [-1, 0, -1]}], "solid": [0, 1, 0],
        "exits": [{"cell": [0, 0], "level": "Inn", "entry": [3, 4]}], "objectLayers": [], "imageLayers": []})")
                                                                              .toJson());
}

TEST_F(FileCommands, ReadingOptionsThatAProjectHasNoUseForAreReported)
{
    succeed("render island.tilestride --legend ultima4 --name Isle --scale 0.01 -o a.png");
    EXPECT_THAT(errors, Mentions("island.tilestride: warning: "));
    EXPECT_THAT(errors, Mentions("--legend, --name"));
}

TEST_F(FileCommands, ARoomWhoseRectanglesAreNotOfTheTileSizeSaysSo)
{
    succeed("export world.tilestride --level Town --format room -o town.txt");
    EXPECT_THAT(errors, Mentions("the tile size"));
}

TEST_F(FileCommands, AWorldExportedAsAWorldLosesNothing)
{
    folder.write("WORLD.MAP", QByteArray(65536, 4));
    succeed("export WORLD.MAP --format u4 -o COPY.MAP");
    EXPECT_EQ(errors, "");
}

TEST_F(FileCommands, AFailureNamesItsCauseAndChangesNothingOnDisk)
{
    folder.write("typo.txt", "1 2 3\n4 5x 6\n7 8 9\n");
    folder.write("CUT.MAP", QByteArray(30000, 4));
    folder.write("small.png", keyImageOf({{0xff000000}}));
    folder.write("old.map", "yesterday's work");
    QByteArray many;
    for (int cell = 0; cell < 65536; ++cell)
        many += QString(QChar(0x4e00 + cell % 257)).toUtf8() + (cell % 256 == 255 ? "\n" : "");
    folder.write("many.txt", many);
    const auto before = folder.contents();
    const std::vector<std::tuple<const char*, ExitStatus, QStringList>> cases{
        {"import typo.txt -o world.tilestride", Failure, {"typo.txt:2: ", "5x"}},
        {"import CUT.MAP -o new/a.tilestride", Failure, {"CUT.MAP: ", "65536", "30000"}},
        {"import absent.png -o a.tilestride", Failure, {"absent.png: ", "no such file"}},
        {"import town_keys/terrain.png small.png -o a.tilestride", Failure, {"small.png: ", "1×1"}},
        {"import rooms/Cellar.txt rooms/Vault.txt -o a.tilestride", Failure, {"only images"}},
        {"import small.png --name Town -o world.tilestride", Failure, {"world.tilestride: ", "Town", "--name"}},
        {"import small.png --legend rpg -o a.tilestride", Failure, {"rpg-town"}},
        {"export small.png --format u4 -o old.map", Failure, {"old.map: ", "256×256"}},
        {"export many.txt --format u4 -o old.map", Failure, {"old.map: (0, 1): ", "256 tiles"}},
        {"export world.tilestride --level Moon --format room -o a.txt", Failure, {"Moon", "Dungeon"}},
        {"export small.png --format room -o rooms", Failure, {"rooms: ", "folder"}},
        {"render world.tilestride --scale 64 -o a.png", Failure, {"limit"}},
        {"export world.tilestride --format baked -o world.tilestride", WrongUsage, {"world.tilestride"}},
        {"export small.png --format jpeg -o a", WrongUsage, {"room", "png"}},
        {"export small.png --format room --atlas -o a", WrongUsage, {"baked"}},
        {"import small.png -o a.txt", WrongUsage, {".tilestride"}},
        {"render small.png", WrongUsage, {"-o"}},
        {"render small.png -o a.jpg", WrongUsage, {"a.jpg", ".png"}},
        {"render small.png --cell 0x8 -o a.png", WrongUsage, {"--cell", "0x8"}}};
    for (const auto& [command, status, words] : cases) {
        SCOPED_TRACE(command);
        EXPECT_EQ(run(command), status);
        for (const QString& word : words)
            EXPECT_THAT(errors, Mentions(word));
        ASSERT_TRUE(folder.contents() == before);
    }
}

} // namespace
} // namespace tilestride
