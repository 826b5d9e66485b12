#include "tests/support/window.h"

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

TEST_F(ArtStory, ASheetRearrangedByAnotherProgramIsFollowedInOneStep)
{
    assign("a", {3, 2}, {3, 2});
    const QRgb before = shownAt({1, 1});
    const int steps = document.history().count();
    folder.write("sheet.png", patternedSheet({8, 8}).copy(-32, 0, 160, 128));
    EXPECT_TRUE(eventually([&] { return framesOfTile('a').at(0).rect.x() == 80; }));
    EXPECT_EQ(shownAt({1, 1}), before);
    EXPECT_EQ(document.history().count(), steps + 1);
    EXPECT_THAT(window.stage->notice().text(), Mentions("1 frame moved"));
}

} // namespace

} // namespace tilestride
