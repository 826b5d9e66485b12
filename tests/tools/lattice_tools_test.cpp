#include "core/edits/clip_turning.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/edits/selected_things.h"
#include "core/edits/world_edits.h"
#include "core/resolve/look_resolver.h"
#include "core/tools/toolbox.h"
#include "core/tools/world_drag.h"
#include "tests/support/files.h"
#include "tests/support/maps.h"
#include "tests/support/printers.h"
#include "tests/support/tilings.h"

#include "core/base/regions.h"
#include "core/model/layer_cells.h"
#include <QRandomGenerator>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace tilestride {
namespace {

class ToolsOnALattice : public testing::TestWithParam<Tiling> {
protected:
    ToolsOnALattice() { open(QStringList(16, QString(16, u' '))); }

    void open(const QStringList& rows)
    {
        document.reset(shaped(drawnProject(rows), GetParam()));
        take('a');
    }

    void take(char symbol) { toolbox.chooseTile(tileOfSymbol(document.legend(), symbol)); }
    void use(Tool tool, int size = 1)
    {
        toolbox.configure([&](ToolSettings& settings) {
            settings.tool = tool;
            settings.size = size;
        });
    }

    void drag(Cell from, Cell to, Toolbox::Button button = Toolbox::Primary)
    {
        toolbox.press({from}, button);
        toolbox.move({to});
        toolbox.release();
    }

    void click(Cell cell)
    {
        toolbox.press({cell}, Toolbox::Primary);
        toolbox.release();
    }
    void letItGrow()
    {
        must(document.edit("", [](EditState& state) { editLevel(state).settings.grows = true; }));
        document.history().clear();
    }

    [[nodiscard]] Lattice lattice() const { return document.level().lattice(); }
    [[nodiscard]] const Grid& cells() const { return document.layer().tiles()->cells; }
    [[nodiscard]] std::vector<Cell> cellsOf(char symbol) const
    {
        return cells().cellsHolding({tileOfSymbol(document.legend(), symbol)}, cells().bounds());
    }

    /// Of the cells of `a`, in pixels from the one of `b`.
    [[nodiscard]] std::vector<Point> figure() const
    {
        std::vector<Point> ways;
        for (const Cell cell : cellsOf('a'))
            ways.push_back(plain((lattice().centreOf(cell) - lattice().centreOf(cellsOf('b').at(0))).toPoint()));
        std::ranges::sort(ways);
        return ways;
    }

    /// It is like none of its turns and mirrors, and lies within (3, 3) and (6, 6).
    void paintFigure()
    {
        for (const Cell cell : {Cell(4, 3), Cell(5, 4), Cell(5, 5), Cell(3, 6)})
            click(cell);
        take('b');
        click({4, 4});
    }

    void clear()
    {
        must(document.edit("", [&](EditState& state) { eraseCells(state, {state.layer}, cells().bounds()); }));
    }

    Document document{drawnProject({"."})};
    Toolbox toolbox{document};
};

TEST_P(ToolsOnALattice, AFillGoesFromSideToSide)
{
    open(randomRows(4, {16, 16}, "...#"));
    const Grid before = cells();
    const Cell from = std::ranges::max(cellsOf('.'), {}, [&](Cell cell) {
        return std::ranges::count_if(lattice().neighboursOf(cell),
                                     [&](Cell next) { return before.at(next) == before.at(cell); });
    });
    QSet<Cell> joined{from};
    for (std::vector<Cell> waiting{from}; !waiting.empty();) {
        const Cell cell = waiting.back();
        waiting.pop_back();
        for (const Cell next : lattice().neighboursOf(cell))
            if (before.at(next) == before.at(from) && !joined.contains(next))
                waiting.push_back(*joined.insert(next));
    }
    use(Tool::Fill);
    click(from);
    EXPECT_GT(joined.size(), 10);
    EXPECT_THAT(cellsOf('a'), testing::UnorderedElementsAreArray(joined));
}

TEST_P(ToolsOnALattice, AnOutlineHoldsAFillIn)
{
    for (const Shape shape : {Shape::Rectangle, Shape::Ellipse}) {
        const bool alongGround = GetParam().shape == CellShape::Staggered;
        const Cell middle(8, 8);
        const QRegion wall = shapeBetween(shape, alongGround ? lattice().moved(middle, {-3, -3}) : Cell(4, 4),
                                          alongGround ? lattice().moved(middle, {3, 3}) : Cell(12, 12), 1, lattice());
        const QRegion inside = floodFrom(cells(), middle, QRegion(cells().bounds()) - wall, lattice());
        EXPECT_TRUE(inside.contains(middle));
        EXPECT_TRUE(wall.boundingRect().contains(inside.boundingRect()));
    }
}

TEST_P(ToolsOnALattice, LinesAreStraightAndBrushesAreRoundOnHexagons)
{
    drag({1, 2}, {13, 11});
    const QLineF line(lattice().centreOf({1, 2}), lattice().centreOf({13, 11}));
    const QPointF normal = line.normalVector().unitVector().p2() - line.p1();
    for (const Cell cell : cellsOf('a'))
        EXPECT_LE(std::abs(QPointF::dotProduct(lattice().centreOf(cell) - line.p1(), normal)), 17);
    if (GetParam().isHexagonal()) {
        EXPECT_EQ(std::ssize(cellsOf('a')), lattice().distance({1, 2}, {13, 11}) + 1);
    }
    clear();
    use(Tool::Brush, 3);
    click({7, 7});
    EXPECT_EQ(std::ssize(cellsOf('a')), GetParam().isHexagonal() ? 7 : 9);
    EXPECT_THAT(cellsOf('a'), testing::IsSupersetOf(lattice().neighboursOf({7, 7})));
}

TEST_P(ToolsOnALattice, AStampAndAMovedSelectionKeepTheirShapeOnAnyLine)
{
    paintFigure();
    const std::vector<Point> painted = figure();
    drag({3, 3}, {6, 6}, Toolbox::Secondary);
    const Clip clip = toolbox.settings().clip;
    Project stored = document.project();
    storeStamp(stored, 1, clip);
    const TempFolder folder;
    must(writeProject(stored, folder.path("a.tilestride")));
    stored = folder.open("a.tilestride");
    for (const Clip& each : {clip, decodeClip(encodeClip(clip)), Clip{stored, stored.stamps[1]}}) {
        toolbox.paintWith(each);
        forEachCell({8, 8, 2, 2}, [&](Cell cell) {
            clear();
            click(cell);
            EXPECT_EQ(figure(), painted);
        });
    }
    use(Tool::SelectRectangle);
    drag({6, 6}, {13, 13});
    for (const Cell to : {Cell(8, 9), Cell(9, 8), Cell(8, 8)}) {
        drag({9, 9}, to);
        EXPECT_EQ(figure(), painted);
    }
}

TEST_P(ToolsOnALattice, TurnsGoRoundAndMirrorsMirrorTheScreen)
{
    paintFigure();
    const std::vector<Point> painted = figure();
    drag({3, 3}, {6, 6}, Toolbox::Secondary);
    const Clip clip = toolbox.settings().clip;
    const auto stamped = [&](const Clip& each) {
        clear();
        toolbox.paintWith(each);
        click({8, 8});
        return figure();
    };
    for (const Turn mirror : {Turn::FlipHorizontal, Turn::FlipVertical}) {
        std::vector<Point> mirrored = stamped(turned(clip, mirror, GetParam()));
        for (Point& way : mirrored)
            (mirror == Turn::FlipHorizontal ? way.x : way.y) *= -1;
        EXPECT_THAT(mirrored, testing::UnorderedElementsAreArray(painted));
    }
    const int round = GetParam().isHexagonal() ? 6 : 4;
    Clip turning = clip;
    QSet<unsigned> poses;
    for (int turn = 1; turn <= round; ++turn) {
        turning = turned(turning, Turn::RotateRight, GetParam());
        EXPECT_EQ(stamped(turning) == painted, turn == round);
        poses << cells().at(cellsOf('b').at(0)).flips();
    }
    EXPECT_EQ(poses.size(), GetParam().isDiamond() ? 1 : round);
    EXPECT_EQ(cells().at(cellsOf('b').at(0)).flips(), 0);
    EXPECT_EQ(stamped(turned(turned(clip, Turn::RotateLeft, GetParam()), Turn::RotateRight, GetParam())), painted);
}

TEST_P(ToolsOnALattice, AnObjectStaysOnItsCellThroughCopiesTurnsAndResizes)
{
    paintFigure();
    use(Tool::PlaceObject);
    toolbox.press({.cell = {4, 4}, .pixel = lattice().centreOf({4, 4})}, Toolbox::Primary);
    toolbox.release();
    const auto objectCell = [&] {
        const Table<MapObject>& objects = document.level().layers.back().objects()->objects;
        return objects.at(objects.size() - 1).cell(lattice());
    };
    EXPECT_EQ(objectCell(), Cell(4, 4));
    use(Tool::Brush);
    const Clip clip = captureEverything(document.state(), QRect(3, 3, 4, 4));
    for (const Turn turn : {Turn::RotateRight, Turn::FlipHorizontal, Turn::RotateLeft}) {
        clear();
        toolbox.paintWith(turned(clip, turn, GetParam()));
        click({9, 9});
        EXPECT_EQ(objectCell(), cellsOf('b').at(0));
    }
    const std::vector<Point> painted = figure();
    must(document.edit("", [](EditState& state) { return reframeLevel(state, {-3, -1, 22, 19}); }));
    EXPECT_EQ(objectCell(), cellsOf('b').at(0));
    EXPECT_EQ(figure(), painted);
}

TEST_P(ToolsOnALattice, PaintingPastTheEdgeGrowsTheLevelInOneStepAndMovesNothing)
{
    paintFigure();
    must(document.edit("", [&](EditState& state) {
        editLevel(state).settings.place = QPoint(100, 200);
        addDoor(state.project, state.level, {6, 6}, state.level, Cell(4, 4));
        Table<Tile>& tiles = state.project.legends.edit(document.legend().id).tiles;
        std::vector<Pick> picks;
        for (int count = 0; count < 50; ++count)
            picks.push_back({state.project.sprites.add({})});
        tiles.edit(tileOfSymbol(document.legend(), 'a')).looks = Looks{{picks, true}};
    }));
    const auto inWorld = [&] {
        const LookResolver looks({document.project(), document.state().level});
        const Door& door = document.level().doors.at(0);
        QList<std::pair<QPointF, quint64>> marks;
        for (const Cell cell : cellsOf('a'))
            marks.emplace_back(lattice().centreOf(cell),
                               looks.spritesAt(0, cell, *looks.view().tileAt(0, cell)).sprites[0].value);
        marks << std::pair(lattice().centreOf(door.area.topLeft()), 0)
              << std::pair(lattice().centreOf(*door.exit.entry), 0);
        for (auto& mark : marks)
            mark.first += *document.level().settings.place;
        return marks;
    };
    take('c');
    click({-1, 0});
    EXPECT_EQ(document.level().size, QSize(16, 16));
    letItGrow();
    const Project before = document.project();
    const auto marks = inWorld();
    toolbox.move({{-5, -5}});
    EXPECT_EQ(toolbox.preview(cells().bounds()).mark, QRegion(-5, -5, 1, 1));
    EXPECT_EQ(document.project(), before);

    toolbox.press({{-3, -1}}, Toolbox::Primary);
    toolbox.move({{0, -2}}); // Counted from the top left as it now is.
    toolbox.release();
    const Cell corner = document.level().displacement->corner;
    EXPECT_THAT(cellsOf('c'), testing::IsSupersetOf({Cell(-3, -1) - corner, Cell(-3, -3) - corner}));
    EXPECT_EQ(regionOfCells(cellsOf('c')).boundingRect().topLeft(), Cell(0, 0));
    EXPECT_EQ(document.level().bounds().bottomRight() + corner, Cell(15, 15));
    EXPECT_THAT(inWorld(), testing::UnorderedElementsAreArray(marks));
    EXPECT_EQ(document.history().count(), 1);
    document.history().undo();
    EXPECT_EQ(document.project(), before);
}

TEST_P(ToolsOnALattice, GrowingStopsAtTheLimitAndAtANeighbourAndSaysSo)
{
    letItGrow();
    QStringList remarks;
    QObject::connect(&toolbox, &Toolbox::remarked, [&](const QString& text) { remarks << text; });
    click({1'000'000, 3});
    EXPECT_EQ(document.history().count(), 0);
    must(document.edit("", [&](EditState& state) {
        const Plot own{lattice(), {}};
        const LevelId first = state.level;
        const Status added = addLevelInWorld(state, {{first, own.bounds()}}, first, own.partOf({16, 0, 5, 16}));
        state.level = first;
        return added;
    }));
    ASSERT_EQ(neighboursOf(document.project(), document.level()).size(), 1);
    click({17, 17});
    EXPECT_EQ(document.level().size, QSize(16, 18));
    EXPECT_THAT(remarks, testing::ElementsAre(Mentions("16384"), Mentions("another level is in the way")));
}

TEST_P(ToolsOnALattice, DraggingTheBorderResizesAndEscTakesItBack)
{
    paintFigure();
    const std::vector<Point> painted = figure();
    const Qt::Edges corner = Qt::LeftEdge | Qt::TopEdge;
    for (const bool cancels : {true, false}) {
        toolbox.press({.border = corner, .place = {-0.1, -0.1}}, Toolbox::Primary);
        toolbox.move({.border = corner, .place = {-3.2, 0.8}});
        EXPECT_EQ(document.level().size, QSize(19, 15));
        toolbox.move({.border = corner, .place = {-1.1, 0}});
        cancels ? static_cast<void>(toolbox.cancel()) : toolbox.release();
        EXPECT_EQ(document.level().size, cancels ? QSize(16, 16) : QSize(20, 15));
        EXPECT_EQ(figure(), painted);
    }
}

TEST_P(ToolsOnALattice, ALevelThatIsDraggedAgainstAnotherMeshesWithIt)
{
    must(document.edit("", duplicateLevel));
    const WorldLayout layout = layOutWorld(document.project());
    const Plot first{lattice(), layout[document.project().levels.at(0).id].topLeft()};
    const QRect held = layout[document.level().id];
    for (const QRect area : {QRect(16, 2, 16, 16), QRect(-2, 16, 16, 16)}) {
        WorldDrag drag(document.project(), layout, held.center(), 12);
        drag.moveTo(held.center() + first.partOf(area).corner - held.topLeft() + QPoint(3, 2));
        EXPECT_EQ(drag.plot().corner, first.partOf(area).corner);
        EditState state = document.state();
        must(drag.apply(state));
        EXPECT_EQ(neighboursOf(state.project, state.project.levels[state.level]).size(), 1);
    }
}

TEST_P(ToolsOnALattice, ShiftingALevelThatGrowsCutsNothingOff)
{
    open({"ab", "ba"});
    letItGrow();
    must(document.edit("", [](EditState& state) { return shiftLevel(state, {2, -1}, false); }));
    EXPECT_EQ(drawingOf(document), QStringList({"  ab", "  ba", "    "}));
}

INSTANTIATE_TEST_SUITE_P(Tools, ToolsOnALattice, testing::ValuesIn(everyTiling));

using ToolsOnOwnCells = ToolsOnALattice;

TEST_P(ToolsOnOwnCells, AFinerLayerIsPaintedSelectedAndGrownInItsCells)
{
    open({"#.", ".."});
    must(document.edit("", [](EditState& state) { return setCellSize(state, {16, 16}); }));
    letItGrow();
    click({3, 2});
    EXPECT_EQ(drawingOf(document), QStringList({"##..", "##..", "...a", "...."}));
    EXPECT_EQ(toolbox.hovered(), Cell(1, 1));
    EXPECT_TRUE(LevelView(document.project(), document.state().level).isSolid({0, 0}));
    click({-1, 3});
    EXPECT_EQ(drawingOf(document), QStringList({"  ##..", "  ##..", "  ...a", " a...."}));
    EXPECT_EQ(document.level().size, QSize(3, 2));
    use(Tool::Wand);
    click({2, 0});
    EXPECT_EQ(document.selection(), QRegion(2, 0, 2, 2));
    LevelSettings settings = document.level().settings;
    settings.tiling = isometric;
    EXPECT_THAT(refusal(document.edit("", [&](EditState& state) { return changeSettings(state, settings); })).message,
                Mentions("only a level of squares"));
}

TEST_P(ToolsOnOwnCells, ALevelMovesByWholeCellsOfACoarserLayer)
{
    open({"##..", "##.."});
    must(document.edit("", [](EditState& state) { return setCellSize(state, {64, 64}); }));
    EditState state = document.state();
    EXPECT_THAT(refusal(reframeLevel(state, {-1, 0, 5, 2})).message, Mentions("steps of 2×2 cells"));
    for (const bool wraps : {false, true})
        EXPECT_THAT(refusal(shiftLevel(state, {1, 0}, wraps)).message, Mentions("steps of 2×2 cells"));
    EXPECT_EQ(inWholeLayerCells(document.level(), {-1, 1, 4, 1}), QRect(-2, 0, 5, 2));
    must(document.edit("", [](EditState& shifted) { return shiftLevel(shifted, {2, 0}, true); }));
    EXPECT_EQ(drawingOf(document), QStringList{".#"});
    letItGrow();
    click({-1, 0});
    EXPECT_EQ(drawingOf(document), QStringList{"a.#"});
    EXPECT_EQ(document.level().size, QSize(6, 2));
    EXPECT_EQ(document.layer().offset, QPoint());
}

INSTANTIATE_TEST_SUITE_P(Tools, ToolsOnOwnCells, testing::Values(Tiling()));

} // namespace
} // namespace tilestride
