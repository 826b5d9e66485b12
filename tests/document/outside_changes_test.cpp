#include "core/document/storage.h"
#include "core/edits/level_edits.h"
#include "core/resolve/level_view.h"
#include "tests/formats/tiled_maps.h"

#include <QDir>

namespace tilestride {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class OutsideChange : public testing::Test {
protected:
    OutsideChange()
    {
        Project project;
        addDrawnLevel(project, "Town", {"...."});
        addDrawnLevel(project, "Inn", {"...."});
        must(writeProject(project, path));
        must(storage.open({path}));
    }

    static void paint(Project& project, const QString& level, int x, char symbol)
    {
        paintKey(project, {x, 0}, KeyKind::Symbol, symbol, levelNamed(project, level)->id);
    }

    void paintHere(const QString& level, int x, char symbol)
    {
        must(document.edit("Paint", [&](EditState& state) { paint(state.project, level, x, symbol); }));
    }

    /// As a pull does.
    void changeOnDisk(const std::function<void(Project&)>& change) const
    {
        const Project before = must(readProject(path)).project;
        Project project = before;
        change(project);
        must(writeProject(project, path, before));
    }

    void pullTwoLevelsAndAnInn() const
    {
        changeOnDisk([](Project& project) {
            addDrawnLevel(project, "Cave", {"a"});
            addDrawnLevel(project, "Tower", {"b"});
            paint(project, "Inn", 3, '#');
        });
    }

    Conflicts takeIn(Winner winner = Winner::Mine)
    {
        const OutsideChanges changes = must(storage.readOutsideChanges());
        must(storage.takeIn(changes, winner));
        return changes.merged.conflicts;
    }

    Status save()
    {
        return storage.isInPlace()
                   ? storage.planSave().and_then([&](const WritePlan& plan) { return storage.save(plan); })
                   : storage.saveProject(storage.path());
    }

    /// "Town ...."
    [[nodiscard]] QStringList levelsOnDisk() const
    {
        Document read(must(readProject(path)).project);
        QStringList levels;
        for (const Level& level : Table<Level>(read.project().levels)) {
            read.showLevel(level.id);
            levels << level.name + u' ' + drawingOf(read).first();
        }
        return levels;
    }

    [[nodiscard]] QString fileOf(int level) const { return projectPaths(document.project(), path).at(level + 1); }

    TempFolder folder;
    QString path = folder.path("game.tilestride");
    Document document{{}};
    Storage storage{document};
};

TEST_F(OutsideChange, APullMergesWithUnsavedEditsAndTheSaveWritesOnlyThose)
{
    paintHere("Town", 0, 'a');
    pullTwoLevelsAndAnInn();
    auto pulled = folder.contents();
    EXPECT_THAT(takeIn(), IsEmpty());
    EXPECT_TRUE(storage.isModified());
    EXPECT_THAT(storage.pathsOfProjectSave(), ElementsAre(fileOf(0)));
    must(save());
    EXPECT_THAT(levelsOnDisk(), ElementsAre("Town a...", "Inn ...#", "Cave a", "Tower b"));
    const QString town = QDir(folder.path()).relativeFilePath(fileOf(0));
    pulled[town] = folder.read(town);
    EXPECT_EQ(folder.contents(), pulled);
}

TEST_F(OutsideChange, ASaveThatHasNotSeenThePullStillLeavesItAlone)
{
    paintHere("Town", 0, 'a');
    pullTwoLevelsAndAnInn();
    must(save());
    EXPECT_THAT(levelsOnDisk(), ElementsAre("Town a...", "Inn ...#", "Cave a", "Tower b"));
    paintHere("Inn", 0, 'b');
    EXPECT_EQ(refusal(save()).code, "stale");
    takeIn();
    must(save());
    EXPECT_THAT(levelsOnDisk(), ElementsAre("Town a...", "Inn b..#", "Cave a", "Tower b"));
}

TEST_F(OutsideChange, OnlyACellThatBothPaintedIsAConflictAndEitherSideMayWinIt)
{
    for (const auto& [winner, row] : {std::pair(Winner::Mine, "Town aa.#"), {Winner::Theirs, "Town a#.#"}}) {
        changeOnDisk([](Project& project) { editCells(project).fill({0, 0, 4, 1}, editCells(project).at({2, 0})); });
        must(storage.open({path}));
        paintHere("Town", 0, 'a');
        paintHere("Town", 1, 'a');
        changeOnDisk([](Project& project) {
            paint(project, "Town", 1, '#');
            paint(project, "Town", 3, '#');
        });
        const Conflicts conflicts = takeIn(winner);
        ASSERT_EQ(conflicts.size(), 1);
        EXPECT_EQ(conflicts[0].cell, Cell(1, 0));
        EXPECT_EQ(conflicts[0].level, "Town");
        must(save());
        EXPECT_EQ(levelsOnDisk().first(), row);
    }
    document.history().undo();
    EXPECT_EQ(drawingOf(document), QStringList{"aa.#"});
}

TEST_F(OutsideChange, ALevelThatWasDeletedThereStaysOnlyIfItWasEditedHere)
{
    changeOnDisk([](Project& project) { addDrawnLevel(project, "Cave", {"a"}); });
    takeIn();
    EXPECT_FALSE(storage.isModified());
    paintHere("Inn", 0, 'a');
    changeOnDisk(
        [](Project& project) { project.levels.removeIf([](const Level& level) { return level.name != "Town"; }); });
    EXPECT_EQ(takeIn().size(), 1);
    must(save());
    EXPECT_THAT(levelsOnDisk(), ElementsAre("Town ....", "Inn a..."));
}

TEST_F(OutsideChange, UndoingPastAPullDoesNotTakeItBackFromTheFiles)
{
    paintHere("Town", 0, 'a');
    paintHere("Town", 1, 'b');
    pullTwoLevelsAndAnInn();
    takeIn();
    document.history().setIndex(1);
    paintHere("Town", 2, 'c');
    EXPECT_EQ(refusal(save()).code, "stale");
    must(storage.takeInUndoneChanges());
    must(save());
    EXPECT_THAT(levelsOnDisk(), ElementsAre("Town a.c.", "Inn ...#", "Cave a", "Tower b"));
}

TEST_F(OutsideChange, WorkThatIsRecoveredAfterAPullMergesWithIt)
{
    paintHere("Town", 0, 'a');
    const KeptWork kept = storage.keptWork();
    pullTwoLevelsAndAnInn();
    storage.startUntitled({});
    storage.recover(kept);
    EXPECT_THAT(takeIn(), IsEmpty());
    must(save());
    EXPECT_THAT(levelsOnDisk(), ElementsAre("Town a...", "Inn ...#", "Cave a", "Tower b"));
}

TEST_F(OutsideChange, AFileWithConflictMarkersIsNeitherTakenInNorWrittenOver)
{
    const QString inn = QDir(folder.path()).relativeFilePath(fileOf(1));
    const QByteArray damaged = folder.read(inn).replace("row 0", "<<<<<<< HEAD\nrow 0");
    folder.write(inn, damaged);
    paintHere("Inn", 0, 'a');
    const OutsideChanges changes = must(storage.readOutsideChanges());
    EXPECT_THAT(changes.onDisk.damaged, ElementsAre(fileOf(1)));
    must(storage.takeIn(changes));
    EXPECT_EQ(levelNames(document.project()).size(), 2);
    EXPECT_EQ(refusal(save()).code, "stale");
    EXPECT_EQ(folder.read(inn), damaged);
}

TEST_F(OutsideChange, DeletedFilesMakeTheProjectUnsavedAndComeBack)
{
    const auto whole = folder.contents();
    for (const QStringList& files :
         {QStringList{fileOf(1)}, QStringList{path}, projectPaths(document.project(), path)}) {
        for (const QString& file : files)
            QFile::remove(file);
        storage.lookForLostFiles();
        EXPECT_TRUE(storage.isModified());
        must(save());
        EXPECT_FALSE(storage.isModified());
        EXPECT_EQ(folder.contents(), whole);
    }
}

TEST_F(OutsideChange, AProjectFileThatWasRenamedKeepsWhatIsPaintedNext)
{
    ASSERT_TRUE(QFile::rename(path, folder.path("other.tilestride")));
    path = folder.path("other.tilestride");
    must(storage.open({path}));
    paintHere("Inn", 1, 'a');
    must(save());
    EXPECT_THAT(levelsOnDisk(), ElementsAre("Town ....", "Inn .a.."));
}

TEST_F(OutsideChange, RoomsThatAreEditedInPlaceMergeToo)
{
    folder.write("b.txt", "0 0\n");
    must(storage.open({folder.write("a.txt", "0 1\n1 1\nD 1 b.txt 0 0\n")}));
    must(document.edit("Paint", [](EditState& state) { paintKey(state.project, {0, 0}, KeyKind::Number, 7); }));
    folder.write("a.txt", "// theirs\n0 1\n1 9\nD 1 b.txt 0 0\n");
    folder.write("b.txt", "5 5\n");
    EXPECT_THAT(takeIn(), IsEmpty());
    must(save());
    EXPECT_EQ(folder.read("a.txt"), "// theirs\n7 1\n1 9\nD 1 b.txt 0 0\n");
    EXPECT_EQ(folder.read("b.txt"), "5 5\n");
}

/// A Tiled map is opened and its first cell painted, and then it is replaced on disk, merged and saved.
class OutsideTiledChange : public OutsideChange {
protected:
    Project mergedMaps(const QString& before, const QString& after, const QString& attributes = {})
    {
        must(storage.open({maps.writeMap(before, attributes)}));
        must(document.edit("Paint", [](EditState& state) { paintKey(state.project, {0, 0}, KeyKind::Number, 2); }));
        maps.writeMap(after, attributes);
        EXPECT_THAT(takeIn(), IsEmpty());
        must(save());
        return maps.open("map.tmx");
    }

    TiledFolder maps;
    QString tileset = TiledFolder::external;
};

TEST_F(OutsideTiledChange, CellsAndObjectsMerge)
{
    const Project read =
        mergedMaps(tileset + csvLayer("1,1,1,1,1,1") + R"(<objectgroup><object id="1" x="1" y="1"/></objectgroup>)",
                   tileset + csvLayer("1,4,1,1,1,1") +
                       R"(<objectgroup><object id="1" x="5" y="1"/><object id="2"/></objectgroup>)");
    EXPECT_EQ(keyRowsOf(read, KeyKind::Number), (KeyRows{{2, 3, 0}, {0, 0, 0}}));
    EXPECT_EQ(objectOn(read, 1, 0).position, QPointF(5, 1));
    EXPECT_EQ(firstLevel(read).layers.at(1).objects()->objects.size(), 2);
}

TEST_F(OutsideTiledChange, AnObjectAndADoorAreStillThemselvesAfterASaveHasNumberedThem)
{
    must(storage.open({maps.writeMap(tileset + csvLayer("1,1,1,1,1,1") + R"(<objectgroup name="things"/>)")}));
    const auto edit = [&](const std::function<void(Level&, Table<MapObject>&)>& change) {
        must(document.edit("Edit", [&](EditState& state) {
            Level& level = state.project.levels.edit(state.project.startLevel);
            change(level, level.layers.at(1).objects()->objects);
        }));
    };
    ObjectId chest;
    DoorId door;
    edit([&](Level& level, Table<MapObject>& objects) {
        objects.add({.name = "chest", .position = {1, 1}});
        chest = objects.add({.name = "chest", .position = {2, 2}});
        door = level.doors.add({{}, rectOf({0, 0}), {{}, "Inn", {}}});
    });
    must(save());
    edit([&](Level& level, Table<MapObject>& objects) {
        objects.edit(chest).position = {9, 9};
        objects.add({.name = "lever", .properties = {{"opens", PropertyType::Object, chest.text()}}});
        level.doors.edit(door).area = rectOf({2, 1});
    });
    maps.write("map.tmx", maps.read("map.tmx").replace("chest", "crate").replace("Inn", "Pub"));
    EXPECT_THAT(takeIn(), IsEmpty());
    must(save());

    const Project read = maps.open("map.tmx");
    ASSERT_EQ(firstLevel(read).layers.at(1).objects()->objects.size(), 3);
    EXPECT_EQ(objectOn(read, 1, 0).position, QPointF(1, 1));
    const MapObject& moved = objectOn(read, 1, 1);
    EXPECT_EQ(moved.id.value, 2);
    EXPECT_EQ(moved.name, "crate");
    EXPECT_EQ(moved.position, QPointF(9, 9));
    EXPECT_EQ(objectOn(read, 1, 2).properties.at(0).value, moved.id.text());
    ASSERT_EQ(firstLevel(read).doors.size(), 1);
    EXPECT_EQ(firstLevel(read).doors.at(0), (Door{{3}, rectOf({2, 1}), {{}, "Pub", {}}}));
}

TEST_F(OutsideTiledChange, PaintKeepsItsTileWhenGidsAreRenumbered)
{
    const Project read = mergedMaps(tileset + csvLayer("1,1,1,1,1,1"),
                                    TiledFolder::embedded + QString(R"(<tileset firstgid="9" source="shared.tsx"/>)") +
                                        csvLayer("9,9,9,9,9,1"));
    EXPECT_EQ(keyRowsOf(read, KeyKind::Number), (KeyRows{{10, 8, 8}, {8, 8, 0}}));
}

TEST_F(OutsideTiledChange, PaintStaysOnALayerThatIsRenamedAndMovedUp)
{
    const QString empty = "0,0,0,0,0,0";
    const Project read =
        mergedMaps(tileset + csvLayer(empty, R"(id="1" name="G")"),
                   tileset + csvLayer(empty, R"(id="2" name="G")") + csvLayer(empty, R"(id="1" name="Walls")"));
    EXPECT_EQ(keyRowsOf(read, KeyKind::Number, 0)[0][0], -1);
    EXPECT_EQ(keyRowsOf(read, KeyKind::Number, 1)[0][0], 2);
}

TEST_F(OutsideTiledChange, AnInfiniteMapThatGrewLeftIsLinedUpByItsCoordinates)
{
    const auto layerOf = [&](const QString& chunks) {
        return tileset + fmt(R"(<layer name="a"><data encoding="csv">%1</data></layer>)", chunks);
    };
    const Project read =
        mergedMaps(layerOf(R"(<chunk x="0" y="0" width="2" height="1">1,1</chunk>)"),
                   layerOf(R"(<chunk x="-2" y="0" width="4" height="1">5,5,1,6</chunk>)"), R"(infinite="1")");
    EXPECT_EQ(keyRowsOf(read, KeyKind::Number), (KeyRows{{4, 4, 2, 5}}));
    EXPECT_THAT(QString(maps.read("map.tmx")), Mentions(R"(<chunk x="-2" y="0")"));
}

TEST_F(OutsideChange, AMapThatWasResizedThereIsLinedUpOnlyIfItsCellsTellHow)
{
    for (const auto& [theirs, merged] : {std::pair("ab\n#.\n~~\n", "bb\n#.\n~~\n"),
                                         {"~ab\n~#.\n", "~bb\n~#.\n"},
                                         {"ab\n#.\nab\n#.\n", ""},
                                         {"ab\n##\n~~\n", ""}}) {
        must(storage.open({folder.write("map.txt", "ab\n#.\n")}));
        paintHere("map", 0, 'b');
        folder.write("map.txt", theirs);
        const Conflicts conflicts = takeIn();
        must(save());
        const bool linedUp = *merged != 0;
        EXPECT_EQ(std::ranges::count(conflicts, true, &Conflict::takesWholeLevel), linedUp ? 0 : 1);
        EXPECT_EQ(folder.read("map.txt"), linedUp ? merged : "bb\n#.\n");
    }
}

TEST_F(OutsideChange, ALayersImageThatAppearsIsMergedIn)
{
    folder.write("keys/low.png", keyImageOf({{0xffff0000, 0xffff0000}}));
    must(storage.open({folder.write("keys/legend.json", R"({"legend": 1, "layers": [
        {"name": "low", "tiles": [{"color": "#ff0000"}]}, {"name": "high", "tiles": [{"color": "#0000ff"}]}]})")}));
    must(document.edit("Paint", [](EditState& state) {
        editCells(state.project, 1).set({0, 0}, CellContent(state.project.legends.at(1).tiles.at(0).id));
    }));
    folder.write("keys/high.png", keyImageOf({{-1, 0xff0000ff}}));
    EXPECT_THAT(takeIn(), IsEmpty());
    must(save());
    EXPECT_EQ(QImage(folder.path("keys/high.png")), keyImageOf({{0xff0000ff, 0xff0000ff}}));
}

TEST_F(OutsideChange, AnEditAfterASaveWasPlannedIsNotOverwritten)
{
    must(storage.open({folder.write("map.txt", "ab\nab\n")}));
    paintHere("map", 0, 'b');
    const WritePlan plan = must(storage.planSave());
    must(document.edit("Relink", [](EditState& state) { state.project.sheets.add({.image = "/new.png"}); }));
    EXPECT_EQ(refusal(storage.save(plan)).code, "stale");
    EXPECT_EQ(document.project().sheets.size(), 1);
    EXPECT_EQ(folder.read("map.txt"), "ab\nab\n");
}

TEST_F(OutsideChange, AnExportFromTheWindowNeverReplacesAFileInUse)
{
    const QString sheet = folder.write("sheet.png", patternedSheet({1, 1}));
    must(document.edit("Sheet", [&](EditState& state) { state.project.sheets.add({.image = sheet}); }));
    const auto before = folder.contents();
    for (const ExportTarget& target : {ExportTarget{"png", sheet}, {"chars", path}, {"room", fileOf(1)}}) {
        const WritePlan plan = must(planExport(document.project(), document.level().id, target));
        EXPECT_EQ(refusal(storage.write(plan, "Export")).code, "file-in-use");
    }
    EXPECT_EQ(folder.contents(), before);
}

} // namespace
} // namespace tilestride
