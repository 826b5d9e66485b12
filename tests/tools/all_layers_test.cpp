#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/edits/selected_things.h"
#include "core/tools/toolbox.h"
#include "tests/support/maps.h"

#include "core/edits/clip_turning.h"
#include <QSignalSpy>

namespace tilestride {
namespace {

/// A house of 2×2 cells with a door, a chest that refers to a key, the start, and an arrival from the inn.
class OnAllLayers : public testing::Test {
protected:
    OnAllLayers()
    {
        must(document.edit("Build", [&](EditState& state) {
            inn = addDrawnLevel(state.project, "Inn", {".."});
            addDoor(state.project, state.level, {1, 1}, inn, Cell(1, 0));
            addDoor(state.project, inn, {0, 0}, state.level, Cell(0, 1));
            editLevel(state).doors.edit(editLevel(state).doors.at(0).id).mechanics.needs = {{"key", 1}};
            editLevel(state).settings.start = Cell(0, 0);
            must(chooseObjectLayer(state));
            const ObjectId key = addObject(state, {.name = "Key", .position = {4, 4}, .size = {8, 8}});
            addObject(state, {.name = "Chest",
                              .position = {36, 4},
                              .size = {8, 8},
                              .properties = {{"key", PropertyType::Object, key.text()}}});
            addObject(state, {.name = "Tree", .position = {100, 70}, .size = {8, 8}});
            state.selection = house;
        }));
        document.showLayer(document.layer().id);
        toolbox.configure([](ToolSettings& settings) {
            settings.tool = Tool::SelectRectangle;
            settings.allLayers = true;
        });
    }

    void drag(Cell from, Cell to)
    {
        toolbox.press({from}, Toolbox::Primary);
        toolbox.move({to});
        toolbox.release();
    }

    /// "Key (0, 0)"
    [[nodiscard]] static QStringList thingsIn(const Level& level)
    {
        QStringList things;
        for (const Door& door : level.doors)
            things << (door.mechanics.needs.isEmpty() ? "Unlocked " : "Door ") + toText(door.area.topLeft());
        for (const Layer& layer : level.layers)
            for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
                things << object.name + u' ' + toText(object.cell(level.lattice()));
        return things;
    }

    const QRect house{0, 0, 2, 2};
    Document document{drawnProject({"ab....", "#c....", "......"})};
    Toolbox toolbox{document};
    LevelId inn;
};

TEST_F(OnAllLayers, AMoveTakesObjectsDoorsTheStartAndArrivalsInOneStep)
{
    const Project before = document.project();
    drag({0, 0}, {3, 0});
    EXPECT_EQ(drawingOf(document).first(), "  .ab.");
    EXPECT_THAT(thingsIn(document.level()),
                testing::ElementsAre("Door (4, 1)", "Key (3, 0)", "Chest (4, 0)", "Tree (3, 2)"));
    EXPECT_EQ(document.level().settings.start, Cell(3, 0));
    EXPECT_EQ(document.project().levels[inn].doors.at(0).exit.entry, Cell(3, 1));
    document.history().undo();
    EXPECT_EQ(document.project(), before);
}

TEST_F(OnAllLayers, ADoorThatCannotGoAlongIsMentioned)
{
    const QSignalSpy remarks(&toolbox, &Toolbox::remarked);
    drag({0, 0}, {0, 2});
    EXPECT_EQ(thingsIn(document.level()).first(), "Door (1, 1)");
    ASSERT_FALSE(remarks.isEmpty());
    EXPECT_THAT(remarks.last().first().toString(), Mentions("1 door would leave the level"));
}

TEST_F(OnAllLayers, SoIsEverythingElseThatStays)
{
    EditState state = document.state();
    EXPECT_EQ(whatStaysBehind(state, house, Taking::Copy), "");
    EXPECT_EQ(whatStaysBehind(state, house, Taking::Remove),
              "1 arrival stays where it was. The start stays where it was.");
    EXPECT_EQ(
        whatStaysBehind(state, house, Taking::Move, {-1, 0}),
        "1 object would leave the level, so it stays. 1 arrival stays where it was. The start stays where it was.");
    editLevel(state).layers.back().visible = false;
    EXPECT_EQ(whatStaysBehind(state, house, Taking::Move, {1, 0}), "2 objects are hidden or locked, so they stay.");
    drag({1, 0}, {0, 0});
    EXPECT_THAT(thingsIn(document.level()),
                testing::ElementsAre("Door (0, 1)", "Key (0, 0)", "Chest (0, 0)", "Tree (3, 2)"));
}

TEST_F(OnAllLayers, ACopyReachesAnotherProjectWithItsReferences)
{
    const Clip clip = decodeClip(encodeClip(captureEverything(document.state(), house)));
    document.reset(drawnProject({"....", "...."}));
    toolbox.configure([&](ToolSettings& settings) {
        settings.tool = Tool::Brush;
        settings.clip = clip;
    });
    must(document.edit("Paste", [&](EditState& state) {
        placeThings(state, clip, house.translated(2, 0), {2, 0}, 1);
    }));
    EXPECT_THAT(thingsIn(document.level()), testing::ElementsAre("Door (3, 1)", "Key (2, 0)", "Chest (3, 0)"));
    EXPECT_EQ(document.level().doors.at(0).exit, (Exit{{}, "Inn", Cell(1, 0)}));
    const Table<MapObject>& objects = document.level().layers.back().objects()->objects;
    EXPECT_EQ(objects.at(1).properties.at(0).value, objects.at(0).id.text());
}

TEST_F(OnAllLayers, TheBrushPlacesATurnedCopy)
{
    const Clip clip = turned(captureEverything(document.state(), house), Turn::FlipHorizontal);
    document.reset(drawnProject({"..", ".."}));
    toolbox.configure([&](ToolSettings& settings) {
        settings.tool = Tool::Brush;
        settings.clip = clip;
    });
    toolbox.move({{1, 1}});
    const Cell aim = Cell(1, 1) - toolbox.preview(house).mark.boundingRect().topLeft();
    drag(aim, aim);
    EXPECT_EQ(drawingOf(document), QStringList({"ba", "c#"}));
    EXPECT_THAT(thingsIn(document.level()), testing::ElementsAre("Door (0, 1)", "Key (1, 0)", "Chest (0, 0)"));
}

TEST_F(OnAllLayers, ACutLeavesWhatIsOutsideOrLocked)
{
    EditState state = document.state();
    removeThings(state, house);
    EXPECT_THAT(thingsIn(state.project.levels[state.level]), testing::ElementsAre("Tree (3, 2)"));
    state = document.state();
    editLevel(state).layers.back().locked = true;
    removeThings(state, house);
    EXPECT_EQ(thingsIn(state.project.levels[state.level]).size(), 3);
}

} // namespace
} // namespace tilestride
