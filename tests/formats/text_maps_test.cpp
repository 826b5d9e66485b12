#include "core/formats/map_format.h"
#include "core/resolve/level_view.h"
#include "tests/support/files.h"

#include "core/formats/project/project_file.h"
#include <QStringEncoder>

namespace tilestride {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

QByteArray asUtf16(const QString& text, QStringConverter::Flags flags = QStringConverter::Flag::WriteBom)
{
    return QStringEncoder(QStringConverter::Utf16LE, flags)(text);
}

class TextMaps : public testing::Test {
protected:
    Result<Loaded> read(const QByteArray& bytes) const { return readInputs({folder.write("map.txt", bytes)}); }

    /// The file's bytes after an edit has been saved in place.
    QByteArray saved(const QByteArray& bytes, const std::function<void(Project&)>& edit) const
    {
        const Project opened = must(read(bytes)).project;
        Project project = opened;
        edit(project);
        saveMapInPlace(project, opened);
        return folder.read("map.txt");
    }

    /// The bytes that an unedited file is exported as.
    QByteArray copied(const Project& project) const
    {
        return must(planExport(project, project.startLevel, {firstLevel(project).origin.format, folder.path("b.txt")}))
            .files.at(0)
            .bytes;
    }

    TempFolder folder;
};

TEST_F(TextMaps, ARoomAsPeopleSaveItGivesTheCleanResult)
{
    const std::vector<QByteArray> forms{"1 2 3\n4 8 6\nS 1 0\n",
                                        "1 2 3\r\n4 8 6\r\nS 1 0",
                                        "1 2 3\r4 8 6\rS 1 0\r",
                                        "1 2 3\r\n4 8 6\nS 1 0\r",
                                        "\xef\xbb\xbf" + QByteArray("1 2 3\n4 8 6\nS 1 0\n"),
                                        asUtf16("1\t2\t3\r\n4\t8\t6\r\nS\t1\t0\r\n"),
                                        "1;2;3;\n4;8;6;\nS;1;0;\n",
                                        "sep=;\n1;2;3\n;;\n4;8;6\nS;1;0\n",
                                        "\"1\",\"2\",\"3\"\n\"4\",\"8\",\"6\"\nS,1,0\n",
                                        "\"1\",\"2\",\"3\"\n\"\",\"\",\"\"\n\"4\",\"8\",\"6\"\n\"S\",\"1\",\"0\"\n",
                                        "1.0,2.0,3.0\n4.0,8.0,6.0\nS,1.0,0.0\n",
                                        "01 02 03\n04 08 06\ns 1 0\n",
                                        "\n\n 1  2  3 \n \n 4  8  6 \n\n  S 1 0 // door\n\n",
                                        "My first room,,\n\n1,2,3\n4,8,6\nS,1,0\n",
                                        "3 2\n1 2 3 # top\n// middle\n4 8 6\nS 1 0\n",
                                        "1\u00a02\u00a03\n4\u00a08\u00a06\nS\u00a01\u00a00\n"};
    for (const QByteArray& form : forms) {
        SCOPED_TRACE(testing::PrintToString(form));
        const Loaded loaded = must(read(form));
        EXPECT_THAT(loaded.warnings, IsEmpty());
        EXPECT_EQ(keyRowsOf(loaded.project, KeyKind::Number), (KeyRows{{1, 2, 3}, {4, 8, 6}}));
        EXPECT_EQ(firstLevel(loaded.project).settings.start, Cell(1, 0));
        EXPECT_EQ(copied(loaded.project), form);
    }
}

TEST_F(TextMaps, ACharacterGridAsPeopleSaveItGivesTheCleanResult)
{
    const std::vector<QByteArray> forms{
        "#.g\n0 #\n",          "#.g\r\n0 #",         "#.g\r0 #\r",           "\xef\xbb\xbf#.g\n0 #\n",
        asUtf16("#.g\r\n0 #"), "\n#.g\n\n0 #\n\n\n", "Level one\n\n#.g\n0 #"};
    for (const QByteArray& form : forms) {
        SCOPED_TRACE(testing::PrintToString(form));
        const Project project = must(read(form)).project;
        EXPECT_EQ(keyRowsOf(project, KeyKind::Symbol), (KeyRows{{'#', '.', 'g'}, {'0', ' ', '#'}}));
        EXPECT_EQ(copied(project), form);
    }
}

TEST_F(TextMaps, AByteOrderMarkInsideAGridIsKept)
{
    const QByteArray joined = "#.g\n\xef\xbb\xbf#.\n";
    const Project project = must(read(joined)).project;
    EXPECT_EQ(copied(project), joined);
    must(writeProject(project, folder.path("a.tilestride")));
    EXPECT_EQ(keyRowsOf(folder.open("a.tilestride"), KeyKind::Symbol)[1], (std::vector<Key>{0xfeff, '#', '.'}));
}

TEST_F(TextMaps, BadTextIsRefusedWithItsLineAndCause)
{
    const std::vector<std::tuple<QByteArray, int, const char*>> cases{
        {"", 0, "empty"},
        {"\n\n", 0, "blank"},
        {"1 2 3\n4 5 6\n# caf\xe9\n", 3, "UTF-8"},
        {asUtf16("1 2 3\n", {}), 1, "UTF-16"},
        {"###\n#\x01#\n", 2, "U+0001"},
        {"1 2 3\n4 x5 6\n7 8 9\n", 2, "x5"},
        {"1,2,3\n4,5,6\n7,8.5,9\n", 3, "8.5"},
        {"1,2.5,3\n4,5,6\n7,8,9\n", 1, "2.5"},
        {"1.0e+00 2.0e+00\n3.0e+00 4.0e+00\n", 1, "1.0e+00"},
        {"3 2\n−1,5,−1,5\n−1,−1,5,5\n", 2, "−1"},
        {"#REF!,2,3,4\n5,6,7,8\n", 1, "#REF!"},
        {"#####\n1 2 3\n#####\n#...#\n", 0, "--from"},
        {QByteArray(16385, '#'), 0, "16385"}};
    for (const auto& [bytes, line, cause] : cases) {
        SCOPED_TRACE(cause);
        const Problem problem = refusal(read(bytes));
        EXPECT_EQ(problem.file, folder.path("map.txt"));
        EXPECT_EQ(problem.line, line);
        EXPECT_THAT(problem.message, Mentions(cause));
    }
}

TEST_F(TextMaps, ADoubtfulLineIsKeptAndReportedWithItsNumber)
{
    const std::vector<std::tuple<QByteArray, const char*, int>> cases{
        {"1 2 3\n4 5\n7 8 9\n", "short-row", 2},
        {"1 2 3\nthe lower half of it\n7 8 9\n", "not-a-row", 2},
        {"1 2 3\n4 5 6\nO 8 9\n", "not-a-row", 3},
        {"1 2 3\nR 1 0 0 16\n", "bad-directive", 2},
        {"1 2 3\nS 1 9000000\n", "bad-directive", 2},
        {"1 2 3\n\nD 2 Assets/Gone.txt\n", "door-dangling", 3},
        {"Cave\n#.#\n###\n", "title", 1},
        {"###\n#.# \n", "stray-spaces", 2},
        {"###\n#.#\n \n", "stray-spaces", 3},
        {"###\n\n#\n", "blank-row", 2}};
    for (const auto& [bytes, code, line] : cases) {
        SCOPED_TRACE(testing::PrintToString(bytes));
        const Loaded loaded = must(read(bytes));
        ASSERT_THAT(codesOf(loaded.warnings), ElementsAre(code));
        EXPECT_EQ(loaded.warnings[0].line, line);
        EXPECT_EQ(copied(loaded.project), bytes);
    }
}

TEST_F(TextMaps, UnseparatedDigitsAreCharactersAndFromSettlesDoubt)
{
    EXPECT_EQ(keyRowsOf(must(read("012\n345\n")).project, KeyKind::Symbol)[1], (std::vector<Key>{'3', '4', '5'}));
    folder.write("map.txt", "1 2\n3 4\n");
    EXPECT_EQ(firstLevel(folder.open("map.txt")).size, QSize(2, 2));
    EXPECT_EQ(firstLevel(folder.open("map.txt", {.format = "chars"})).size, QSize(3, 2));
    EXPECT_THAT(refusal(readInputs({folder.write("words.csv", "sea,sand\n")})).message, Mentions("--from chars"));
}

TEST_F(TextMaps, DirectivesGiveArtPassageAndDoorsByWindowsPaths)
{
    folder.write("Assets/House Tiles.png", QImage(64, 64, QImage::Format_Mono));
    folder.write("Assets/First.txt",
                 "0 1 2\nT assets\\house tiles.PNG\nR 1 3 5 30 20\nW 0 2\nD 2 ASSETS\\second.txt 1 0\n");
    folder.write("Assets/Second.txt", "5 6\nD 5 Assets/First.txt\n");
    const Loaded loaded = must(readInputs({folder.path("Assets/First.txt")}));
    const Project& project = loaded.project;
    EXPECT_THAT(loaded.warnings, IsEmpty());
    ASSERT_THAT(levelNames(project), ElementsAre("First", "Second"));
    const LevelView first(project, project.startLevel);
    const Frame& frame = project.sprites[onlySprite(*first.tileAt(0, {1, 0}))].frames.at(0);
    EXPECT_EQ(frame.rect, QRect(3, 5, 30, 20));
    EXPECT_EQ(project.sheets[frame.sheet].image, folder.path("Assets/House Tiles.png"));
    EXPECT_EQ(first.level().settings.tileSize, QSize(30, 20));
    EXPECT_FALSE(first.isSolid({0, 0}));
    EXPECT_TRUE(first.isSolid({1, 0}));
    EXPECT_EQ(*first.exitAt({2, 0}), (Exit{project.levels.at(1).id, "Second", Cell(1, 0)}));
    const LevelView second(project, project.levels.at(1).id);
    EXPECT_EQ(second.exitAt({0, 0})->level, project.startLevel);
    EXPECT_FALSE(second.isSolid({1, 0}));
}

TEST_F(TextMaps, AChangedMeaningRewritesOnlyItsDirective)
{
    EXPECT_EQ(saved("0 1 2\r\nw 0  1 // floor\r\ns  1 0\r\nE npc 2 0\r\n",
                    [](Project& project) { keyedTile(project, KeyKind::Number, 1).passage = Passage::Blocked; }),
              "0 1 2\r\nW 0 // floor\r\ns  1 0\r\nE npc 2 0\r\n");
    EXPECT_EQ(saved("0 1 2\nW \n",
                    [](Project& project) { project.levels.edit(project.startLevel).settings.start = Cell(2, 0); }),
              "0 1 2\nW \nS 2 0\n");
    EXPECT_THAT(folder.names(), ElementsAre("map.txt"));
}

TEST_F(TextMaps, ARoomWithoutDirectivesIsGivenNone)
{
    EXPECT_EQ(
        saved("0,1\n", [](Project& project) { keyedTile(project, KeyKind::Number, 1).passage = Passage::Blocked; }),
        "0,1\n");
    const Project again = folder.open("map.txt");
    EXPECT_TRUE(LevelView(again, again.startLevel).isSolid({1, 0}));
}

TEST_F(TextMaps, AShortRowGrowsOnlyAsFarAsItIsPainted)
{
    EXPECT_EQ(saved("1 1 1 1 1\n2 2\n",
                    [](Project& project) {
                        paintKey(project, {3, 1}, KeyKind::Number, 1);
                    }),
              "1 1 1 1 1\n2 2 -1 1\n");
    EXPECT_EQ(saved("#...#\n#\n",
                    [](Project& project) {
                        paintKey(project, {2, 1}, KeyKind::Symbol, '#');
                    }),
              "#...#\n#.#\n");
}

TEST_F(TextMaps, AnyOneEditOfAnAwkwardRoomIsReadBackAsPainted)
{
    for (const char* bytes : {"1,,3\n,,\n,5,\n", ",1,1\n2,,\n", "1,,\n2,,3\n", "1,2,3,\n4,,6,\n7,\n", "1 2 3\n4\n5 6\n",
                              "1;2\n;4\n", "\"1\",\"\",\"3\"\n\"4\",\"5\",\"\"\n", "1,2,3\n,,\n4,5,6\n"}) {
        const KeyRows cells = keyRowsOf(must(read(bytes)).project, KeyKind::Number);
        forEachCell({0, 0, static_cast<int>(cells[0].size()), static_cast<int>(cells.size())}, [&](Cell cell) {
            for (const Key key : {-1, 9}) {
                KeyRows expected = cells;
                expected[cell.y()][cell.x()] = key;
                const QByteArray written =
                    saved(bytes, [&](Project& project) { paintKey(project, cell, KeyKind::Number, key); });
                EXPECT_EQ(keyRowsOf(folder.open("map.txt"), KeyKind::Number), expected) << bytes << "became\n"
                                                                                        << written.data();
                QFile::remove(folder.path("map.txt.legend.json"));
            }
        });
    }
}

TEST_F(TextMaps, AnEditNeverChangesWhichLinesOfAGridAreRows)
{
    // Filling the short row would make the rest even, and so the blank line no row.
    saved("###\n\n##\n", [](Project& project) { paintKey(project, {2, 2}, KeyKind::Symbol, '#'); });
    EXPECT_EQ(firstLevel(folder.open("map.txt")).size, QSize(3, 3));
    // A short first row of new letters would pass for a title.
    saved("#\n###\n#.#\n", [](Project& project) { paintKey(project, {0, 0}, KeyKind::Symbol, 'x'); });
    EXPECT_EQ(firstLevel(folder.open("map.txt")).size, QSize(3, 3));
}

TEST_F(TextMaps, AGridThatComesToLookLikeARoomStillOpensAsAGrid)
{
    EXPECT_EQ(saved("1#2\n", [](Project& project) { paintKey(project, {1, 0}, KeyKind::Symbol, ' '); }), "1 2\n");
    EXPECT_EQ(keyRowsOf(folder.open("map.txt"), KeyKind::Symbol), (KeyRows{{'1', ' ', '2'}}));
}

TEST_F(TextMaps, AResizedRoomSaysThatItsHeaderIsKept)
{
    const Project opened = must(read("3 2\n1 2 3\n4 5 6\nS 0 0\n")).project;
    Project project = opened;
    project.levels.edit(project.startLevel).size = {4, 3};
    editCells(project) = editCells(project).copied({0, 0, 4, 3});
    EXPECT_THAT(codesOf(saveMapInPlace(project, opened).losses), ElementsAre("header-kept", "empty-written"));
    EXPECT_EQ(folder.read("map.txt"), "3 2\n1 2 3 -1\n4 5 6 -1\n-1 -1 -1 -1\nS 0 0\n");
}

TEST(NarrowRooms, ADamagedFirstRowIsNotTakenForATitleWithoutAWord)
{
    const TempFolder folder;
    const auto warningsOf = [&](const char* text) {
        return codesOf(must(readInputs({folder.write("a.csv", text)})).warnings);
    };
    EXPECT_THAT(warningsOf("n/a,2,3\n4,5,6\n"), testing::ElementsAre("not-a-row"));
    EXPECT_THAT(warningsOf("Room 2 3\n4,5,6\n"), testing::IsEmpty());
}

} // namespace
} // namespace tilestride
