#include "core/edits/clip_turning.h"
#include "core/edits/door_edits.h"
#include "core/edits/layer_edits.h"
#include "core/resolve/level_view.h"
#include "core/tools/toolbox.h"
#include "tests/support/maps.h"

namespace tilestride {
namespace {

class ToolboxTest : public testing::Test {
protected:
    void open(const QStringList& rows, Tool tool = Tool::Brush, char symbol = 'a')
    {
        document.reset(drawnProject(rows));
        toolbox.chooseTile(tileOfSymbol(document.legend(), symbol));
        use(tool);
    }

    void use(Tool tool)
    {
        toolbox.configure([&](ToolSettings& settings) { settings.tool = tool; });
    }

    void drag(const Pointer& from, Cell to, Toolbox::Button button = Toolbox::Primary)
    {
        toolbox.press(from, button);
        toolbox.move({to, from.shift, from.control});
        toolbox.release();
    }

    void click(const Pointer& at, Toolbox::Button button = Toolbox::Primary) { drag(at, at.cell, button); }

    void addCopyOfLayer()
    {
        must(document.edit("", duplicateLayer));
        document.history().clear();
    }

    [[nodiscard]] QStringList rows(int layer = 0) const { return drawingOf(document, layer); }

    Document document{drawnProject({"."})};
    Toolbox toolbox{document};
};

TEST_F(ToolboxTest, AFastDragLeavesNoGapAndIsOneStep)
{
    open({"....", "....", "...."});
    drag({{0, 0}}, {2, 2});
    EXPECT_EQ(rows(), QStringList({"a...", ".a..", "..a."}));
    EXPECT_EQ(document.history().count(), 1);
}

TEST_F(ToolboxTest, TheBrushHasASizeAndShiftDrawsALine)
{
    open({".....", ".....", ".....", "....."});
    click({{0, 3}});
    click({.cell = {4, 3}, .shift = true});
    toolbox.configure([](ToolSettings& settings) { settings.size = 3; });
    click({{1, 0}});
    EXPECT_EQ(rows(), QStringList({"aaa..", "aaa..", ".....", "aaaaa"}));
}

TEST_F(ToolboxTest, EveryToolPreviewsWithoutChangingAndCancelsWithoutATrace)
{
    for (int tool = 0; tool <= static_cast<int>(Tool::PlaceObject); ++tool) {
        open({"....", "..#."}, static_cast<Tool>(tool));
        const Project before = document.project();
        toolbox.move({{1, 1}});
        const Preview& preview = toolbox.preview({0, 0, 4, 2});
        EXPECT_TRUE(preview.mark.contains(Cell(1, 1)) || preview.outcome || tool == static_cast<int>(Tool::Objects))
            << tool;
        EXPECT_EQ(document.project(), before) << tool;
        toolbox.press({{1, 1}}, Toolbox::Primary);
        toolbox.move({{3, 0}});
        EXPECT_TRUE(toolbox.cancel()) << tool;
        toolbox.release();
        EXPECT_EQ(document.project(), before) << tool;
        EXPECT_TRUE(document.selection().isEmpty()) << tool;
        EXPECT_EQ(document.history().count(), 0) << tool;
    }
}

TEST_F(ToolboxTest, TheEraserTakesOneLayerOrWithShiftAll)
{
    open({"ab"}, Tool::Eraser);
    addCopyOfLayer();
    click({{0, 0}});
    click({.cell = {1, 0}, .shift = true});
    EXPECT_EQ(rows(0), QStringList{"a "});
    EXPECT_EQ(rows(1), QStringList{"  "});
}

TEST_F(ToolboxTest, FillStopsAtOtherTilesAndAtTheSelection)
{
    open({"..#.", "..#.", "..#."}, Tool::SelectRectangle);
    drag({{0, 0}}, {3, 1});
    use(Tool::Fill);
    click({{0, 0}});
    EXPECT_EQ(rows(), QStringList({"aa#.", "aa#.", "..#."}));
}

TEST_F(ToolboxTest, Shapes)
{
    const std::vector<std::pair<Shape, QStringList>> cases{
        {Shape::Line, {"a....", ".a...", "..a..", "...a.", "....a"}},
        {Shape::Rectangle, {"aaaaa", "a...a", "a...a", "a...a", "aaaaa"}},
        {Shape::FilledRectangle, {"aaaaa", "aaaaa", "aaaaa", "aaaaa", "aaaaa"}},
        {Shape::Ellipse, {".aaa.", "a...a", "a...a", "a...a", ".aaa."}},
        {Shape::FilledEllipse, {".aaa.", "aaaaa", "aaaaa", "aaaaa", ".aaa."}},
    };
    for (const auto& each : cases) {
        open(QStringList(5, "....."), Tool::Shape);
        toolbox.configure([&](ToolSettings& settings) { settings.shape = each.first; });
        drag({{4, 4}}, {0, 0});
        EXPECT_EQ(rows(), each.second);
    }
}

TEST_F(ToolboxTest, RightClickPicksAndRightDragCapturesAStampThatTurns)
{
    open({"bc...", "....."});
    click({{1, 0}}, Toolbox::Secondary);
    EXPECT_EQ(toolbox.chosenTile()->name, "c");
    drag({{0, 0}}, {1, 0}, Toolbox::Secondary);
    const Clip captured = toolbox.settings().clip;
    toolbox.configure([](ToolSettings& settings) { settings.clip = turned(settings.clip, Turn::RotateRight); });
    toolbox.move({{4, 1}});
    click({Cell(4, 1) - toolbox.preview({0, 0, 5, 2}).mark.boundingRect().topLeft() + Cell(4, 0)});
    EXPECT_EQ(rows(), QStringList({"bc..b", "....c"}));
    EXPECT_EQ(document.layer().tiles()->cells.at({4, 0}).flips(), FlipDiagonal | FlipHorizontal);
    EXPECT_EQ(turned(turned(captured, Turn::FlipHorizontal), Turn::FlipVertical).stamp,
              turned(turned(captured, Turn::RotateLeft), Turn::RotateLeft).stamp);
}

TEST_F(ToolboxTest, AStampOfAllLayersPaintsOnAllLayers)
{
    open({"bc..."});
    addCopyOfLayer();
    drag({.cell = {0, 0}, .shift = true}, {2, 0}, Toolbox::Secondary);
    click({{3, 0}});
    EXPECT_EQ(rows(0), QStringList{"bcbc."});
    EXPECT_EQ(rows(1), QStringList{"bcbc."});
}

TEST_F(ToolboxTest, ScatterUsesEachOfTheChosenTilesAndNoOther)
{
    open(QStringList(8, "........"), Tool::Fill);
    toolbox.paintWith(clipOfTiles(document.project(), document.legend().id,
                                  {tileOfSymbol(document.legend(), 'a'), tileOfSymbol(document.legend(), 'b')}, 2));
    toolbox.configure([](ToolSettings& settings) { settings.scatter = true; });
    click({{0, 0}});
    const QString all = rows().join("");
    EXPECT_EQ(all.count('a') + all.count('b'), 64);
    EXPECT_THAT(all, testing::AllOf(Mentions("aa"), Mentions("bb")));
}

TEST_F(ToolboxTest, SelectionsAddAndSubtract)
{
    open({"aa.a", "a..."}, Tool::Wand);
    click({{0, 0}});
    EXPECT_EQ(document.selection(), QRegion(0, 0, 2, 1) + QRect(0, 1, 1, 1));
    use(Tool::SameTile);
    click({{0, 0}});
    use(Tool::SelectRectangle);
    drag({.cell = {0, 0}, .control = true}, {0, 1});
    EXPECT_EQ(document.selection(), QRegion(1, 0, 1, 1) + QRect(3, 0, 1, 1));
}

TEST_F(ToolboxTest, DraggingTheSelectionMovesItsCells)
{
    open({"bc..", "...."}, Tool::SelectRectangle);
    drag({{0, 0}}, {1, 0});
    drag({{0, 0}}, {1, 1});
    EXPECT_EQ(rows(), QStringList({"  ..", ".bc."}));
    EXPECT_EQ(document.selection(), QRegion(1, 1, 2, 1));
}

TEST_F(ToolboxTest, ALockedLayerRefusesAndSaysWhy)
{
    open({".."});
    must(document.edit("", [](EditState& state) { editLayer(state).locked = true; }));
    QString why;
    QObject::connect(&toolbox, &Toolbox::refused, [&](const QString& text) { why = text; });
    click({{0, 0}});
    EXPECT_EQ(rows(), QStringList{".."});
    EXPECT_THAT(why, Mentions("locked"));
}

TEST_F(ToolboxTest, ADoorIsAskedForDraggedWithItsWayBackAndFollowed)
{
    open({"...", "..."}, Tool::Door);
    LevelId cave;
    must(document.edit("", [&](EditState& state) { cave = addDrawnLevel(state.project, "Cave", {".."}); }));
    QObject::connect(&toolbox, &Toolbox::doorWanted, [&](const QRect& area) {
        must(document.edit("", [&](EditState& state) { placeDoor(state, area, {cave, "Cave", Cell(1, 0)}, true); }));
    });
    click({{0, 0}});
    drag({{0, 0}}, {2, 1});
    EXPECT_EQ(document.level().doors.at(0).area, rectOf({2, 1}));
    toolbox.doubleClick({{2, 1}});
    ASSERT_EQ(document.level().id, cave);
    EXPECT_EQ(document.level().doors.at(0).exit.entry, Cell(2, 1));
    drag({.cell = {1, 0}, .shift = true}, {0, 0});
    EXPECT_EQ(firstLevel(document.project()).doors.at(0).exit.entry, Cell(0, 0));
}

TEST_F(ToolboxTest, ADoorThatMovesWithTheSelectionTakesItsArrivalAlong)
{
    open({"....", "...."}, Tool::SelectRectangle);
    must(document.edit("", [](EditState& state) {
        placeDoor(state, rectOf({0, 0}), {addDrawnLevel(state.project, "Cave", {"."}), "Cave"}, true);
    }));
    toolbox.configure([](ToolSettings& settings) { settings.allLayers = true; });
    drag({{0, 0}}, {1, 1});
    drag({{0, 0}}, {2, 0});
    EXPECT_EQ(document.project().levels.at(1).doors.at(0).exit.entry, Cell(2, 0));
}

TEST_F(ToolboxTest, TheStartToolMovesTheOneStart)
{
    open({"S.."}, Tool::Start);
    click({{2, 0}});
    EXPECT_EQ(rows().first().count('S'), 1);
    EXPECT_EQ(LevelView(document.project(), document.level().id).start(), Cell(2, 0));
}

} // namespace

} // namespace tilestride
