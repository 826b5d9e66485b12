#include "core/resolve/level_view.h"
#include "tests/support/files.h"

#include <QRegularExpression>

namespace tilestride {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr auto everyKey = R"({
  "legend": 1, "name": "Keep", "format": "chars",
  "sheet": {"image": "Art\\TILES.png", "cell": [8, 8], "margin": 1, "spacing": 2, "transparent": "magenta",
            "alternates": [{"image": "large.png", "cell": [16, 16]}]},
  "sheets": {"people": {"image": "people.png"}},
  "tileSize": [24, 16], "viewport": [320, 200], "start": [1, 0], "movement": "Step", "camera": "screens",
  "background": "#102030", "tuning": {"jumpHeight": 2.5}, "random": {"mode": "dotnet", "seed": -7},
  "hero": {"idle": "Knight"},
  "sprites": {
    "Floor": {"cells": [[1, 1]]}, "Fire": {"cells": [1, 4], "durationMs": 501, "loops": false},
    "Knight": {"sheet": "people", "rects": [[0, 0, 5, 9], [5, 0, 5, 9]], "frameMs": [10, 90], "size": [20, 36],
               "offset": [2, -20]}
  },
  "layers": [{"name": "ground", "visible": false, "locked": true, "aboveHero": true, "opacity": 0.5, "offset": [1, 2],
    "seed": 5, "otherwise": {"looks": "Floor", "passage": "blocked"},
    "tiles": [
      {"name": "Floor", "color": "#FF800040", "symbol": ".", "number": 4000000000,
       "looks": ["Floor", {"chance": 26, "oneOf": [["Fire", 17], "Floor"]}, {"chance": 1.5, "sprite": "Fire"}]},
      {"name": "Guard", "symbol": "g", "role": "npc", "passage": "hazard", "poses": {"left": "Knight"},
       "exit": {"level": "Inn", "entry": [3, 4]}}],
    "transitions": [
      {"name": "rim", "tiles": ["Guard"], "against": ["Floor"], "outside": "wrap",
       "generate": {"from": "Floor", "band": 6, "rim": "tan", "ragged": true}},
      {"name": "wall", "tiles": ["Floor"], "joins": ["Guard"], "layout": "edges", "art": {"edge-3": "Fire"}}]}]
})";

QByteArray legendOfTiles(const QByteArray& tiles)
{
    return R"({"legend": 1, "layers": [{"name": "ground", "tiles": [)" + tiles + "]}]}";
}

QByteArray legendOfSprite(const QByteArray& sprite)
{
    return R"({"legend": 1, "sheet": {"image": "gone.png", "cell": [4096, 16]}, "layers": [{}], "sprites": {"Fire": )" +
           sprite + "}}";
}

class LegendFiles : public testing::Test {
protected:
    LegendFiles()
    {
        folder.write("art/tiles.png", QImage(30, 20, QImage::Format_Mono));
        folder.write("people.png", QImage(10, 9, QImage::Format_Mono));
        folder.write("map.txt", ".g?\n");
    }

    Result<Loaded> readWith(const QByteArray& legend) const
    {
        return readInputs({folder.path("map.txt")}, {.legend = folder.write("legend.json", legend)});
    }

    QByteArray textOf(const Project& project) const { return legendText(project, firstLevel(project), folder.path()); }

    TempFolder folder;
};

TEST_F(LegendFiles, EveryKeyIsRead)
{
    const Loaded loaded = must(readWith(everyKey));
    const Project& project = loaded.project;
    ASSERT_THAT(codesOf(loaded.warnings), ElementsAre("unknown-key"));
    EXPECT_EQ(loaded.warnings[0].cell, Cell(2, 0));
    EXPECT_EQ(firstLevel(project).settings, (LevelSettings{{24, 16},
                                                           {320, 200},
                                                           Movement::Step,
                                                           {.jumpHeight = 2.5},
                                                           CameraMode::Screens,
                                                           Cell(1, 0),
                                                           0xff102030,
                                                           RandomMode::Dotnet,
                                                           -7}));
    const LevelView view(project, project.startLevel);
    const Tile& floor = *view.tileAt(0, {0, 0});
    EXPECT_EQ(floor.keys, (Keys{{0x40ff8000, '.', 4000000000}}));
    const Sprite& plain = project.sprites[floor.looks->at(0).picks[0].sprite];
    const Sprite& fire = project.sprites[floor.looks->at(1).picks[0].sprite];
    EXPECT_EQ(floor.looks->at(1), (Look{{{fire.id, 17}, {plain.id, 1}}, true, 26}));
    const SheetId sheet = plain.frames[0].sheet;
    EXPECT_EQ(project.sheets[sheet].image, folder.path("art/tiles.png"));
    EXPECT_EQ(fire.frames, (std::vector<Frame>{{sheet, {11, 1, 8, 8}, 250}, {sheet, {11, 11, 8, 8}, 251}}));
    EXPECT_EQ(project.sprites[project.hero[0]].offset, QPoint(2, -20));
    EXPECT_EQ(*view.exitAt({1, 0}), (Exit{{}, "Inn", Cell(3, 4)}));
    EXPECT_TRUE(view.isSolid({2, 0}));
    EXPECT_EQ(view.legend(0).transitions.at(0).art.size(), 30);
    EXPECT_EQ(view.legend(0).transitions.at(1).art, (QMap<QString, SpriteId>{{"edge-3", fire.id}}));
}

TEST_F(LegendFiles, EveryKeyIsWrittenBackAndSurvivesAProject)
{
    const Project project = must(readWith(everyKey)).project;
    const QByteArray text = textOf(project);
    static const QRegularExpression key(R"("\w+":)");
    for (const auto& match : key.globalMatch(everyKey))
        EXPECT_TRUE(match.captured() == R"("format":)" || text.contains(match.captured().toUtf8()))
            << match.captured().toStdString();
    EXPECT_EQ(textOf(must(readWith(text)).project), text);
    must(writeProject(project, folder.path("game.tilestride")));
    const Loaded again = must(readProject(folder.path("game.tilestride")));
    EXPECT_THAT(again.warnings, IsEmpty());
    EXPECT_TRUE(again.project.levels == project.levels);
    EXPECT_EQ(textOf(again.project), text);
}

TEST_F(LegendFiles, AMistakeIsNamedWithItsRecordAndKey)
{
    const std::vector<std::pair<QByteArray, QStringList>> cases{
        {legendOfTiles(R"({"name": "Sea", "color": "#12345"})"), {"ground", "Sea", "color", "#12345"}},
        {legendOfTiles(R"({"name": "Sea", "symbol": "ab"})"), {"Sea", "symbol"}},
        {legendOfTiles(R"({"name": "Sea", "number": -1})"), {"Sea", "number"}},
        {legendOfTiles(R"({"name": "Sea", "passage": "solid"})"), {"Sea", "solid", "blocked"}},
        {legendOfTiles(R"({"name": "Sea", "looks": ["Wave"]})"), {"Sea", "Wave"}},
        {legendOfTiles(R"({"name": "Sea", "exit": {"entry": [1, 2]}})"), {"Sea", "level"}},
        {legendOfTiles(R"({"name": "Sea", "color": "blue"}, {"name": "Sky", "color": "#0000ff"})"), {"Sea", "Sky"}},
        {legendOfSprite(R"({"cells": [[1]]})"), {"Fire", "cells"}},
        {legendOfSprite(R"({"cells": [[32000, 0]]})"), {"Fire", "cells"}},
        {legendOfSprite(R"({"cells": [5]})"), {"Fire", "gone.png", "[column, row]"}},
        {R"({"legend": 2, "layers": [{}]})", {"newer"}},
        {R"({"legend": 1})", {"layers"}},
        {"[]", {"object"}}};
    for (const auto& [legend, words] : cases) {
        SCOPED_TRACE(legend.data());
        const Problem problem = refusal(readWith(legend));
        EXPECT_EQ(problem.file, folder.path("legend.json"));
        for (const QString& word : words)
            EXPECT_THAT(problem.message, Mentions(word));
    }
    EXPECT_EQ(refusal(readWith("{\r\n\"legend\": 1,\r\n\"layers\": [{} {}]\r\n}")).line, 3);
    EXPECT_EQ(refusal(readWith("{\r\"legend\": 1,\r\"layers\": [{} {}]\r}")).line, 3);
}

TEST_F(LegendFiles, AMisspeltKeyIsAWarning)
{
    const Problem warning = must(readWith(legendOfTiles(R"({"name": "Sea", "colour": "blue"})"))).warnings.at(0);
    EXPECT_EQ(warning.severity, Severity::Warning);
    EXPECT_THAT(warning.message, testing::AllOf(Mentions("Sea"), Mentions("colour")));
}

TEST_F(LegendFiles, DotnetPicksPastTheirLimitAreAWarning)
{
    const QByteArray legend =
        R"({"legend": 1, "random": {"mode": "dotnet"}, "layers": [{"tiles": [{"symbol": "."}]}]})";
    folder.write("map.txt", QByteArray(256, '.'));
    EXPECT_THAT(must(readWith(legend)).warnings, IsEmpty());
    folder.write("map.txt", QByteArray(257, '.'));
    EXPECT_THAT(codesOf(must(readWith(legend)).warnings), ElementsAre("dotnet-too-large"));
}

TEST_F(LegendFiles, TheBuiltInOnesReadCleanly)
{
    EXPECT_THAT(builtInLegends(), testing::IsSupersetOf({"platformer", "ultima4", "rpg-town", "rpg-dungeon"}));
    for (const QString& name : builtInLegends())
        EXPECT_THAT(must(readLegend(name)).warnings, IsEmpty()) << name.toStdString();
}

TEST_F(LegendFiles, ThePlatformerSheetIsOneRowEvenBeforeItIsGiven)
{
    folder.write("map.txt", "gib0");
    const Project project = folder.open("map.txt", {.legend = "platformer"});
    const LevelView view(project, project.startLevel);
    for (int x = 0; x < 4; ++x)
        EXPECT_EQ(project.sprites[onlySprite(*view.tileAt(0, {x, 0}))].frames[0].rect, QRect(32 * x, 0, 32, 32));
}

TEST_F(LegendFiles, AMissingOrResizedSheetChangesNoData)
{
    const QByteArray text = textOf(must(readWith(everyKey)).project);
    folder.write("art/tiles.png", QImage(100, 50, QImage::Format_Mono));
    EXPECT_EQ(textOf(must(readWith(text)).project), text);
    QFile::remove(folder.path("art/tiles.png"));
    const Loaded without = must(readWith(text));
    EXPECT_THAT(codesOf(without.warnings), testing::Contains("sheet-missing"));
    EXPECT_EQ(textOf(without.project), text);
}

TEST_F(LegendFiles, APaletteListsTheOpaqueKeysAndReportsTheRest)
{
    const Project project =
        must(readWith(
                 legendOfTiles(R"({"name": "Deep sea", "color": "#0a00ff"}, {"name": "Mist", "color": "#ffffff07"})")))
            .project;
    Problems warnings;
    EXPECT_EQ(gimpPalette(firstLegend(project), "Coast", warnings),
              "GIMP Palette\nName: Coast\nColumns: 0\n#\n 10   0 255\tDeep sea\n");
    ASSERT_EQ(warnings.size(), 1);
    EXPECT_THAT(warnings[0].message, Mentions("Mist"));
}

TEST_F(LegendFiles, ColoursMatchExactlyAndTransparentMayBeATile)
{
    const KeyRows pixels{{0xffff0000, 0xffff0100, 0x00123456, 0x07ffffff}};
    const QString legend = folder.write("legend.json", legendOfTiles(R"({"color": "red"}, {"color": "#00000000"})"));
    const Loaded loaded = must(readInputs({folder.write("map.png", keyImageOf(pixels))}, {.legend = legend}));
    EXPECT_EQ(keyRowsOf(loaded.project, KeyKind::Color), (KeyRows{{0xffff0000, 0xffff0100, 0, 0x07ffffff}}));
    ASSERT_THAT(codesOf(loaded.warnings), ElementsAre("unknown-key", "unknown-key"));
    EXPECT_EQ(loaded.warnings[1].cell, Cell(3, 0));
    EXPECT_THAT(loaded.warnings[1].message, Mentions("#ffffff07"));
}

TEST_F(LegendFiles, ATransitionMayMeetATileThatIsOnlyAKey)
{
    folder.write("map.csv.legend.json", R"({"legend": 1, "layers": [{"tiles": [{"number": 1, "name": "Sea"}]}]})");
    folder.write("map.csv", "1,2\n");
    const Project opened = folder.open("map.csv");
    Project edited = opened;
    const Transition shore{.name = "shore",
                           .tiles = {keyedTile(edited, KeyKind::Number, 1).id},
                           .against = {keyedTile(edited, KeyKind::Number, 2).id}};
    edited.legends.edit(firstLegend(edited).id).transitions.add(shore);
    saveMapInPlace(edited, opened);
    EXPECT_EQ(firstLegend(folder.open("map.csv")).transitions.at(0).against.size(), 1);
}

} // namespace
} // namespace tilestride
