#include "core/edits/level_edits.h"
#include "core/resolve/look_resolver.h"
#include "core/tools/world_drag.h"
#include "tests/support/quests.h"

namespace tilestride {
namespace {

class WorldMap : public testing::Test {
protected:
    Status drag(QPoint from, QPoint to)
    {
        WorldDrag gesture(document.project(), layout(), from, 12);
        gesture.moveTo(to);
        return document.edit({}, [&](EditState& state) { return gesture.apply(state); });
    }
    [[nodiscard]] WorldLayout layout() const { return layOutWorld(document.project()); }
    [[nodiscard]] const Level& level(int index) const { return document.project().levels.at(index); }
    [[nodiscard]] QRect boundsOf(int index) const { return layout()[level(index).id]; }

    const QStringList room{"S...", "....", "...."};
    Document document{questProject({room, room, room})};
};

TEST_F(WorldMap, LevelsWithNoPlaceHaveTheirTrueSizeAndTouchNothing)
{
    for (int index = 0; index < 3; ++index) {
        EXPECT_EQ(boundsOf(index).size(), QSize(128, 96));
        const QRect around = boundsOf(index).adjusted(-1, -1, 1, 1);
        EXPECT_FALSE(coversALevel(document.project(), layout(), {{{}, {1, 1}, around.size()}, around.topLeft()},
                                  level(index).id));
    }
    const WorldLayout before = layout();
    Project grown = document.project();
    addDrawnLevel(grown, "Large", QStringList(40, QString(40, u'.')));
    grown.levels.remove(level(0).id);
    EXPECT_EQ(layOutWorld(grown, before)[level(2).id], before[level(2).id]);
}

TEST_F(WorldMap, ALevelSnapsAgainstAnotherInLineWithItsCellsAndNothingElseMoves)
{
    const WorldLayout before = layout();
    must(drag(boundsOf(1).center(), boundsOf(0).center() + QPoint(135, 37)));
    EXPECT_EQ(level(0).settings.place, before[level(0).id].topLeft());
    EXPECT_EQ(level(1).settings.place, *level(0).settings.place + QPoint(128, 32));
    EXPECT_EQ(level(2).settings.place, std::nullopt);
    EXPECT_EQ(boundsOf(2), before[level(2).id]);
    must(drag(boundsOf(1).center(), QPoint(2000, 2000)));
    EXPECT_EQ(level(1).settings.place, std::nullopt);
}

TEST_F(WorldMap, UndoingADragTakesALevelBackToWhereItWasPacked)
{
    const Project before = document.project();
    WorldLayout packed;
    rememberPacking(packed, before, layout());
    const WorldLayout atFirst = layout();
    must(drag(boundsOf(1).center(), boundsOf(0).center() + QPoint(135, 37)));
    rememberPacking(packed, document.project(), layOutWorld(document.project(), packed));
    EXPECT_EQ(layOutWorld(before, packed), atFirst);
}

TEST_F(WorldMap, ResizingKeepsTheCellsWhereTheyAreAndStopsAtOtherLevels)
{
    must(drag(boundsOf(1).center(), boundsOf(0).center() + QPoint(128, 0)));
    const QRect before = boundsOf(0);
    must(drag({before.left(), before.center().y()}, {before.left() - 66, 0}));
    EXPECT_EQ(boundsOf(0), before.adjusted(-64, 0, 0, 0));
    EXPECT_EQ(LevelView(document.project(), level(0).id).start(), Cell(2, 0));
    EXPECT_EQ(refusal(drag({before.right(), before.center().y()}, {before.right() + 64, 0})).code, "overlap");
}

TEST_F(WorldMap, ADragOnNothingMakesAJoinedLevelWithItsNeighboursTiles)
{
    const QRect first = boundsOf(0);
    must(drag(first.topLeft() - QPoint(5, 2), first.bottomLeft() - QPoint(158, 3)));
    EXPECT_EQ(placedBounds(level(3)), QRect(first.topLeft() - QPoint(160, 0), QSize(160, 96)));
    EXPECT_EQ(level(0).settings.place, first.topLeft());
    EXPECT_EQ(legendsOf(level(3)).front(), legendsOf(level(0)).front());
}

TEST(PlacedLevels, ATransitionContinuesAcrossTheEdge)
{
    Project project = questProject({{"aa", "aa"}, {"a", "."}});
    const SpriteId shore = project.sprites.add({.frames = {{project.sheets.add({}), {0, 0, 1, 1}}}});
    Legend& legend = project.legends.edit(project.legends.at(0).id);
    legend.transitions.add({.tiles = {tileOfSymbol(legend, 'a')}, .art = {{"edge-1", shore}}});
    const auto hasShore = [&](Cell cell) {
        const LookResolver looks(LevelView(project, project.startLevel));
        return looks.spritesAt(0, cell, *looks.view().tileAt(0, cell)).sprites.contains(shore);
    };
    EXPECT_FALSE(hasShore({1, 1}));
    questLevel(project, 0).settings.place = QPoint(0, 0);
    questLevel(project, 1).settings.place = QPoint(64, 0);
    EXPECT_TRUE(hasShore({1, 1}));
    EXPECT_FALSE(hasShore({1, 0}));
}

} // namespace
} // namespace tilestride
