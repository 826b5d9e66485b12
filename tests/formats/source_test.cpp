#include "core/base/limits.h"
#include "core/base/paths.h"
#include "tests/formats/edited_file.h"

namespace tilestride {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class SourceFiles : public testing::Test {
protected:
    EditedFile open(const QString& name, const QByteArray& text, const GridChoice& choice = {})
    {
        QFile::remove(legendBeside(folder.path(name)));
        return {folder, name, text, {.choice = choice}};
    }

    Problem refused(const QString& name, const QByteArray& text, const GridChoice& choice = {})
    {
        return refusal(readInputs({folder.write(name, text)}, {.choice = choice}));
    }

    TempFolder folder;
};

TEST_F(SourceFiles, AGridIsFoundInAnyLanguageAndOnlyThePaintedCellChanges)
{
    // Each has a grid of 4×2 whose last cell, at the "¤", is painted like its third.
    const std::vector<std::array<const char*, 4>> examples{
        {"a.c", "/* {9,9} */ int m[2][4] = {{0x01,0x01,0x0a,0x01},\n {0x01,0x00,0x00,¤}};", "0x07", "0x0a"},
        {"a.c", "int m[][4] = {{ 1,  1, 12,  1},\n { 1,  0,  0,¤}};", "  7", " 12"},
        {"a.cpp", "auto m = R\"(\n##.#\n#  ¤\n)\";", "E", "."},
        {"a.cpp", "void f() {\n m += L\"##.#\";\n}\nconst char* m = \"##.#\"\n \"#  ¤\";", "E", "."},
        {"A.java", "int[][] m = new int[][] { new int[] {1,1,2,1}, new int[] {1,0,0,¤} };", "7", "2"},
        {"A.cs", "char[,] m = {{'#','#','\\'','#'}, {'#',' ',' ','¤'}};", "E", "\\'"},
        {"A.cs", "string m = @\"\n    ##\\#\n    #  ¤\";", "E", "\\"},
        {"a.kt", "val m = listOf(listOf(1, 1, 2, 1), listOf(1, 0, 0, ¤))", "7", "2"},
        {"a.ts", "const m: string = `\n  ##\\$#\n  #  ¤\n`;", "E", "\\$"},
        {"a.js", "const W = 4, H = 2; // it's [1, 2\nconst m = [1,1,2,1,1,0,0,¤];", "7", "2"},
        {"a.py",
         "\"\"\"A game.\n\nRun it with care.\n\"\"\"\nm = \"\"\"\\\n##.#\n#  ¤\"\"\"  # [[1, 2, 3], [4, 5, 6]]\n", "E",
         "."},
        {"a.py", "m = (\n  (W, W, DOOR, W),\n  (W, _, _, ¤),\n)\n", "_", "DOOR"},
        {"a.lua", "--[[ {{9,9,9},{9,9,9}} ]]\nm = {\n 1,1,2,1,\n 1,0,0,¤,\n}", "7", "2"},
        {"a.rs", "fn f<'a>(x: &'a str) {}\nconst M: [[u8; 4]; 2] = [[1u8, 1, 2, 1], [1, 0, 0, ¤]];", "7u8", "2u8"},
        {"a.rs", "let m = \"##.#\\n\\\n         #  ¤\";", "E", "."},
        {"a.c", "char* m[] = {\"##\\333#\", \"#  ¤\"};", "E", "\\333"},
        {"a.js", "s.replace(/\\/*$/, '');\nm = [];\nm[0] = [1,1,2,1];\nm[1] = [1,0,0,¤];", "7", "2"},
        {"a.html", "<!DOCTYPE html><p>It's (ours</p><script>m = [[1,1,2,1],[1,0,0,¤]]</script>", "7", "2"},
        {"a.ino", "const byte m[2][4] PROGMEM = {1,1,2,1,1,0,0,¤};", "7", "2"},
        {"a.go", "var m = [][]int{\n\t{1, 1, 2, 1},\n\t{1, 0, 0, ¤},\n}", "7", "2"},
        {"a.rb", "M = <<~MAP\n  ##.#\n  #  ¤\nMAP\n", "E", "."},
        {"a.json", "{\"tilewidth\": 8, \"cols\": 4, \"cells\": [1,1,2,1,1,0,0,¤]}", "7", "2"},
        {"a.json", "{\"map\": \"1 1 2 1\\n1 0 0 ¤\"}", "7", "2"},
        {"a.json", "[[\"wall\",\"wall\",\"door\",\"wall\"],[\"wall\",\"air\",\"air\",\"¤\"]]", "air", "door"},
        {"a.json", R"({"legend": {"#": "wall"}, "rows": ["##.#", "#  ¤"]})", "E", "."},
        {"a.txt", "[[1,1,2,1],\n[1,0,0,¤]]\n", "7", "2"},
        {"a.csv", "The hall\nwall;wall;\"door; red\";wall\nwall;;air;¤\n", "air", "\"door; red\""},
        {"a.h", "\xef\xbb\xbf// caf\xe9\r\nint m[8] = {\r\n1,1,2,1,\r\n1,0,0,¤};", "7", "2"}};
    for (const auto& [name, text, before, after] : examples) {
        SCOPED_TRACE(text);
        EditedFile file = open(name, QByteArray(text).replace("¤", before));
        ASSERT_EQ(file.outline(), stemOf(name) + " 4×2×1");
        EXPECT_THAT(file.warnings, IsEmpty());
        EXPECT_EQ(file.paint({3, 1}, {2, 0}).save(), QByteArray(text).replace("¤", after));
        EXPECT_THAT(file.losses, IsEmpty());
        EXPECT_FALSE(QFile::exists(legendBeside(folder.path(name))));
    }
}

TEST_F(SourceFiles, SizesWrittenBesideAGridFollowIt)
{
    const std::vector<std::array<const char*, 3>> examples{
        {"a.h", "#define MAP_W 3\nint m[2][MAP_W] = {\n  {1, 2, 3}, // top\n  {4, 5, 6}\n};",
         "#define MAP_W 4\nint m[3][MAP_W] = {\n  {1, 2, 3, 1}, // top\n  {4, 5, 6, 1},\n  {1, 1, 1, 1}\n};"},
        {"a.c", "char m[2][4] = {\"#.#\", \"###\"};", "char m[3][5] = {\"#.##\", \"####\", \"####\"};"},
        {"a.rs", "const M: [[u8; 3]; 2] = [[1,2,3],[4,5,6]];",
         "const M: [[u8; 4]; 3] = [[1,2,3,1],[4,5,6,1],[1,1,1,1]];"},
        {"a.json", R"({"lives":3,"width":3,"height":2,"data":[1,2,3,4,5,6]})",
         R"({"lives":3,"width":4,"height":3,"data":[1,2,3,1,4,5,6,1,1,1,1,1]})"},
        {"a.json", R"({"w":"3","h":"2","data":[1,2,3,4,5,6]})",
         R"({"w":"4","h":"3","data":[1,2,3,1,4,5,6,1,1,1,1,1]})"},
        {"a.json", R"({"size":[3,2],"rows":["#.#","###"]})", R"({"size":[4,3],"rows":["#.##","####","####"]})"},
        {"a.txt", "[header]\nwidth=3\nheight=2\n[layer]\ndata=\n1,2,3,\n4,5,6\n",
         "[header]\nwidth=4\nheight=3\n[layer]\ndata=\n1,2,3,1,\n4,5,6,1,\n1,1,1,1\n"}};
    for (const auto& [name, before, after] : examples)
        EXPECT_EQ(open(name, before).reframe({0, 0, 4, 3}).save(), after);
}

TEST_F(SourceFiles, LevelsThatShareAStatedSizeCannotDiffer)
{
    EditedFile file = open("a.c", "int levels[2][2][3] = {{{1,2,3},{4,5,6}}, {{1,1,1},{2,2,2}}};");
    EXPECT_THAT(file.reframe({0, 0, 4, 2}).refusedSave().message, Mentions("need the same size"));
    EXPECT_EQ(file.goTo(1).reframe({0, 0, 4, 2}).save(),
              "int levels[2][2][4] = {{{1,2,3,1},{4,5,6,1}}, {{1,1,1,1},{2,2,2,1}}};");
}

TEST_F(SourceFiles, LevelsAreAddedAndDeletedAmongTheirNeighbours)
{
    const std::vector<std::array<const char*, 3>> examples{
        {"a.c", "int levels[2][2][3] = {\n  {{1,2,3},{4,5,6}},\n  {{1,1,1},{2,2,2}}\n};",
         "int levels[2][2][3] = {\n  {{1,1,1},{2,2,2}},\n  {{1,1,1},{2,2,2}}\n};"},
        {"a.json", R"([{"name":"a","rows":["#.#","###"]}, {"name":"b","rows":["###","#.#"]}])",
         R"([{"name":"b","rows":["###","#.#"]}, {"name":"New \"one\"","rows":["###","#.#"]}])"},
        {"a.py", "level1 = ['#.#', '###']\n\nlevel2 = ['###', '#.#']\nrun()\n",
         "level2 = ['###', '#.#']\n\nnew_one_ = ['###', '#.#']\nrun()\n"},
        {"a.xsb", "; 1\n\n#####\n#@$.#\n#####\n\n; 2\n\n#####\n#.$@#\n#####\n",
         "; 2\n\n#####\n#.$@#\n#####\n\n; New \"one\"\n\n#####\n#.$@#\n#####\n"}};
    for (const auto& [name, before, after] : examples) {
        EditedFile file = open(name, before);
        must(duplicateLevel(file.goTo(1).state));
        must(renameLevel(file.state, "New \"one\""));
        removeLevel(file.goTo(0).state);
        EXPECT_EQ(file.save(), after);
        EXPECT_EQ(EditedFile(folder, name).outline(), file.outline());
    }
    EditedFile counted = open("a.c", examples[0][1]);
    removeLevel(counted.goTo(1).state);
    EXPECT_EQ(counted.save(), "int levels[1][2][3] = {\n  {{1,2,3},{4,5,6}}\n};");
}

TEST_F(SourceFiles, ANewEmptyPuzzleAndAnEnlargedOneAreReadBack)
{
    EditedFile file =
        open("a.sok", "#####\n#@$.#\n#####\nTitle: One\nAuthor: Us\n\n####\n#@*#\n####\nTitle: Two\nAuthor: Us\n");
    ASSERT_EQ(file.outline(), "One 5×3×1, Two 4×3×1");
    must(reframeLevel(file.state, {-1, -1, 8, 6}));
    must(addLevel(file.state, {"Three", {6, 4}, file.level().settings.tileSize, Movement::Step, file.state.level}));
    EXPECT_THAT(QString(file.save()),
                testing::AllOf(Mentions("\nTitle: Two\nAuthor: Us\n\n"), Mentions("\nTitle: Three\n")));
    EXPECT_EQ(EditedFile(folder, "a.sok").outline(), "One 8×6×1, Two 4×3×1, Three 6×4×1");
}

TEST_F(SourceFiles, SeveralGridsAreLevelsOrLayers)
{
    const std::vector<std::array<const char*, 3>> examples{
        {"a.js", "const ground = [[1,1,1],[1,2,1]];\nconst walls = [[0,0,3],[0,0,0]];", "a 3×2×2"},
        {"a.js", "const level1 = [[1,1,1],[1,2,1]];\nconst level2 = [[0,0,3],[0,0,0]];", "level1 3×2×1, level2 3×2×1"},
        {"a.json", R"({"width":3,"height":2,"data":[1,1,1,1,2,1, 0,0,3,0,0,0]})", "a 3×2×2"},
        {"a.json",
         R"({"maps":[{"id":"x","w":3,"h":2,"layers":[[1,1,1,1,2,1],[0,0,3,0,0,0]]},{"id":"y","w":4,"h":2,"layers":[[1,1,1,1,2,1,1,1]]}]})",
         "x 3×2×2, y 4×2×1"},
        {"a.txt",
         "title T\n====\nLEGEND\n====\n. = Air\n====\nLEVELS\n====\n\nmessage- Hello "
         "(you\n####\n#P.#\n####\n\n(###\n###)\n\n###\n#P#\n",
         "Level 1 4×3×1, Level 2 3×2×1"},
        {"a.js", "m = `\n  o\n\n ===\n#####`", "a 5×4×1"},
        {"a.py", "m = ['W W W', 'W . W', 'W W W']", "a 3×3×1"},
        {"a.py", "m = ['WW WW WW', 'WW .. WW', 'WW WW WW']", "a 3×3×1"},
        {"a.txt", "Level 1\n####\n#..#\n####\n\nLevel 2\n####\n#.g#\n####\n", "Level 1 4×3×1, Level 2 4×3×1"},
        {"a.txt", "; a\n#####\n#@$.#\n#####\n\n; b\n####\n#@*#\n####\n", "a 5×3×1, b 4×3×1"}};
    for (const auto& [name, text, outline] : examples) {
        const EditedFile file = open(name, text);
        EXPECT_EQ(file.outline(), outline);
        EXPECT_THAT(file.warnings, IsEmpty()) << text;
    }
}

TEST_F(SourceFiles, ACollectionOfPuzzlesIsKnownByItsContent)
{
    EditedFile file = open("a.txt", "#####\n#@$.#\n#####\n\n####\n#@*#\n####\n");
    EXPECT_EQ(file.goTo(1).tileAt({0, 0}).passage, Passage::Blocked);
    file.paint({2, 1}, {0, 0}).save();
    EXPECT_EQ(EditedFile(folder, "a.txt").outline(), file.outline());
}

TEST_F(SourceFiles, OgmoHasItsTopLayerFirstAndItsSizeInPixelsToo)
{
    const QString layer =
        R"({"name":"%1","gridCellWidth":8,"gridCellHeight":8,"gridCellsX":%2,"gridCellsY":2,"data":[%3]})";
    const QString text = R"({"ogmoVersion":"3.4","width":%1,"height":16,"layers":[%2,%3]})";
    EditedFile file =
        open("a.json",
             fmt(text, 24, fmt(layer, "top", 3, "-1,-1,5,-1,-1,-1"), fmt(layer, "low", 3, "1,1,1,1,2,1")).toUtf8());
    EXPECT_EQ(file.level().layers.front().name, "low");
    EXPECT_EQ(file.level().settings.tileSize, QSize(8, 8));
    EXPECT_EQ(QString(file.reframe({0, 0, 4, 2}).save()),
              fmt(text, 32, fmt(layer, "top", 4, "-1,-1,5,-1,-1,-1,-1,-1"), fmt(layer, "low", 4, "1,1,1,1,1,2,1,1")));
}

TEST_F(SourceFiles, OgmosPlacesInASheetAndItsGridLayersAreLayersToo)
{
    const QByteArray text = R"({"ogmoVersion":"3.4","layers":[{"name":"solid","grid2D":[["0","0","0"],["1","1","a"]]},
        {"name":"art","gridCellsX":3,"gridCellsY":2,"dataCoords":[[-1],[-1],[2,1],[0,0],[0,0],[0,0]]}]})";
    EditedFile file = open("a.json", text);
    ASSERT_EQ(file.outline(), "a 3×2×2");
    file.paint({0, 0}, {2, 0}).paint({0, 1}, {2, 1}, 1).erase({2, 1});
    EXPECT_EQ(file.save(),
              QByteArray(text).replace("[[-1],", "[[2,1],").replace("[0,0]]", "[-1]]").replace(R"(["1",)", R"(["a",)"));
    EXPECT_THAT(file.losses, IsEmpty());
}

TEST_F(SourceFiles, DoubtNamesTheOptionAndTheChoiceIsRemembered)
{
    const QByteArray two = "a = [[1,1,1],[1,2,1]]\nb = [[0,0,3],[0,0,0]]\n";
    EXPECT_THAT(open("a.py", two).warnings.at(0).message, Mentions("--as layers"));
    EditedFile layered = open("a.py", two, {.grouping = Grouping::Layers});
    layered.paint({0, 0}, {1, 1}).save();
    EXPECT_EQ(EditedFile(folder, "a.py").outline(), "a 3×2×2");
    EXPECT_THAT(refused("b.py", two, {{"c"}}).message, Mentions("“a”, “b”"));

    const QByteArray flat = "m = [0,1,0,0,1,0,0,1,0,0,1,0]";
    EXPECT_THAT(refused("c.py", flat).message, Mentions("--width"));
    EXPECT_THAT(refused("c.py", flat, {.width = 5}).message, Mentions("rows of 5"));
    open("c.py", flat, {.width = 4}).reframe({0, 0, 5, 3}).save();
    EXPECT_EQ(EditedFile(folder, "c.py").outline(), "c 5×3×1");

    EXPECT_THAT(open("d.txt", "###\n#.#\n###\n\n###\n#g#\n###\n").warnings.at(0).message, Mentions("--from source"));
    EXPECT_THAT(open("e.py", "m = ['#..#', '####']\nn = [[1,2,3],[4,5,6]]").warnings.at(0).message, Mentions("--grid"));
    EXPECT_EQ(EditedFile(folder, "a.py", {.format = "chars"}).level().size, QSize(21, 2));
}

TEST_F(SourceFiles, WhatMayBeMisreadIsSaid)
{
    const std::vector<std::array<const char*, 4>> examples{
        {"a.py", "m = ['#' * 4, '#..#', '#.g#', '#' * 4]", "a 4×2×1", "the rest is left out"},
        {"a.py", "m = [4 * '#', '#..#', '#.g#', 4 * '#']", "a 4×2×1", "the rest is left out"},
        {"a.py", "COLOURS = [[0,0,0],[9,9,9],[9,0,0],[0,9,0]]\nMAP = [[1,1,1],[1,0,1]]", "a 3×2×1", "“COLOURS”"},
        {"a.c", "int m[4*3] = {1,1,1,1,1,0,0,1,1,1,1,1};", "a 4×3×1", "if it is 3"},
        {"a.js", "const COLS = 2, ROWS = 2, m = [1,1,1,1,\n1,0,0,1,\n1,1,1,1]", "a 4×3×1", "from its lines"}};
    for (const auto& [name, text, outline, words] : examples) {
        const EditedFile file = open(name, text);
        EXPECT_EQ(file.outline(), outline);
        EXPECT_THAT(file.warnings.at(0).message, Mentions(words));
    }
    EXPECT_THAT(open("a.js", "m[0] = '#..#';\nm[1] = '####';").reframe({0, 0, 4, 3}).refusedSave().message,
                Mentions("a statement of its own"));
    EXPECT_EQ(open("a.c", R"(char* m[] = {"\xDB.\xDB", "\xDB.a"};)").paint({1, 1}, {0, 0}).refusedSave().code,
              "needs-project");
}

TEST_F(SourceFiles, WhatIsNoMapIsNotTakenForOne)
{
    for (const char* text : {"files = ['walk1.png', 'walk2.png', 'walk3.png']", "colours = ['#ff0000', '#00ff00']",
                             "print('Hello')", "x = [[0.5, 1, 2], [1, 2, 3]]"})
        EXPECT_THAT(refused("a.py", text).code, testing::AnyOf("choose-grid", "not-a-map")) << text;
    EXPECT_EQ(refused("a.json", R"({"rows": [[1,2,3],[4,5,6]], "more": [)").code, "bad-json");
    EXPECT_EQ(refused("a.js", QByteArray(limits::sourceBytes + 1, ' ')).code, "limit");
    EXPECT_EQ(refused("a.js", QByteArray(100000, '[')).code, "not-a-map");
}

TEST_F(SourceFiles, ErasingWritesWhatTheFileHasForNothing)
{
    EXPECT_EQ(open("a.js", "m = [[1,1,1],[1,0,1]]").erase({0, 0}).save(), "m = [[0,1,1],[1,0,1]]");
    EXPECT_EQ(open("a.js", "m = [[1,1,1],[1,0,-1]]").erase({0, 0}).save(), "m = [[-1,1,1],[1,0,-1]]");
    EditedFile full = open("a.js", "m = [[1,1,1],[1,2,1]]");
    EXPECT_EQ(full.erase({0, 0}).save(), "m = [[0,1,1],[1,2,1]]");
    EXPECT_THAT(codesOf(full.losses), ElementsAre("blank-keyed"));
}

TEST_F(SourceFiles, ASpreadsheetsFillingIsNoPartOfATableOfWords)
{
    for (const char* text : {"Our hall,,\n,,\na,a,a\na,b,a\n,,\n", "sep=;\na;a;a;\na;b;a;\n"})
        EXPECT_EQ(open("a.csv", text).outline(), "a 3×2×1") << text;
    EditedFile file = open("a.csv", "a,a,a\na,b,a\n");
    must(reframeLevel(file.state, {0, 0, 4, 3}));
    file.save();
    EXPECT_EQ(EditedFile(folder, "a.csv").outline(), "a 4×3×1");
    EXPECT_THAT(codesOf(open("a.lua", "m = [[\n### \n#.# \n]]").warnings), ElementsAre("stray-spaces"));
}

TEST_F(SourceFiles, ATileNameNeverBecomesCode)
{
    EditedFile bare = open("a.py", "m = [[W,W,W],[W,F,W]]");
    bare.tileAt({1, 1}).name = "quit()";
    EXPECT_THAT(bare.refusedSave().message, Mentions("rename it"));
    EditedFile quoted = open("a.py", "m = [['wall','wall','wall'],['wall','air','wall']]");
    quoted.tileAt({1, 1}).name = "'+quit()+'";
    EXPECT_THAT(QString(quoted.save()), Mentions(R"('\'+quit()+\'')"));
    EditedFile raw = open("a.lua", "m = [[\n#]##\n#..#\n]]");
    EXPECT_THAT(raw.paint({2, 0}, {1, 0}).refusedSave().message, Mentions("would not be read back"));
}

TEST_F(SourceFiles, AProjectWritesTheWholeTextBack)
{
    const QByteArray text = "-- maps\nmaps = {{'#.#', '###'}, {'####', '#..#'}}\n";
    EditedFile file = open("a.lua", text);
    must(writeProject(file.saved, folder.path("game.tilestride")));
    const Project project = folder.open("game.tilestride");
    EXPECT_THAT(exportMap(project, {"source", folder.path("b.lua")}).losses, IsEmpty());
    EXPECT_EQ(folder.read("b.lua"), text);

    EditState fewer{project, project.startLevel};
    removeLevel(fewer);
    paintKey(fewer.project, {1, 1}, KeyKind::Symbol, '#');
    exportMap(fewer.project, {"source", folder.path("b.lua")});
    EXPECT_EQ(folder.read("b.lua"), QByteArray(text).replace("#..#", "##.#"));
}

} // namespace
} // namespace tilestride
