#include "core/edits/transition_edits.h"
#include "tests/support/art_files.h"
#include "tests/support/window.h"
#include "widgets/fields/pixel_view.h"
#include "widgets/fields/sprite_stand.h"
#include <QScrollBar>

namespace tilestride {
namespace {

class ArtStory : public WindowTest {
protected:
    ArtStory()
    {
        openDrawn(drawnProject(QStringList(4, "aaaaa")));
        dropFile(folder.write("sheet.png", patternedSheet({8, 8})));
    }

    void assign(const QString& tile, Cell from, Cell to)
    {
        clickRow(find<QListView>("tiles"), tile);
        click(find("assignMode"));
        dragSheet(from, to);
    }

    [[nodiscard]] std::vector<Frame> framesOfTile(char symbol) const
    {
        return document.project()
            .sprites[onlySprite(document.legend().tiles[tileOfSymbol(document.legend(), symbol)])]
            .frames;
    }

    /// What the canvas shows in the middle of a cell, or near its left side.
    [[nodiscard]] QRgb shownAt(Cell cell, bool atSide = false)
    {
        const QRect box = canvas.projection().pixelsOf(rectOf(cell));
        return canvas.grab().toImage().pixel(atSide ? QPoint(box.left() + 3, box.center().y()) : box.center());
    }
};

TEST_F(ArtStory, ACellIsAssignedByAClickOrADropAndTheFilterFollows)
{
    const QRgb swatch = shownAt({1, 1});
    assign("a", {3, 2}, {3, 2});
    EXPECT_EQ(framesOfTile('a').at(0).rect, QRect(48, 32, 16, 16));
    EXPECT_NE(shownAt({1, 1}), swatch);

    auto* tiles = static_cast<TileList*>(find("tiles"));
    const std::unique_ptr<QMimeData> dragged(
        SheetBlock{document.project().sheets.at(0).id, {QRect(0, 16, 16, 16)}}.toMime());
    drop(*tiles->viewport(), *dragged,
         tiles->visualRect(tiles->indexOfTile(tileOfSymbol(document.legend(), 'b'))).center());
    EXPECT_EQ(framesOfTile('b').at(0).rect, QRect(0, 16, 16, 16));
    click(find("withoutArt"));
    EXPECT_EQ(tiles->model()->rowCount(), document.legend().tiles.size() - 2);
}

TEST_F(ArtStory, ADragMakesAnAnimationWhoseFramesAreReorderedAndTimed)
{
    assign("a", {0, 0}, {2, 0});
    auto* frames = find<QListWidget>("frames");
    click(frames->viewport(), frames->visualItemRect(frames->item(0)).center());
    click(find("frameLater"));
    type(find("duration"), "400");
    press("Return");
    const SheetId sheet = document.project().sheets.at(0).id;
    EXPECT_EQ(framesOfTile('a'), std::vector<Frame>({{sheet, {16, 0, 16, 16}, defaultFrameMs},
                                                     {sheet, {0, 0, 16, 16}, 400},
                                                     {sheet, {32, 0, 16, 16}, defaultFrameMs}}));
}

TEST_F(ArtStory, FromTwoPlainTilesToAPaintedShoreTakesFourActions)
{
    assign("b", {1, 0}, {1, 0});
    assign("a", {0, 0}, {0, 0});
    actions = 0;
    clickRow(find<QListView>("tiles"), "b");
    withDialog([&] { clickButton(window, "New Transition"); }, [&](QWidget&) { press("Return"); });
    clickCell({2, 1});
    EXPECT_EQ(actions, 4);
    EXPECT_EQ(drawingOf(document)[1], "aabaa");
    window.editor.toolbox.leave();
    EXPECT_EQ(shownAt({2, 1}, true), shownAt({0, 1}, true));
    press("U");
    EXPECT_NE(shownAt({2, 1}, true), shownAt({0, 1}, true));
}

TEST_F(ArtStory, ADialogDoesNotOfferATileThatOnlyAnUnfinishedStrokeHasMade)
{
    const int before = document.legend().tiles.size();
    dragSheet({2, 2}, {2, 2});
    QTest::mousePress(&canvas, Qt::LeftButton, {}, canvas.positionOf({1, 1}));
    ASSERT_EQ(document.legend().tiles.size(), before + 1);
    withDialog([&] { window.commands["tile.transition"]->trigger(); },
               [&](QWidget& dialog) {
                   EXPECT_EQ(find<QComboBox>("tile")->count(), before);
                   dialog.close();
               });
    QTest::mouseRelease(&canvas, Qt::LeftButton, {}, canvas.positionOf({1, 1}));
    Project project = document.project();
    EXPECT_EQ(refusal(addTransition(project, document.legend().id, {.tiles = {TileId::make()}})).code, "no-tile");
}

TEST_F(ArtStory, TheInspectorEditsATileAndRefusesAClash)
{
    clickRow(find<QListView>("tiles"), "a");
    press("I");
    type(find("tileName"), "Moss");
    press("Return");
    QTest::keyClick(find("passage"), Qt::Key_Down);
    type(find("tileSymbol"), "b");
    press("Return");
    EXPECT_THAT(find<QLabel>("tileError")->text(), Mentions("belongs to “b”"));
    EXPECT_EQ(tileNameAt({0, 0}), "Moss");
    EXPECT_TRUE(LevelView(document.project(), document.level().id).isSolid({0, 0}));

    click(find("Hero: Left"));
    dragSheet({0, 3}, {1, 3});
    EXPECT_EQ(document.project().sprites[document.project().hero[static_cast<int>(Pose::Left)]].frames.size(), 2U);

    withDialog([&] { clickButton(window, "Delete Tile"); },
               [&](QWidget&) {
                   EXPECT_EQ(find<QListWidget>("uses")->item(0)->text(), "First: 20 cells, the first at (0, 0)");
                   QTest::keyClick(find("replacement"), Qt::Key_End);
                   press("Return");
               });
    EXPECT_EQ(drawingOf(document).first(), "ccccc");
}

TEST_F(ArtStory, ASheetRearrangedByAnotherProgramIsFollowedAlsoByWhatIsUndone)
{
    assign("a", {3, 2}, {3, 2});
    const QRgb before = shownAt({1, 1});
    assign("b", {1, 1}, {1, 1});
    folder.write("sheet.png", patternedSheet({8, 8}).copy(-32, 0, 160, 128));
    EXPECT_TRUE(eventually([&] { return framesOfTile('a').at(0).rect.x() == 80; }));
    EXPECT_EQ(shownAt({1, 1}), before);
    settle();
    EXPECT_THAT(window.stage->notice().text(), Mentions("2 frames moved"));
    document.history().undo();
    EXPECT_EQ(framesOfTile('a').at(0).rect.x(), 80);
    document.history().redo();
    EXPECT_EQ(framesOfTile('b').at(0).rect.x(), 48);
}

TEST_F(ArtStory, OpeningSaysThatASheetWasFollowedAndShowsUnsavedWork)
{
    assign("a", {3, 2}, {3, 2});
    must(window.storage.saveProject(folder.path("p.tilestride")));
    window.files.close();
    folder.write("sheet.png", patternedSheet({8, 8}).scaled(256, 256));
    open("p.tilestride");
    EXPECT_TRUE(eventually(
        [&] { return window.stage->notice().text().contains("was enlarged") && window.isWindowModified(); }));
}

TEST_F(ArtStory, ArtThatOnlyRedoHasFollowsItsSheetToo)
{
    assign("a", {3, 2}, {3, 2});
    document.history().undo();
    folder.write("sheet.png", patternedSheet({8, 8}).copy(-32, 0, 160, 128));
    EXPECT_TRUE(eventually([&] { return window.editor.images.image(document.project().sheets.at(0)).width() == 160; }));
    document.history().redo();
    EXPECT_EQ(framesOfTile('a').at(0).rect.x(), 80);
}

TEST_F(ArtStory, ABlockIsOneSpriteAnAnimationOrVariantsInOneStep)
{
    const int steps = document.history().count();
    assign("a", {0, 0}, {1, 1});
    EXPECT_EQ(framesOfTile('a').at(0).rect, QRect(0, 0, 32, 32));
    click(find("asVariants"));
    EXPECT_EQ(window.editor.toolbox.chosenTile()->looks->at(0).picks.size(), 4U);
    click(find("asAnimation"));
    EXPECT_EQ(framesOfTile('a').size(), 4U);
    EXPECT_EQ(document.history().count(), steps + 1);
    clickButton(window, "Sort by Depth");
    EXPECT_TRUE(document.layer().byDepth);

    auto* view = find<SheetView>("sheet");
    QTest::mouseClick(view, Qt::LeftButton, Qt::ControlModifier, view->positionOf({88, 40}));
    EXPECT_EQ(framesOfTile('a').at(4).rect, QRect(80, 32, 16, 16));
}

TEST_F(ArtStory, ThePivotIsDraggedAndWhatBlocksIsDrawnOnTheArt)
{
    assign("a", {0, 0}, {1, 1});
    withDialog([&] { click(find("pivot")); },
               [&](QWidget&) {
                   auto* stand = find<SpriteStand>("stand");
                   dragIn(*stand, stand->positionOf({16, 32}), stand->positionOf({10, 28}));
                   EXPECT_EQ(spriteOfSymbol(document.project(), 'a').offset, QPoint(-2, -12));
                   click(find("drawsBoxes"), QPoint(8, 8));
                   dragIn(*stand, stand->positionOf({6, 20}), stand->positionOf({14, 31}));
                   press("Return");
               });
    dragSheet({2, 2}, {3, 3});
    EXPECT_EQ(pivotOf(spriteOfSymbol(document.committed(), 'a')), QPoint(10, 28));
    EXPECT_EQ(window.editor.toolbox.chosenTile()->mechanics.collision, QList{QRectF(0.25, 0.5, 0.5, 0.5)});
}

TEST_F(ArtStory, ATouchUpShowsInTheLevelAtOnceAndIsSavedToTheSheet)
{
    assign("a", {3, 2}, {3, 2});
    withDialog([&] { click(find("pencil")); },
               [&](QWidget& dialog) {
                   type(find("color")->findChild<QLineEdit*>(), "#102030");
                   press("Tab");
                   auto* pixels = find<PixelView>("pixels");
                   for (const int row : {7, 8})
                       dragIn(*pixels, pixels->positionOf({4, row}), pixels->positionOf({12, row}));
                   EXPECT_EQ(shownAt({1, 1}), 0xff102030);
                   EXPECT_NE(QImage(folder.path("sheet.png")).pixel(56, 40), 0xff102030);
                   clickButton(dialog, "Save to sheet.png");
               });
    EXPECT_EQ(QImage(folder.path("sheet.png")).pixel(56, 40), 0xff102030);
    EXPECT_EQ(framesOfTile('a').at(0).rect, QRect(48, 32, 16, 16));
}

TEST_F(ArtStory, AnAsepriteFilesTagIsAssignedAndFollowsItsSaves)
{
    dropFile(folder.write("hero.aseprite",
                          asepriteOfColors({16, 24}, {0xffff0000, 0xff00ff00}).tags({{"rest", 1, 1}}).bytes()));
    clickRow(find<QListView>("tiles"), "a");
    click(find("assignMode"));
    clickRow(find<QListView>("parts"), "rest");
    EXPECT_EQ(spriteOfSymbol(document.project(), 'a').size, QSize(16, 24));
    EXPECT_EQ(shownAt({1, 1}), 0xff00ff00);
    folder.write("hero.aseprite", asepriteOfColors({16, 24}, {1, 2, 0xff0000ff}).tags({{"rest", 2, 2}}).bytes());
    EXPECT_TRUE(eventually([&] { return shownAt({1, 1}) == 0xff0000ff; }));
}

TEST_F(ArtStory, AFolderBecomesTilesInOneActionAndItsNewFilesAppear)
{
    folder.write("props/rock.png", imageOfColor({16, 16}, 0xff808080));
    dropFile(folder.path("props"));
    const int before = document.legend().tiles.size();
    click(find("makeTiles"));
    EXPECT_EQ(document.legend().tiles.at(before).name, "rock");
    const Project made = document.project();
    folder.write("props/bush.png", imageOfColor({16, 16}, 0xff008000));
    EXPECT_TRUE(eventually([&] { return find<QListView>("parts")->model()->rowCount() == 2; }));
    EXPECT_EQ(document.project(), made);
    QFile::rename(folder.path("props/rock.png"), folder.path("props/stone.png"));
    EXPECT_TRUE(eventually([&] {
        return document.project().sprites[onlySprite(document.legend().tiles.at(before))].frames.at(0).picture ==
               "stone.png";
    }));
    QFile::remove(folder.path("props/stone.png"));
    EXPECT_TRUE(eventually([&] {
        return document.project().sprites[onlySprite(document.legend().tiles.at(before))].frames.at(0).isAstray;
    }));
}

TEST_F(ArtStory, ALargeSheetAsksForItsGridScrollsBothWaysAndShowsTheChosenTilesCell)
{
    assign("b", {1, 1}, {1, 1});
    dropFile(folder.write("large.png", patternedSheet({64, 64})));
    EXPECT_EQ(find<QComboBox>("guessedGrid")->currentText(), "16×16");
    click(find("confirmGrid"));
    auto* view = find<SheetView>("sheet");
    for (const QString name : {"sheetAcross", "sheetDown"})
        find<QScrollBar>(name)->setValue(5000);
    view->centreOn({9000, 9000});
    EXPECT_EQ(view->visibleArea().bottomRight(), QPointF(1024, 1024));
    assign("a", {63, 62}, {63, 62});
    EXPECT_EQ(find<QLabel>("sheetPlace")->text(), "Cell 4031 · 63, 62");
    EXPECT_EQ(find<QLabel>("sheetZoom")->text(), "100%");

    click(find("paintMode"));
    clickRow(find<QListView>("tiles"), "b");
    settle();
    EXPECT_EQ(window.docks.sheet->sheet(), document.project().sheets.at(0).id);
    clickRow(find<QListView>("tiles"), "a");
    settle();
    EXPECT_TRUE(view->visibleArea().contains(QPointF(1016, 1000)));
}

TEST_F(ArtStory, ASlotThatHasGoneOutOfSightIsNotAssignedTo)
{
    assign("a", {0, 0}, {0, 0});
    assign("b", {1, 0}, {1, 0});
    withDialog([&] { clickButton(window, "New Transition"); }, [&](QWidget&) { press("Return"); });
    const Transition before = document.legend().transitions.at(0);
    ASSERT_FALSE(before.art.isEmpty());
    click(find(before.art.firstKey()));
    window.docks.bringUp("inspector");
    settle();
    dragSheet({2, 2}, {2, 2});
    EXPECT_EQ(document.legend().transitions.at(0).art, before.art);
    EXPECT_EQ(framesOfTile('b').at(0).rect, QRect(32, 32, 16, 16));
}

TEST_F(ArtStory, TilesAreTaggedStarredAndPutInOrder)
{
    auto* tiles = find<QListView>("tiles");
    clickRow(tiles, "b");
    press("I");
    type(find("tileTags"), "wet, outdoors ,Wet");
    press("Return");
    EXPECT_EQ(window.editor.toolbox.chosenTile()->tags, (QStringList{"wet", "outdoors"}));
    window.commands["tile.favourite"]->trigger();
    const TileId tile = window.editor.toolbox.chosenTile()->id;
    QMimeData dragged;
    dragged.setData("application/x-tilestride-tile-order", {});
    tiles->scrollToTop();
    drop(*tiles->viewport(), dragged, {3, 10});
    window.commands["tile.later"]->trigger();
    EXPECT_EQ(document.legend().tiles.positionOf(tile), 1);
    type(find("tileSearch"), "#wet");
    EXPECT_EQ(tiles->model()->rowCount(), 1);
    find<QLineEdit>("tileSearch")->clear();
    click(find("favourites"));
    EXPECT_EQ(tiles->model()->rowCount(), 1);
    static_cast<TileList*>(tiles)->setPictureSide(64);
    EXPECT_EQ(tiles->visualRect(tiles->model()->index(0, 0)).width(), 100);
}

TEST_F(ArtStory, ATiledTilesetKeepsItsArrangementAndABlockOfItIsAStamp)
{
    document.history().undo();
    folder.write("map.tmx", QByteArray(R"(<map width="4" height="4" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="s" tilewidth="16" tileheight="16"><image source="sheet.png" width="128" height="128"/></tileset>
        <layer name="a" width="4" height="4"><data encoding="csv">1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0</data></layer></map>)"));
    open("map.tmx");
    auto* tiles = find<QListView>("tiles");
    const auto placeOf = [&](int row) { return tiles->visualRect(tiles->model()->index(row, 0)).center(); };
    EXPECT_EQ(placeOf(9) - placeOf(0), QPoint(33, 33));
    dragIn(*tiles->viewport(), placeOf(1), placeOf(18));
    EXPECT_EQ(window.editor.toolbox.settings().clip.stamp.size(), QSize(2, 3));
}

TEST_F(ArtStory, FittingTakesEvenPixelsWhereThoseAreNear)
{
    SheetView view;
    view.showSheet({}, imageOfColor({100, 100}, 0));
    for (const auto& [side, zoom] : {std::pair(286, 2.0), {166, 1.0}, {206, 1.5}, {104, 1.0}, {596, 5.0}}) {
        view.resize(side + 100, side);
        view.fit();
        EXPECT_EQ(view.viewpoint().zoom, zoom) << side;
    }
}

} // namespace

} // namespace tilestride
