#include "core/edits/door_edits.h"
#include "tests/support/window.h"

namespace tilestride {
namespace {

using FileStory = WindowTest;

TEST_F(FileStory, PaintALakeWalkIntoTheInnSaveAndExport)
{
    folder.copySamples();
    open("world.tilestride");
    clickRow(find<QListView>("tiles"), "Water");
    press("]");
    press("]");
    dragCells({5, 14}, {8, 14});
    EXPECT_EQ(document.history().count(), 1);
    press("Ctrl+0");
    const Projection view = canvas.projection();

    press("F5");
    QTest::keyPress(window.focusWidget(), Qt::Key_W);
    EXPECT_TRUE(eventually([&] { return document.project().levels.at(game().level()).name == "Inn"; }));
    QTest::keyRelease(window.focusWidget(), Qt::Key_W);
    press("Esc");
    EXPECT_TRUE(eventually([&] { return canvas.isVisible() && canvas.projection().origin == view.origin; }));
    EXPECT_EQ(window.editor.toolbox.settings().tool, Tool::Brush);

    EXPECT_TRUE(window.isWindowModified());
    press("Ctrl+S");
    EXPECT_FALSE(window.isWindowModified());
    withDialog([&] { press("Ctrl+Shift+E"); },
               [&](QWidget&) {
                   type(find("path"), folder.path("out"));
                   press("Return");
               });
    const Project saved = folder.open("world.tilestride");
    EXPECT_EQ(LevelView(saved, saved.startLevel).tileAt(0, {9, 15})->name, "Water");
    const QImage keys(folder.path("out/terrain.png"));
    EXPECT_EQ(keys.size(), QSize(36, 22));
    EXPECT_EQ(keys.pixel(9, 15), qRgb(0x1e, 0x90, 0xff));
    EXPECT_EQ(keys.pixel(9, 12), qRgb(0, 0x80, 0));

    clickCell({9, 11});
    press("Ctrl+E");
    EXPECT_EQ(QImage(folder.path("out/terrain.png")).pixel(9, 12), qRgb(0x1e, 0x90, 0xff));
    window.commands["file.exportOnSave"]->trigger();
    clickCell({9, 11}, Qt::RightButton);
    clickCell({2, 2});
    press("Ctrl+S");
    EXPECT_EQ(QImage(folder.path("out/terrain.png")).pixel(2, 2), qRgb(0x1e, 0x90, 0xff));
}

TEST_F(FileStory, ADroppedRoomIsSavedInPlaceWithOnlyThePaintedCellChanged)
{
    dropFile(folder.write("room.txt",
                          QByteArray("// A hall\r\n01 01 01\r\n01 00 01  # note\r\n\r\nW 0\r\nE npc.png X 5 1\r\n")));
    clickCell({1, 1}, Qt::RightButton);
    clickCell({2, 1});
    press("Ctrl+S");
    EXPECT_EQ(folder.read("room.txt"), "// A hall\r\n01 01 01\r\n01 00 00  # note\r\n\r\nW 0\r\nE npc.png X 5 1\r\n");
    EXPECT_EQ(folder.names(), QStringList{"room.txt"});
}

TEST_F(FileStory, AChangeOnDiskIsReloadedOrWithUnsavedEditsAskedAbout)
{
    folder.write("map.txt", QByteArray("ab\nab\n"));
    open("map.txt");
    clickCell({0, 0}, Qt::RightButton);
    folder.write("map.txt", QByteArray("bb\nab\n"));
    EXPECT_TRUE(eventually([&] { return drawingOf(document).first() == "bb"; }));
    EXPECT_EQ(window.editor.toolbox.chosenTile()->keys[KeyKind::Symbol], 'a');
    press("Ctrl+Z");
    EXPECT_EQ(drawingOf(document).first(), "ab");
    withDialog([&] { folder.write("map.txt", QByteArray("aaa\naaa\n")); },
               [&](QWidget& dialog) {
                   EXPECT_THAT(find<QLabel>("message")->text(), Mentions("replaces the other whole"));
                   clickButton(dialog, "Keep Mine");
               });
    withDialog([&] { press("Ctrl+S"); }, [&](QWidget& dialog) { clickButton(dialog, "Overwrite Them"); });
    EXPECT_EQ(folder.read("map.txt"), "ab\nab\n");
}

TEST_F(FileStory, AnImportedMapIsNeverWrittenByASaveInPlace)
{
    folder.write("map.txt", QByteArray("ab\nab\n"));
    open("map.txt");
    const Project other = must(readInputs({folder.write("other.txt", QByteArray("cd\ncd\n"))})).project;
    must(document.edit("", [&](EditState& state) { return importLevels(state, other); }));
    clickCell({1, 1});
    withDialog([&] { press("Ctrl+S"); },
               [&](QWidget&) {
                   EXPECT_THAT(find<QLabel>("message")->text(), Mentions("was imported"));
                   press("Esc");
               });
    EXPECT_EQ(folder.read("other.txt"), "cd\ncd\n");
}

TEST_F(FileStory, ADoorPlacedInARoomNeedsNoLegendAndCanBeDraggedAfterReopening)
{
    folder.write("room.txt", QByteArray("1 1 1\n0 0 0\nW 0\n"));
    open("room.txt");
    must(document.edit("", [](EditState& state) {
        placeDoor(state, rectOf({0, 0}), {state.level, "room", Cell(2, 1)}, false);
    }));
    must(window.storage.save(must(window.storage.planSave())));
    EXPECT_EQ(folder.names(), QStringList{"room.txt"});
    open("room.txt");
    press("O");
    dragCells({0, 0}, {1, 0});
    const LevelView view(document.project(), document.level().id);
    EXPECT_TRUE(view.exitAt({1, 0}) && view.isSolid({0, 0}));
}

TEST_F(FileStory, UnsavedWorkIsAskedAboutAndABadFileChangesNothing)
{
    clickCell({3, 3});
    const Project state = document.project();
    withDialog([&] { window.close(); }, [&](QWidget&) { press("Esc"); });
    EXPECT_TRUE(window.isVisible());
    saveAs([&] { press("Ctrl+S"); }, "my.game");
    EXPECT_TRUE(folder.names().contains("my.game.tilestride"));
    withDialog([&] { dropFile(folder.write("bad.tilestride", QByteArray("tilestride 1\nsheet {oops\nend\n"))); },
               [&](QWidget&) {
                   EXPECT_THAT(find<QLabel>("message")->text(), Mentions("bad.tilestride:2:"));
                   press("Return");
               });
    EXPECT_EQ(document.project(), state);
}

TEST_F(FileStory, TheImportDialogOrdersLayersAndSettlesUnknownKeys)
{
    folder.write(
        "legend.json",
        QByteArray(
            R"({"legend": 1, "layers": [{"name": "terrain", "tiles": [{"name": "Lava", "color": "#ff0000"}]}, {"name": "objects", "tiles": [{"name": "Tree", "color": "#008000"}]}]})"));
    const QStringList paths{folder.write("objects.png", keyImageOf({{0xff008000, 0}})),
                            folder.write("terrain.png", keyImageOf({{0xffff0000, 0xffff0100}}))};
    withDialog([&] { window.files.open(paths); },
               [&](QWidget& dialog) {
                   auto* keys = find<QTreeWidget>("keys");
                   EXPECT_EQ(keys->topLevelItemCount(), 3);
                   EXPECT_EQ(keys->topLevelItem(0)->text(3), "Unknown, near Lava, at (1, 0)");
                   QTest::keyClick(keys->findChild<QComboBox*>(), Qt::Key_End);
                   clickButton(dialog, "Import");
               });
    EXPECT_EQ(tileNameAt({0, 0}, 1), "Tree");
    EXPECT_EQ(tileNameAt({1, 0}), "Lava");
    press("Ctrl+S");
    EXPECT_EQ(QImage(paths[1]).pixel(1, 0), 0xffff0000);
}

} // namespace

} // namespace tilestride
