#include "core/document/storage.h"

#include "core/resolve/level_view.h"
#include "tests/support/files.h"

#include <QSignalSpy>

namespace tilestride {
namespace {

class StoredMaps : public testing::Test {
protected:
    void open(const QString& name) { must(storage.open({folder.path(name)})); }
    void save() { must(storage.save(must(storage.planSave()))); }

    void change(const std::function<void(Project&)>& edit)
    {
        must(document.edit("Change", [&](EditState& state) { edit(state.project); }));
    }

    void paintNumber(Cell cell, Key number, LevelId level = {})
    {
        change([&](Project& project) { paintKey(project, cell, KeyKind::Number, number, level); });
    }

    [[nodiscard]] KeyRows numbers() const { return keyRowsOf(document.project(), KeyKind::Number); }

    TempFolder folder;
    Document document{must(readInputs({folder.write("map.csv", "1,2\r\n3,4\r\n")})).project};
    Storage storage{document};
};

TEST_F(StoredMaps, TheLegendBesideAMapAppearsOnceSomethingIsSetAndIsFoundAgain)
{
    open("map.csv");
    paintNumber({0, 0}, 9);
    EXPECT_TRUE(storage.isModified());
    save();
    EXPECT_FALSE(storage.isModified());
    EXPECT_THAT(folder.names(), testing::ElementsAre("map.csv"));

    change([](Project& project) { keyedTile(project, KeyKind::Number, 2).name = "Wall"; });
    save();
    EXPECT_THAT(folder.names(), testing::ElementsAre("map.csv", "map.csv.legend.json"));
    EXPECT_EQ(folder.read("map.csv"), "9,2\r\n3,4\r\n");
    EXPECT_THAT(must(storage.open({folder.path("map.csv")})), testing::IsEmpty());
    EXPECT_EQ(LevelView(document.project(), document.level().id).tileAt(0, {1, 0})->name, "Wall");
}

TEST_F(StoredMaps, AHandWrittenLegendIsLeftAloneByPainting)
{
    const QByteArray legend = R"({"layers": [{"tiles": [{"number": 1, "name": "Sea"}]}], "legend": 1})";
    folder.write("map.csv.legend.json", legend);
    open("map.csv");
    paintNumber({1, 1}, 1);
    save();
    EXPECT_EQ(folder.read("map.csv"), "1,2\r\n3,1\r\n");
    EXPECT_EQ(folder.read("map.csv.legend.json"), legend);
}

TEST_F(StoredMaps, SeveralImagesSaveOnlyThePaintedOneAndANewLayerGetsAFile)
{
    const QString ground = folder.write("ground.png", keyImageOf({{0xff000000, 0xffffffff}}));
    const QString things = folder.write("things.png", keyImageOf({{0xffff0000, -1}}));
    must(storage.open({ground, things}));
    change([](Project& project) { editCells(project, 1).set({1, 0}, editCells(project, 1).at({0, 0})); });
    const WritePlan plan = must(storage.planSave());
    ASSERT_EQ(plan.files.size(), 1);
    EXPECT_EQ(plan.files[0].path, things);

    change([](Project& project) {
        Layers& layers = project.levels.edit(project.startLevel).layers;
        layers.push_back(makeTileLayer("roofs", layers[1].tiles()->legend, {2, 1}));
        editCells(project, 2).set({1, 0}, editCells(project, 1).at({0, 0}));
    });
    save();
    const Project again = folder.open("ground.png");
    EXPECT_EQ(keyRowsOf(again, KeyKind::Color, 1), (KeyRows{{0xffff0000, 0xffff0000}}));
    EXPECT_EQ(keyRowsOf(again, KeyKind::Color, 2), (KeyRows{{-1, 0xffff0000}}));
}

TEST_F(StoredMaps, LinkedRoomsSaveToTheirOwnFiles)
{
    folder.write("Assets/Hall.txt", "0 1\nD 1 Assets\\Cellar.txt\n");
    folder.write("Assets/Cellar.txt", "05;06\r\nD;5;Assets/Hall.txt;0;0");
    auto expected = folder.contents();
    open("Assets/Hall.txt");
    paintNumber({1, 0}, 5, document.project().levels.at(1).id);
    EXPECT_EQ(must(storage.planSave()).files.size(), 1);
    save();
    expected["Assets/Cellar.txt"] = "05;05\r\nD;5;Assets/Hall.txt;0;0";
    EXPECT_EQ(folder.contents(), expected);
}

TEST_F(StoredMaps, AnOutsideChangeIsNoticedAndReloadsAsOneUndoStep)
{
    open("map.csv");
    const LayerId layer = document.layer().id;
    QSignalSpy noticed(&storage, &Storage::changedOnDisk);
    // Paint programs replace a file by renaming, which makes a plain watcher lose it after the first time.
    for (const char* bytes : {"5,6\n7,8\n", "5,6,7\n"}) {
        must(writeFiles({{folder.path("map.csv"), bytes}}));
        ASSERT_TRUE(noticed.wait(60000));
        must(storage.takeIn(must(storage.readOutsideChanges())));
    }
    EXPECT_EQ(numbers(), (KeyRows{{5, 6, 7}}));
    EXPECT_EQ(document.layer().id, layer);
    EXPECT_FALSE(storage.isModified());
    EXPECT_EQ(document.history().count(), 2);
    document.history().undo();
    EXPECT_EQ(numbers(), (KeyRows{{5, 6}, {7, 8}}));
    EXPECT_EQ(refusal(storage.save(must(storage.planSave()))).code, "stale");
    storage.giveUpUndoneChanges();
    save();
    EXPECT_EQ(folder.read("map.csv"), "5,6\n7,8\n");
    EXPECT_THAT(storage.changedFiles(), testing::IsEmpty());
}

TEST_F(StoredMaps, AgreeingToOverwriteAFileMakesTheNextSaveWriteIt)
{
    open("map.csv");
    folder.write("map.csv", "7,7\n");
    storage.agreeToOverwrite(storage.changedFiles());
    EXPECT_TRUE(storage.isModified());
    save();
    EXPECT_EQ(folder.contents(), (QMap<QString, QByteArray>{{"map.csv", "1,2\r\n3,4\r\n"}}));
}

TEST_F(StoredMaps, BadFilesLeaveTheOpenWorkAlone)
{
    open("map.csv");
    paintNumber({0, 0}, 4);
    EXPECT_FALSE(storage.open({folder.write("bad.png", "no picture")}));
    folder.write("map.csv", "");
    const OutsideChanges changes = must(storage.readOutsideChanges());
    EXPECT_THAT(changes.onDisk.damaged, testing::ElementsAre(storage.path()));
    must(storage.takeIn(changes));
    EXPECT_EQ(storage.path(), folder.path("map.csv"));
    EXPECT_EQ(numbers(), (KeyRows{{4, 2}, {3, 4}}));
    EXPECT_TRUE(storage.isModified());
}

TEST_F(StoredMaps, ARoomsDirectivesCountOverItsLegend)
{
    folder.write("map.csv.legend.json", R"({"legend": 1, "start": [1, 0], "layers": [{"tiles": [
        {"number": 1, "name": "Gate", "passage": "blocked"}, {"number": 2}]}]})");
    folder.write("map.csv", "1,2\nW,1\nS,0,0\n");
    open("map.csv");
    const LevelView view(document.project(), document.level().id);
    EXPECT_EQ(view.tileAt(0, {0, 0})->name, "Gate");
    EXPECT_FALSE(view.isSolid({0, 0}));
    EXPECT_TRUE(view.isSolid({1, 0}));
    EXPECT_EQ(view.start(), Cell(0, 0));
}

TEST_F(StoredMaps, AnErasedCellOfAWorldIsSavedAsSeaWithAWarning)
{
    QByteArray bytes(65536, 4);
    folder.write("WORLD.MAP", bytes);
    open("WORLD.MAP");
    paintNumber({33, 1}, -1);
    EXPECT_THAT(codesOf(must(storage.planSave()).losses), testing::ElementsAre("blank-keyed"));
    save();
    bytes[1024 + 32 + 1] = 0;
    EXPECT_TRUE(folder.read("WORLD.MAP") == bytes);
    EXPECT_THAT(folder.names(), testing::ElementsAre("WORLD.MAP", "map.csv"));
}

TEST_F(StoredMaps, ALossyImageIsNotSavedOver)
{
    folder.write("map.jpg", keyImageOf({{0xff000000, 0xff000000}}));
    open("map.jpg");
    change([](Project& project) { paintKey(project, {0, 0}, KeyKind::Color, 0xffff0000); });
    EXPECT_EQ(refusal(storage.planSave()).code, "lossy-image");
}

TEST_F(StoredMaps, AProjectRemembersItsExportsAndWritesThemAllAgain)
{
    open("map.csv");
    change([&](Project& project) {
        project.levels.edit(project.startLevel).exports = {{"room", folder.path("out/a.csv")},
                                                           {"chars", folder.path("out/b.txt")}};
    });
    must(storage.saveProject(folder.path("game.tilestride")));
    open("game.tilestride");
    paintNumber({0, 0}, 4);
    must(storage.write(must(planRememberedExports(document.project())), "Export"));
    EXPECT_EQ(folder.read("out/a.csv"), "4,2\r\n3,4\r\n");
    EXPECT_EQ(folder.read("out/b.txt"), "db\ncd\n");
    EXPECT_EQ(keyRowsOf(document.project(), KeyKind::Symbol)[0][0], 'd');
    EXPECT_EQ(folder.read("map.csv"), "1,2\r\n3,4\r\n");
}

} // namespace
} // namespace tilestride
