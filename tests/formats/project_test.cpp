#include "core/formats/replay/replay_file.h"
#include "core/model/record_copier.h"
#include "core/play/run.h"
#include "core/resolve/level_view.h"
#include "tests/support/files.h"
#include "tests/support/quests.h"

#include "core/art/sheet_change.h"
#include "core/edits/copy_edits.h"
#include "core/edits/level_edits.h"
#include "core/playtests/suite.h"
#include "tests/support/art_files.h"
#include "tests/support/rules.h"
#include "tests/support/villages.h"
#include <QDateTime>
#include <QDir>
#include <QLocale>

namespace tilestride {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const QString frozenProject = "frozen.tilestride";
const QString frozenLevel = "frozen.levels/Coast.l1.level";

/// The files under version_1 are never rewritten: every later release has to open them.
class ProjectFiles : public testing::Test {
protected:
    ProjectFiles() { restore(); }

    void restore() const
    {
        for (const QString& name : {frozenProject, frozenLevel})
            folder.write(name, must(readFile(TILESTRIDE_SOURCE_DIR "/tests/formats/version_1/" + name)));
    }

    Result<Loaded> readAltered(const QString& name, const char* from, const char* to) const
    {
        restore();
        folder.write(name, folder.read(name).replace(from, to));
        return readProject(folder.path(frozenProject));
    }

    TempFolder folder;
};

TEST_F(ProjectFiles, VersionOneOpensWhole)
{
    const Loaded loaded = must(readProject(folder.path(frozenProject)));
    Project project = loaded.project;
    const LevelView view(project, project.startLevel);
    const Level& level = view.level();
    EXPECT_THAT(loaded.warnings, IsEmpty());
    EXPECT_EQ(keyRowsOf(project, KeyKind::Number), (KeyRows{{4, 0, 0}, {4, -1, 9}}));
    EXPECT_EQ(view.cells(0).at({0, 1}).flips(), FlipHorizontal | FlipDiagonal);
    EXPECT_TRUE(view.isSolid({1, 0}));
    EXPECT_TRUE(view.tileAt(0, {2, 1})->unknown);
    EXPECT_EQ(*view.exitAt({0, 0}), (Exit{level.id, "Coast", Cell(0, 1)}));
    EXPECT_EQ(view.layers().at(1).opacity, 0.5);
    EXPECT_EQ(view.start(), Cell(0, 1));
    EXPECT_EQ(level.worldPosition, QPoint(40, -8));
    EXPECT_EQ(level.derivedKeys["stack a b"][KeyKind::Number], 20);
    EXPECT_THAT(level.exports, ElementsAre(ExportTarget{"baked", folder.path("out/coast.json"), false, {{2, 1}}}));
    EXPECT_EQ(project.sprites.at(1).durationMs(), 400);
    EXPECT_EQ(project.sheets.at(0).image, folder.path("art/tiles.png"));
    EXPECT_EQ(view.legend(0).transitions.at(0).art.size(), 30);
    EXPECT_EQ(project.stamps[3].planes.at(0).cells.at({1, 0}).flips(), FlipVertical);
    EXPECT_TRUE(project.exportOnSave);
    EXPECT_EQ(project.hero[0], project.sprites.at(0).id);

    const auto before = folder.contents();
    must(writeProject(project, folder.path(frozenProject)));
    EXPECT_EQ(folder.contents(), before);
    project.levels.edit(level.id).doors = {};
    EXPECT_EQ(exportMap(project, {"room", folder.path("a.txt")}).files.at(0).bytes,
              "// coast\r\n04,00,00\r\n04,-1,09\r\n");
}

/// Whatever reading dropped would be missing from what is written.
Loaded openedWhole(const QString& path)
{
    Loaded loaded = must(readProject(path));
    EXPECT_THAT(loaded.warnings, IsEmpty());
    for (const FileContent& file : projectFiles(loaded.project, path))
        EXPECT_EQ(QString(file.bytes), QString(must(readFile(file.path))));
    return loaded;
}

TEST_F(ProjectFiles, EveryFeatureOfVersionOneOpensWhole)
{
    const QString path = TILESTRIDE_SOURCE_DIR "/tests/formats/version_1/everything.tilestride";
    const Loaded loaded = openedWhole(path);
    const LevelView hill(loaded.project, loaded.project.startLevel);
    EXPECT_EQ(hill.level().settings.tuning.jumpHeight, 3);
    EXPECT_EQ(hill.level().properties.size(), 6);
    EXPECT_EQ(hill.allLayers().back().objects()->objects.size(), 6);
    EXPECT_TRUE(hill.hasRole({2, 0}, Role::Goal));
    EXPECT_TRUE(hill.hasRole({1, 0}, Role::Mob));
    EXPECT_EQ(hill.exitAt({2, 0})->level, loaded.project.levels.at(1).id);
    EXPECT_EQ(loaded.project.stamps[1].planes.size(), 2);
}

TEST_F(ProjectFiles, EveryFeatureOfVersionTwoOpensWhole)
{
    const QString path = TILESTRIDE_SOURCE_DIR "/tests/formats/version_2/moved.tilestride";
    const Loaded loaded = openedWhole(path);
    const Level& hill = loaded.project.levels.at(0);
    EXPECT_EQ(hill.displacement, (Displacement{{-2, 0}, {{{0, 0, 2, 2}, {0, 1}}}}));
    EXPECT_EQ(hill.origin.cornerMoved, QPoint(-2, 0));
    EXPECT_EQ(hill.settings.drawOrder, DrawOrder::LeftUp);
    EXPECT_EQ(loaded.project.levels.at(1).doors.at(0).exit.entry, Cell(3, 1));
}

TEST_F(ProjectFiles, EveryFeatureOfVersionThreeOpensWhole)
{
    const QString path = TILESTRIDE_SOURCE_DIR "/tests/formats/version_3/quest.tilestride";
    const Loaded loaded = openedWhole(path);
    EXPECT_TRUE(walked(Game(loaded.project), "RRR").isFinished());
}

TEST_F(ProjectFiles, EveryFeatureOfVersionFourOpensWhole)
{
    const QString path = TILESTRIDE_SOURCE_DIR "/tests/formats/version_4/jumps.tilestride";
    const Loaded loaded = openedWhole(path);
    const Replay replay = must(readReplay(TILESTRIDE_SOURCE_DIR "/tests/formats/version_4/jumps.replay"));
    Replay withCorners = replay;
    withCorners.corners[loaded.project.startLevel] = {};
    EXPECT_TRUE(must(tilestride::Run::of(loaded.project, replay)).replay() == withCorners);
}

TEST_F(ProjectFiles, EveryFeatureOfVersionFiveOpensWholeAndGivesItsMapsBack)
{
    const QString frozen = TILESTRIDE_SOURCE_DIR "/tests/formats/version_5/";
    const Loaded loaded = openedWhole(frozen + "looks.tilestride");
    for (const Level& level : loaded.project.levels) {
        const WritePlan plan = must(planExport(loaded.project, level.id, {level.origin.format, level.origin.path}));
        EXPECT_EQ(QString(plan.files.back().bytes), QString(must(readFile(level.origin.path))));
    }
}

TEST_F(ProjectFiles, EveryFeatureOfVersionSixOpensWholeAndItsReplaysPass)
{
    const QString frozen = TILESTRIDE_SOURCE_DIR "/tests/formats/version_6/lattices.tilestride";
    const Loaded loaded = openedWhole(frozen);
    EXPECT_EQ(summaryOf(verifyReplays(loaded.project, suiteOf(loaded.project, frozen))), "2 replays: 2 pass");
}

TEST_F(ProjectFiles, EveryFeatureOfVersionSevenOpensWholeAndItsCopiesStillMove)
{
    EditState state{openedWhole(TILESTRIDE_SOURCE_DIR "/tests/formats/version_7/village.tilestride").project};
    state.level = state.project.startLevel;
    state.copy = editLevel(state).copies.at(1).id;
    must(moveCopy(state, {3, 0}));
    EXPECT_EQ(drawingOfAllLayers(state.project, state.level).at(1), "a##baaaaab#caa");
    EXPECT_EQ(state.project.enums.at(0).values, QStringList({"iron", "gold"}));
    EXPECT_TRUE(state.project.levels.at(1).isTemplate && state.project.levels.at(1).folder == "Indoors");
}

TEST_F(ProjectFiles, EveryFeatureOfVersionEightOpensWholeAndItsTracesStillMatch)
{
    const Project project = openedWhole(TILESTRIDE_SOURCE_DIR "/tests/formats/version_8/grove.tilestride").project;
    EXPECT_TRUE(firstLevel(project).layers.at(0).byDepth);
    EXPECT_EQ(firstLegend(project).tiles.at(1).tags, QStringList({"tree", "tall"}));
    Project followed = project;
    SheetImages images;
    EXPECT_THAT(followSheets(followed, images), IsEmpty());
    EXPECT_TRUE(followed == project && haveSameTraces(followed, project));
    for (const Sprite& sprite : project.sprites)
        EXPECT_FALSE(images.frame(project, sprite, 0).isNull()) << sprite.name.toStdString();
}

TEST_F(ProjectFiles, EveryFeatureOfVersionNineOpensWholeAndItsRulesDrawTheSame)
{
    const QString frozen = TILESTRIDE_SOURCE_DIR "/tests/formats/version_9/";
    const Project project = openedWhole(frozen + "garden.tilestride").project;
    EXPECT_EQ(project.ruleSets.size(), 2);
    EXPECT_EQ(firstLegend(project).terrainSets.at(0).tiles.size(), 3);
    // Translucent pixels are rounded on their way into a file.
    EXPECT_LE(differenceBetween(pictureOf(project), QImage(frozen + "garden.png")), 1);
}

TEST_F(ProjectFiles, EveryFeatureOfVersionTenOpensWholeAndGivesItsLdtkFileBack)
{
    const QString frozen = TILESTRIDE_SOURCE_DIR "/tests/formats/version_10/";
    const Project project = openedWhole(frozen + "keep.tilestride").project;
    EXPECT_EQ(typeNamed(project.objectTypes, "Door")->duty, Duty::Locks);
    EXPECT_EQ(typeNamed(project.objectTypes, "Door")->dutyField, "lockedWith");
    EXPECT_TRUE(hasPoints(typeNamed(project.objectTypes, "Sign")->model.properties));
    EXPECT_EQ(project.levels.at(2).layers[0].rules()->arithmetic, RuleArithmetic::MirrorsRollAlike);
    const WritePlan plan = must(planExport(project, project.startLevel, {"ldtk", frozen + "keep.ldtk"}));
    EXPECT_EQ(QString(plan.files.back().bytes), QString(must(readFile(frozen + "keep.ldtk"))));
}

TEST_F(ProjectFiles, EveryFeatureOfVersionElevenOpensWhole)
{
    const QString frozen = TILESTRIDE_SOURCE_DIR "/tests/formats/version_11/";
    const Project project = openedWhole(frozen + "yard.tilestride").project;
    EXPECT_EQ(project.gameCommand, R"(love "my game" {folder} {level} {x} {y})");
    EXPECT_THAT(
        project.exports,
        ElementsAre(ExportTarget{.format = "game", .path = frozen + "out/game", .allLevels = true},
                    ExportTarget{.format = "tmj", .path = frozen + "out/maps", .allLevels = true, .forEngines = true}));
    EXPECT_THAT(firstLevel(project).exports, ElementsAre(ExportTarget{"godot", frozen + "out/Yard.tscn"}));
}

TEST_F(ProjectFiles, AnInfiniteMapInAProjectOfAnEarlierReleaseGrowsAndIsGivenBack)
{
    const Project project =
        must(readProject(TILESTRIDE_SOURCE_DIR "/tests/formats/version_5/infinite.tilestride")).project;
    const Level& level = project.levels.at(0);
    EXPECT_TRUE(level.settings.grows);
    const WritePlan plan = must(planExport(project, level.id, {level.origin.format, level.origin.path}));
    EXPECT_EQ(QString(plan.files.back().bytes), QString(must(readFile(level.origin.path))));
}

TEST_F(ProjectFiles, AnIdThatIsTooLongOrOddIsNotCalledADuplicate)
{
    for (const char* id : {R"(level {"id": "zzzzzzzzzzzzzzzzzz")", R"(level {"id": "a-b")"})
        EXPECT_THAT(refusal(readAltered(frozenLevel, R"(level {"id": "l1")", id)).message,
                    testing::AllOf(Mentions("digits and letters"), testing::Not(Mentions("other record"))));
}

TEST_F(ProjectFiles, CellsOfATileThatTheLegendLacksAreKept)
{
    const Loaded loaded = must(readAltered(frozenLevel, "a b*2", "a z*2"));
    EXPECT_THAT(codesOf(loaded.warnings), ElementsAre("tile-missing"));
    must(writeProject(loaded.project, folder.path(frozenProject)));
    EXPECT_THAT(QString(folder.read(frozenLevel)), Mentions("row 0 a z*2"));
    EXPECT_THAT(must(readProject(folder.path(frozenProject))).warnings, IsEmpty());
}

TEST_F(ProjectFiles, AnUnreadableLevelIsLeftOutAndLeftAlone)
{
    folder.copySamples();
    const QString path = folder.path("world.tilestride");
    const Project whole = must(readProject(path)).project;
    const QString town = QDir(folder.path()).relativeFilePath(projectPaths(whole, path).at(1));
    const QByteArray good = folder.read(town);
    const QByteArray marked = QByteArray(good).replace("\nrow 2 ", "\n<<<<<<< HEAD\nrow 2 ");
    folder.write(town, marked);

    const Loaded rest = must(readProject(path));
    ASSERT_EQ(rest.project.levels.size(), whole.levels.size() - 1);
    EXPECT_THAT(rest.warnings.back().message, Mentions("conflict marker"));
    EXPECT_GT(rest.warnings.back().line, 2);
    Project edited = rest.project;
    edited.exportOnSave = true;
    must(writeProject(edited, path));
    EXPECT_EQ(folder.read(town), marked);

    folder.write(town, good);
    Project mended = must(readProject(path)).project;
    mended.exportOnSave = false;
    for (const auto& [file, bytes] : projectFiles(mended, path))
        EXPECT_EQ(bytes, must(readFile(sampleMap(QDir(folder.path()).relativeFilePath(file)))));
}

TEST_F(ProjectFiles, TheSamplesOpenCleanlyAndSaveAsTheyAre)
{
    folder.copySamples();
    const auto before = folder.contents();
    const QStringList projects = QDir(sampleMap({})).entryList({"*.tilestride"});
    ASSERT_THAT(projects, testing::Contains("world.tilestride"));
    for (const QString& name : projects) {
        const Loaded loaded = must(readProject(folder.path(name)));
        EXPECT_THAT(loaded.warnings, IsEmpty());
        for (const Sheet& sheet : loaded.project.sheets)
            EXPECT_TRUE(QFile::exists(sheet.image)) << sheet.image.toStdString();
        must(writeProject(loaded.project, folder.path(name)));
    }
    EXPECT_TRUE(folder.contents() == before);
    for (const char* name : {"rooms/Cellar.txt", "side_scroller/cliffs.txt", "town_keys/legend.json"})
        EXPECT_THAT(must(readInputs({sampleMap(name)})).warnings, IsEmpty()) << name;
}

TEST_F(ProjectFiles, PaintingOneCellRewritesOneLineOfOneFile)
{
    folder.copySamples();
    const auto before = folder.contents();
    const QDateTime longAgo = QDateTime::fromSecsSinceEpoch(1'000'000'000);
    for (const QString& name : before.keys())
        if (QFile file(folder.path(name)); file.open(QIODevice::ReadWrite))
            file.setFileTime(longAgo, QFileDevice::FileModificationTime);
    Project project = folder.open("world.tilestride");
    editCells(project).set({3, 4}, {});
    must(writeProject(project, folder.path("world.tilestride")));

    QStringList rewritten = folder.names();
    rewritten.removeIf([&](const QString& name) { return QFileInfo(folder.path(name)).lastModified() == longAgo; });
    ASSERT_EQ(rewritten.size(), 1);
    const QByteArrayList old = before[rewritten[0]].split('\n');
    const QByteArrayList now = folder.read(rewritten[0]).split('\n');
    ASSERT_EQ(now.size(), old.size());
    EXPECT_EQ(std::inner_product(old.begin(), old.end(), now.begin(), 0, std::plus(), std::not_equal_to()), 1);
}

TEST_F(ProjectFiles, PathsSurviveAMoveAndALinkedFolder)
{
    const QString sheet = folder.write("home/art/tiles.png", QImage(32, 32, QImage::Format_Mono));
    folder.write("home/game/map.txt", "0 1\n");
    ASSERT_TRUE(QFile::link(folder.path("home/game"), folder.path("shortcut")));
    must(writeProject(folder.open("shortcut/map.txt", {.art = {sheet}}), folder.path("shortcut/game.tilestride")));
    EXPECT_EQ(folder.open("shortcut/game.tilestride").sheets.at(0).image, sheet);

    ASSERT_TRUE(QDir(folder.path()).rename("home", "moved"));
    ASSERT_TRUE(QFile::link(folder.path("moved/game/game.tilestride"), folder.path("link.tilestride")));
    for (const char* name : {"moved/game/game.tilestride", "link.tilestride"}) {
        const Project project = folder.open(name);
        EXPECT_EQ(project.sheets.at(0).image, folder.path("moved/art/tiles.png"));
        EXPECT_EQ(firstLevel(project).origin.path, folder.path("moved/game/map.txt"));
    }
}

TEST_F(ProjectFiles, ARenamedLevelsOldFileGoesOnlyOnceTheSaveHasWorked)
{
    Project project = folder.open(frozenProject);
    project.levels.edit(project.startLevel).name = "../Bay";
    const QString blocked = projectPaths(project, folder.path(frozenProject)).last();
    ASSERT_TRUE(QDir().mkdir(blocked));
    const auto before = folder.contents();
    EXPECT_EQ(refusal(writeProject(project, folder.path(frozenProject))).file, blocked);
    EXPECT_EQ(folder.contents(), before);

    QDir().rmdir(blocked);
    must(writeProject(project, folder.path(frozenProject)));
    EXPECT_THAT(folder.names(), ElementsAre("frozen.levels/_._Bay.l1.level", frozenProject));
    EXPECT_EQ(firstLevel(folder.open(frozenProject)).name, "../Bay");
}

TEST_F(ProjectFiles, TwoBranchesThatImportOneMapMakeDifferentFiles)
{
    folder.write("Cave.txt", "0 1\n");
    QSet<QString> paths;
    for (int branch = 0; branch < 2; ++branch) {
        Project project = folder.open(frozenProject);
        const Project cave = folder.open("Cave.txt");
        must(copyLevels(project, cave, {cave.startLevel}));
        paths.insert(projectPaths(project, folder.path(frozenProject)).last());
    }
    EXPECT_EQ(paths.size(), 2);
}

TEST_F(ProjectFiles, WhatGitAndEditorsDoToTextChangesNothing)
{
    const Project clean = folder.open(frozenProject);
    for (const QString& name : {frozenProject, frozenLevel}) {
        for (const char* end : {"\r\n", "\r", " \n\n", "\n  "})
            EXPECT_TRUE(must(readAltered(name, "\n", end)).project == clean);
        restore();
        folder.write(name, "\xef\xbb\xbf" + folder.read(name));
        EXPECT_TRUE(folder.open(frozenProject) == clean);
    }
}

TEST_F(ProjectFiles, DamageIsNamedByFileLineAndCause)
{
    const std::vector<std::tuple<QString, const char*, const char*, int, const char*>> cases{
        {frozenProject, "tilestride 1", "tilestride 99", 1, "newer"},
        {frozenProject, "\nend\n", "\n", 13, "cut short"},
        {frozenProject, "\nlegend", "\n<<<<<<< HEAD\nlegend", 5, "conflict"},
        {frozenProject, R"(["p2"], "passage")", R"(["p7"], "passage")", 7, "p7"},
        {frozenProject, R"("id": "b")", R"("id": "a")", 7, "id"},

        {frozenProject, "level {\"file\": \"frozen.levels/Coast.l1.level\"}\n", "", 13, "no level"},
        {frozenLevel, "a b*2", "a ?*2", 8, "?*2"},
        {frozenLevel, "a b*2", "a b*3", 8, "3 cells"},
        {frozenLevel, "row 1 a:hd . c\n", "", 9, "row 1"},
        {frozenLevel, "[3,2]", "[100000,100000]", 2, "100000"},
        {frozenLevel, "door {", "door {,", 6, "JSON"}};
    for (const auto& [name, from, to, line, cause] : cases) {
        SCOPED_TRACE(cause);
        const Problem problem = refusal(readAltered(name, from, to));
        EXPECT_EQ(problem.file, folder.path(name));
        EXPECT_EQ(problem.line, line);
        EXPECT_THAT(problem.message, Mentions(cause));
    }
}

TEST_F(ProjectFiles, AKeyThatTheNextSaveWouldDropIsAWarning)
{
    for (const auto& [name, key, line] : {std::tuple(frozenProject, "passage", 7), {frozenLevel, "movement", 2}}) {
        const Problems warnings = must(readAltered(name, key, "mistyped")).warnings;
        ASSERT_THAT(codesOf(warnings), ElementsAre("unknown-field"));
        EXPECT_EQ(warnings[0].file, folder.path(name));
        EXPECT_EQ(warnings[0].line, line);
    }
}

TEST_F(ProjectFiles, AKeyThatAMergeGaveToTwoTilesIsAWarning)
{
    const Problems warnings = must(readAltered(frozenProject, R"("number": 0)", R"("number": 4)")).warnings;
    ASSERT_THAT(codesOf(warnings), ElementsAre("key-clash"));
    EXPECT_THAT(warnings[0].message, testing::AllOf(Mentions("Grass"), Mentions("Water")));
}

TEST_F(ProjectFiles, TheFarthestPlacesThatAMapMayNameCanBeOpenedAgain)
{
    folder.write("far.txt", "0 1\nR 1 32768 32768 32768 1\nR 0 40000 0 8 8\nS 32768 -32768\nD 1 far.txt 300000 0\n");
    folder.write("WORLD.MAP", QByteArray(65536, 0));
    for (const Project& project : {folder.open("far.txt"), folder.open("WORLD.MAP", {.art = {{}, QSize(256, 256)}})}) {
        must(writeProject(project, folder.path("far.tilestride")));
        EXPECT_TRUE(folder.open("far.tilestride").levels == project.levels);
    }
}

TEST_F(ProjectFiles, NumbersDoNotDependOnTheLocale)
{
    const auto before = folder.contents();
    const QLocale usual;
    QLocale::setDefault(QLocale::German);
    const auto loaded = readProject(folder.path(frozenProject));
    const bool written = loaded && writeProject(loaded->project, folder.path(frozenProject));
    QLocale::setDefault(usual);
    EXPECT_TRUE(written);
    EXPECT_EQ(folder.contents(), before);
}

TEST(ReplayFiles, AreReadBackAndNameTheirMistakes)
{
    const TempFolder folder;
    const Replay replay{"Tür", {3, 4}, true, {0, 0, 2, 2, 2, 18, 63}};
    QByteArray text = replayText(replay);
    EXPECT_TRUE(must(readReplay(folder.write("a.replay", "\xef\xbb\xbf" + text.replace("\n", "\r\n")))) == replay);
    EXPECT_THAT(refusal(readReplay(folder.write("a.replay", QByteArray(text).replace("\"RJ\"", "\"RZ\"")))).message,
                Mentions("RZ"));
    EXPECT_THAT(refusal(readReplay(folder.write("a.replay", QByteArray(text).replace("inputs", "input")))).message,
                Mentions("inputs"));
    EXPECT_EQ(refusal(readReplay(folder.write("a.replay", text.replace(",3]", ",99999999999]")))).code, "limit");
}

} // namespace
} // namespace tilestride
